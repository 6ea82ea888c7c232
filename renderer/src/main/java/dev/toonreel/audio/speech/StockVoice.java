package dev.toonreel.audio.speech;

import dev.toonreel.audio.talker.VoiceColour;
import dev.toonreel.source.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The built-in voices. All are one speaker, played through throats of different sizes. */
public enum StockVoice {
  WOMAN("An everyday woman's voice.", "f3", new VoiceColour(190, 1, 0.92, 1.25, 0.5, 0, 0, 0, 0)),
  MAN("An everyday man's voice.", "m3", new VoiceColour(110, 0.86, 0.92, 1.35, 1, 0, 0, 0, 0)),
  GIRL("High and lively.", "f4", new VoiceColour(246, 1.06, 0.88, 1.1, 1, 0.02, 0, 0, 0)),
  BOY(
      "A little lower than the girl's, and brighter.",
      "f2",
      new VoiceColour(218, 1.05, 0.9, 1.15, 1.5, 0, 0, 0, 0)),
  OLD_WOMAN(
      "Slow and breathy, with a quaver.",
      "f1",
      new VoiceColour(170, 0.97, 0.82, 1.2, 0, 0.05, 0.35, 0, 0)),
  OLD_MAN(
      "Slow and husky, with a quaver.",
      "m1",
      new VoiceColour(124, 0.87, 0.8, 1.15, 0.5, 0.05, 0.35, 0.08, 0)),
  NARRATOR(
      "A low, calm woman's voice that takes its time.",
      "f5",
      new VoiceColour(152, 0.95, 0.86, 1.35, 0.5, 0, 0, 0, 0)),
  ROBOT("A buzzing monotone.", "m2", new VoiceColour(136, 0.92, 0.86, 0, 3, -1, 0, 0, -1)),
  MONSTER("A deep growl.", "m4", new VoiceColour(76, 0.77, 0.82, 1.3, 1, 0.03, 0, 0.3, 1)),
  CRITTER(
      "Tiny and squeaky, for small animals and things.",
      "f4",
      new VoiceColour(274, 1.08, 0.88, 1, 1.5, 0.04, 0, 0, -1));

  private final String summary;
  final String espeakVariant;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  final VoiceColour colour;

  StockVoice(String summary, String espeakVariant, VoiceColour colour) {
    this.summary = summary;
    this.espeakVariant = espeakVariant;
    this.colour = colour;
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String summary() {
    return summary;
  }

  public static List<String> ids() {
    return Arrays.stream(values()).map(StockVoice::id).toList();
  }

  static Optional<StockVoice> named(String name) {
    return Names.find(name, ids()).map(id -> values()[ids().indexOf(id)]);
  }

  /** Returns the voices that may stand in for this one where an engine lacks it, nearest first. */
  List<StockVoice> kin() {
    return switch (this) {
      case WOMAN, OLD_WOMAN, NARRATOR, GIRL -> List.of(this, WOMAN, NARRATOR, MAN);
      case BOY, CRITTER -> List.of(this, GIRL, WOMAN, NARRATOR, MAN);
      case MAN, OLD_MAN, ROBOT, MONSTER -> List.of(this, MAN, NARRATOR, WOMAN);
    };
  }
}

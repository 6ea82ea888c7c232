package dev.toonreel.stage.graphics;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.source.Location;
import dev.toonreel.story.world.Actor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A spoken line or a caption, and when it is heard or shown.
 *
 * @param speaker null for a caption
 * @param translation empty if it has none
 * @param utterance times its words; null for a caption
 */
public record Line(
    double start,
    double end,
    @Nullable Actor speaker,
    String text,
    String translation,
    @Nullable Utterance utterance,
    Location at) {
  /** Makes one that nobody says. */
  public Line(double start, double end, String text, Location at) {
    this(start, end, null, text, "", null, at);
  }

  /** Tells whether it is spoken to its end. */
  public boolean isHeardWhole() {
    return utterance != null && start + utterance.duration() < end + 1e-6;
  }

  /** Returns its text, with any translation on a line below. */
  public String withTranslation() {
    return translation.isBlank() ? text : text + "\n" + translation;
  }

  /** Returns its words, at times from its start. */
  List<Word> words() {
    return utterance == null ? List.of() : utterance.words();
  }

  /** Returns it with other text, over a part of its time. */
  Line part(double from, double to, String words, String translated) {
    return new Line(from, to, speaker, words, translated, null, at);
  }
}

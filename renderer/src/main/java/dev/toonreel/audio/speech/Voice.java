package dev.toonreel.audio.speech;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.List;

/** How an actor's lines sound when they have no recording. */
public sealed interface Voice {
  /**
   * Built-in gibberish.
   *
   * @param pitch in Hz; one outside 60 to 900 counts as the nearer of those
   * @param seed tells apart the melodies and timbres of voices at one pitch
   */
  record Babble(double pitch, long seed) implements Voice {}

  /** No sound; the mouth still moves. */
  record None() implements Voice {}

  /**
   * A voice of the espeak-ng program.
   *
   * @param at where it was named, which is where it is reported if it is missing
   */
  record Espeak(String name, Location at) implements Voice {
    /** Refuses a name that could be taken for an option or a path. */
    public Espeak {
      if (!name.matches("\\w[\\w-]{0,39}(\\+\\w[\\w-]{0,39})?")) {
        throw InputException.of(
            "bad-voice",
            at,
            Names.quoted(name) + " cannot name an espeak-ng voice",
            "write espeak:en, espeak:fr or espeak:en-us+f3; espeak-ng --voices lists them all");
      }
    }
  }

  /** Reads {@code babble}, {@code none} or {@code espeak:VOICE}; pitch and seed are babble's. */
  static Voice parse(String text, Location at, double pitchHz, long seed) {
    String[] parts = text.split(":", 2);
    String kind = Names.normal(parts[0]);
    if (kind.equals("espeak") || kind.equals("espeak ng")) {
      return new Espeak(parts.length == 2 ? parts[1].strip() : "en", at);
    }
    return switch (Names.normal(text)) {
      case "babble" -> new Babble(pitchHz, seed);
      case "none" -> new None();
      default ->
          throw InputException.unknown("voice", text, List.of("babble", "none", "espeak:en"), at);
    };
  }
}

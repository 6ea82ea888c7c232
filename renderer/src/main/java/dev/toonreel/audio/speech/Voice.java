package dev.toonreel.audio.speech;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;

/** How an actor's lines sound when they have no recording. */
public sealed interface Voice {
  /**
   * Built-in gibberish.
   *
   * @param pitch in Hz; one outside 60 to 900 counts as the nearer of those
   * @param seed tells apart the melodies and timbres of voices at one pitch
   */
  record Babble(double pitch, long seed) implements Voice {}

  /**
   * A built-in voice.
   *
   * @param auto whether it was only suggested, so that an engine may take it
   * @param rank how many of the cast before it have the same kind
   * @param otherwise for what it cannot say
   */
  record Stock(StockVoice kind, boolean auto, double pitch, int rank, Babble otherwise)
      implements Voice {}

  /** A voice of an outside program, by its key in the file of engines. */
  record Outside(OutsideEngine engine, String key) implements Voice {}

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
}

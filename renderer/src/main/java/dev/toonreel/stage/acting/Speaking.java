package dev.toonreel.stage.acting;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.puppet.rig.Mouth;
import java.util.Optional;

/**
 * An actor saying one line.
 *
 * @param hasMood whether the line has a mood of its own, which beats a move's
 * @param nods whether the head stresses the words
 */
public record Speaking(
    double start, double end, String text, Utterance utterance, boolean hasMood, boolean nods) {
  private static final double NOD_DEGREES = 4;

  /** Seconds in which a nod settles when its line is cut short. */
  private static final double SETTLING = 0.15;

  public Speaking nodding() {
    return new Speaking(start, end, text, utterance, hasMood, true);
  }

  public Mouth mouth(double time) {
    return utterance.mouthAt(time - start);
  }

  /** Returns the degrees that the head lifts. */
  public double nod(double time) {
    return nods ? NOD_DEGREES * emphasis(time) : 0;
  }

  /** Returns a curve from 0 to 1 that swells on stressed words. */
  double emphasis(double time) {
    return utterance.emphasis(time - start) * Math.min(1, (end - time) / SETTLING);
  }

  /** Returns the word that is being spoken, as typed. */
  public Optional<String> wordAt(double time) {
    return utterance.words().stream()
        .filter(word -> word.start() <= time - start && time - start < word.end())
        .map(Word::text)
        .findFirst();
  }
}

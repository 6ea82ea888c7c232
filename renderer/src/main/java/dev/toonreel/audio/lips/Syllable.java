package dev.toonreel.audio.lips;

/**
 * A syllable, as far as letters can tell.
 *
 * @param closes whether it ends on closed lips, as "him" does
 * @param stress 0 for none, up to 1 for a word that is shouted
 */
public record Syllable(Onset onset, Vowel vowel, boolean closes, double stress, Break after) {
  /** What follows a syllable, weakest first. */
  public enum Break {
    NONE(0),
    WORD(0.03),
    COMMA(0.18),
    STOP(0.3),
    EXCLAMATION(0.3),
    QUESTION(0.3);

    /** Seconds of silence at an easy pace. */
    final double pause;

    Break(double pause) {
      this.pause = pause;
    }

    public boolean endsPhrase() {
      return compareTo(COMMA) >= 0;
    }

    public boolean endsSentence() {
      return compareTo(STOP) >= 0;
    }

    Break stronger(Break other) {
      return compareTo(other) >= 0 ? this : other;
    }
  }

  /** Returns one syllable that stands for this and the next, for text too dense to say in full. */
  Syllable joined(Syllable next) {
    Syllable heard = next.stress > stress ? next : this;
    return new Syllable(
        heard.onset, heard.vowel, next.closes, heard.stress, after.stronger(next.after));
  }
}

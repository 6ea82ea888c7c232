package dev.toonreel.audio.lips;

/**
 * A sound and when it is said, in seconds.
 *
 * @param word which of the line's typed words it belongs to, or -1
 * @param stress that word's stress on its main vowel, and 0 on any other sound
 */
public record TimedPhone(Phone phone, int word, double stress, double start, double end) {
  public TimedPhone shifted(double seconds) {
    return new TimedPhone(phone, word, stress, start + seconds, end + seconds);
  }
}

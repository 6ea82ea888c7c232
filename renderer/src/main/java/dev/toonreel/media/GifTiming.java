package dev.toonreel.media;

import dev.toonreel.source.FrameRate;

/**
 * Which frames a GIF shows, and for how many hundredths of a second. Start times are rounded, not
 * delays, so the error never adds up.
 */
final class GifTiming {
  /** Browsers play a shorter delay as a tenth of a second. */
  private static final int SHORTEST = 2;

  private final long numerator;
  private final long denominator;
  private final boolean thinned;
  private final int length;
  private final int count;

  GifTiming(FrameRate rate, int frames, double seconds) {
    numerator = rate.numerator();
    denominator = rate.denominator();
    thinned = numerator * SHORTEST > 100 * denominator;
    length = (int) Math.max(SHORTEST, Math.round(seconds * 100));
    count = Math.min(length / SHORTEST, firstShowing(frames));
  }

  /** Returns how many pictures the GIF has. */
  int count() {
    return count;
  }

  boolean shows(int frame) {
    int picture = firstShowing(frame);
    return picture < count && frameOf(picture) == frame;
  }

  int frameOf(int picture) {
    return thinned ? (int) (picture * numerator * SHORTEST / (100 * denominator)) : picture;
  }

  /** Returns the first picture that shows this frame or a later one. */
  private int firstShowing(int frame) {
    return thinned ? (int) -Math.floorDiv(-frame * denominator * 100, numerator * SHORTEST) : frame;
  }

  int delay(int picture) {
    return start(picture + 1) - start(picture);
  }

  private int start(int picture) {
    if (picture == count) {
      return length;
    }
    long rounded =
        thinned
            ? (long) picture * SHORTEST
            : (picture * denominator * 200 + numerator) / (2 * numerator);
    // A clip may end just after its last frame starts; that frame then starts a little early.
    return (int) Math.min(rounded, length - (count - picture) * SHORTEST);
  }
}

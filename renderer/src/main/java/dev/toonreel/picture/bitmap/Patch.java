package dev.toonreel.picture.bitmap;

import java.awt.Rectangle;
import java.util.function.Supplier;

/**
 * One frame as an animation stores it: a patch, which is laid on what the frames before have left.
 *
 * @param file the patch alone, as a whole file that Java's readers can decode
 * @param blends whether it is laid over what is there, and does not replace it
 */
record Patch(Supplier<byte[]> file, Rectangle box, int millis, boolean blends, Disposal disposal) {
  /** What becomes of the patch's box before the next frame. */
  enum Disposal {
    KEEP,
    CLEAR,
    RESTORE
  }

  Patch {
    // Files say 0 or 10 ms and count on players to slow them down so.
    millis = millis <= 10 ? 100 : millis;
  }

  static Patch whole(Supplier<byte[]> file, int width, int height) {
    return new Patch(file, new Rectangle(width, height), 0, false, Disposal.KEEP);
  }
}

package dev.toonreel.picture.drawing;

import dev.toonreel.source.Digestible;
import java.awt.geom.Rectangle2D;

/**
 * Pixels that may change with time: a photo, an animation or a video. A frame is asked for only
 * when it is painted, from any thread, and must be the same whatever was asked for before.
 */
public interface Imagery extends Digestible {
  int width();

  int height();

  /** Tells whether it has more than one frame. */
  default boolean moves() {
    return false;
  }

  /** Returns the index of the frame that shows so long after its start. */
  default int frameAt(double seconds) {
    return 0;
  }

  /** Returns a frame, which need be no larger than the whole is once halved so many times. */
  Bitmap frame(int index, int halvings);

  default Rectangle2D box() {
    return new Rectangle2D.Double(0, 0, width(), height());
  }
}

package dev.toonreel.render;

import dev.toonreel.source.Blocks;
import dev.toonreel.source.Digest;
import java.awt.image.BufferedImage;

/** One frame, ready to be painted on any thread. Immutable. */
public interface Cel {
  /** Overwrites every pixel of an image of the footage's size, which may hold an older frame. */
  void paint(BufferedImage target);

  /**
   * Gives the same pixels as {@link #paint}, and returns the blocks that may have changed. It may
   * rely on the image being new, or as this method of the same footage left it.
   */
  default Blocks repaint(BufferedImage target) {
    paint(target);
    return Blocks.all(target.getWidth(), target.getHeight());
  }

  /**
   * Adds all that its pixels depend on, beside the footage's size. By default that is unknown, so
   * the digest is unlike any other.
   */
  default void describe(Digest digest) {
    digest.addAll(new Object());
  }
}

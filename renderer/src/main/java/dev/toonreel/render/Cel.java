package dev.toonreel.render;

import java.awt.image.BufferedImage;

/** One frame, ready to be painted on any thread. Immutable. */
public interface Cel {
  /** Overwrites every pixel of an image of the footage's size, which may hold an older frame. */
  void paint(BufferedImage target);
}

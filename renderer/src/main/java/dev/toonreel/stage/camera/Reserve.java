package dev.toonreel.stage.camera;

import java.awt.geom.Rectangle2D;

/** Room that the director leaves for a slide. */
public sealed interface Reserve {
  Reserve NONE = new Nothing();

  /** No room is needed. */
  record Nothing() implements Reserve {}

  /** A part of the picture, in shares of it, that faces keep out of. */
  record OfPicture(Rectangle2D box) implements Reserve {}

  /** A part of the stage, in its pixels, that must be seen. */
  record OfStage(Rectangle2D box) implements Reserve {}

  static Reserve ofPicture(Rectangle2D box) {
    return new OfPicture(box);
  }

  static Reserve ofStage(Rectangle2D box) {
    return new OfStage(box);
  }
}

package dev.toonreel.stage.frame;

import java.awt.geom.AffineTransform;

/** Where the camera looks: the stage point at the middle of the picture, and the zoom. */
public record Viewpoint(double x, double y, double zoom) {
  /** Returns the transform from the stage to a picture that is as large as the stage. */
  public AffineTransform transform(double stageWidth, double stageHeight) {
    return new AffineTransform(
        zoom, 0, 0, zoom, stageWidth / 2 - x * zoom, stageHeight / 2 - y * zoom);
  }
}

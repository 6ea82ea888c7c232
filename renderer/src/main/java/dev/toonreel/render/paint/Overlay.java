package dev.toonreel.render.paint;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Setting;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * Draws what the character controller sees: the ground, solids, collision boxes, pivots and paths.
 */
final class Overlay {
  private static final Color TERRAIN = new Color(0x0057ff);
  private static final Color COLLIDER = new Color(0xff0090);
  private static final Color PATH = new Color(0xff7a00);
  private static final Color PIVOT = new Color(0x00e5ff);
  private static final Color HALO = new Color(0xb0ffffff, true);

  /** A collision box's width, against its height. */
  private static final double GIRTH = 0.3;

  private final Sketch sketch = new Sketch();

  /** Lines keep their weight under any zoom. */
  private final double pixel;

  private Overlay(double zoom) {
    pixel = 1 / zoom;
  }

  /** Returns the overlay in stage pixels. */
  static Drawing of(Setting setting, Frame frame) {
    Overlay overlay = new Overlay(frame.shot().camera().zoom());
    setting
        .ground()
        .ifPresent(y -> overlay.line(new Line2D.Double(0, y, setting.width(), y), TERRAIN));
    setting.solids().forEach(solid -> overlay.line(solid.box(), TERRAIN));
    frame.figures().forEach(overlay::figure);
    return overlay.sketch.drawing();
  }

  private void figure(Frame.Figure figure) {
    Point2D feet = figure.feet();
    if (!figure.path().isEmpty()) {
      Path2D path = new Path2D.Double();
      path.moveTo(figure.path().get(0).getX(), figure.path().get(0).getY());
      figure.path().forEach(at -> path.lineTo(at.getX(), at.getY()));
      line(path, PATH);
    }
    double width = GIRTH * figure.height();
    line(
        new Rectangle2D.Double(
            feet.getX() - width / 2, feet.getY() - figure.height(), width, figure.height()),
        COLLIDER);
    figure.posed().joints().values().forEach(at -> dot(at, PIVOT));
    dot(feet, COLLIDER);
  }

  private void line(Shape path, Color color) {
    sketch.line(path, 7 * pixel, HALO).line(path, 3 * pixel, color);
  }

  private void dot(Point2D at, Color color) {
    sketch.fill(Sketch.oval(at.getX(), at.getY(), 7 * pixel, 7 * pixel), Sketch.INK);
    sketch.fill(Sketch.oval(at.getX(), at.getY(), 5 * pixel, 5 * pixel), color);
  }
}

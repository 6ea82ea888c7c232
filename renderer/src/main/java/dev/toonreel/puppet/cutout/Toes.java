package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.svg.Group;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Tells from a character's feet which way it faces. */
final class Toes {
  private Toes() {}

  /** Tells whether the lowest part of some long legs lies well to the left of their shins. */
  static boolean pointLeft(List<Group> layers) {
    Drawing legs =
        new Drawing(layers.stream().flatMap(layer -> layer.drawing().marks().stream()).toList());
    Rectangle2D box = legs.solidBounds();
    if (box.isEmpty() || box.getHeight() < 0.6 * box.getWidth()) {
      return false;
    }
    List<Point2D> points = new Silhouette(legs).points();
    return middle(points, box, 0, 0.1) < middle(points, box, 0.25, 0.4) - 0.04 * box.getHeight();
  }

  /** Returns the mean x between two shares of the height, from the ground. */
  private static double middle(List<Point2D> points, Rectangle2D box, double from, double to) {
    return points.stream()
        .filter(
            point ->
                box.getMaxY() - point.getY() >= from * box.getHeight()
                    && box.getMaxY() - point.getY() < to * box.getHeight())
        .mapToDouble(Point2D::getX)
        .average()
        .orElse(Double.NaN);
  }
}

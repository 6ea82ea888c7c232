package dev.toonreel.picture.lettering;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/**
 * The axis of a bubble's tail.
 *
 * @param root where it leaves the bubble's body
 * @param tip where it ends, short of the speaker's face
 */
public record Tail(Point2D root, Point2D tip) {
  private static final double SHORTEST = 24;
  private static final double LONGEST = 90;

  /** The air between the tip and the face. */
  private static final double CLEARANCE = 12;

  /**
   * Aims from a rounded box at a face. The tail slides round the box without a jump as the face
   * moves; there is none when the box covers the middle of the face.
   */
  static Optional<Tail> of(Rectangle2D box, double radius, Rectangle2D face) {
    double aimX = face.getCenterX();
    double aimY = face.getCenterY();
    // A rounded box is all that lies within its radius of this core.
    Rectangle2D core = Boxes.grown(box, -radius);
    // Starting nearer the middle than the face is gives the tail a lean.
    double fromX =
        Boxes.clamp(
            aimX + Boxes.clamp((box.getCenterX() - aimX) * 0.7, -70, 70),
            core.getMinX(),
            core.getMaxX());
    double fromY = Boxes.clamp(aimY - 20, core.getMinY(), core.getMaxY());
    double distance = Point2D.distance(fromX, fromY, aimX, aimY);
    if (box.contains(aimX, aimY) || distance <= radius) {
      return Optional.empty();
    }
    double dx = (aimX - fromX) / distance;
    double dy = (aimY - fromY) / distance;
    double exit = exit(core, radius, fromX, fromY, dx, dy);
    double faceRadius =
        1
            / Math.hypot(
                dx / Math.max(1, face.getWidth() / 2), dy / Math.max(1, face.getHeight() / 2));
    double end = exit + Boxes.clamp(distance - exit - faceRadius - CLEARANCE, SHORTEST, LONGEST);
    return Optional.of(
        new Tail(
            new Point2D.Double(fromX + dx * exit, fromY + dy * exit),
            new Point2D.Double(fromX + dx * end, fromY + dy * end)));
  }

  /** Returns how far a ray from the core runs until it leaves the rounded box. */
  private static double exit(
      Rectangle2D core, double radius, double x, double y, double dx, double dy) {
    double run = radius;
    for (int i = 0; i < 6; i++) {
      run +=
          radius - Boxes.distance(core, new Rectangle2D.Double(x + dx * run, y + dy * run, 0, 0));
    }
    return run;
  }
}

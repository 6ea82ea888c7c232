package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Silhouette;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The elbow and the hand of an arm that is drawn bent in one piece, as with a hand on the hip. */
record Crook(Point2D elbow, Point2D hand) {
  /** Finds them as the corners of the largest triangle that the arm makes with its shoulder. */
  static Optional<Crook> of(Silhouette arm, Point2D shoulder) {
    List<Point2D> edge = arm.edge();
    Crook corners = new Crook(shoulder, shoulder);
    for (Point2D one : edge) {
      for (Point2D other : edge) {
        Crook each = new Crook(one, other);
        corners = each.span(shoulder) > corners.span(shoulder) ? each : corners;
      }
    }
    double thickness =
        arm.area() / (shoulder.distance(corners.elbow) + corners.elbow.distance(corners.hand));
    Point2D one = inside(arm, corners.elbow, thickness);
    Point2D other = inside(arm, corners.hand, thickness);
    return Stream.of(new Crook(one, other), new Crook(other, one))
        .filter(crook -> crook.fits(arm, shoulder))
        .findFirst();
  }

  double length(Point2D shoulder) {
    return shoulder.distance(elbow) + elbow.distance(hand);
  }

  private double span(Point2D shoulder) {
    return (elbow.getX() - shoulder.getX()) * (hand.getY() - shoulder.getY())
        - (elbow.getY() - shoulder.getY()) * (hand.getX() - shoulder.getX());
  }

  /**
   * Both halves lie in the arm and are about as long, and the way from shoulder to hand does not.
   */
  private boolean fits(Silhouette arm, Point2D shoulder) {
    return arm.contains(Silhouette.mean(List.of(shoulder, elbow)))
        && arm.contains(Silhouette.mean(List.of(elbow, hand)))
        && !arm.contains(Silhouette.mean(List.of(shoulder, hand)))
        && Math.abs(shoulder.distance(elbow) / length(shoulder) - 0.5) < 0.2;
  }

  /** Returns the deepest point near a corner. */
  private static Point2D inside(Silhouette arm, Point2D corner, double thickness) {
    List<Point2D> edge = arm.edge();
    return arm.points().stream()
        .filter(point -> point.distance(corner) < 0.7 * thickness)
        .max(Comparator.comparingDouble(point -> Silhouette.distance(point, edge)))
        .orElse(corner);
  }
}

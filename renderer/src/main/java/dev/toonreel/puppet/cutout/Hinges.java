package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Silhouette;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds where a part turns, from its shape and its parent's. */
final class Hinges {
  /** A part so many times as long as thick has two ends. */
  private static final double LONG = 1.5;

  /** Unless one end is nearer to the parent by this share of the length, the upper is the root. */
  private static final double CLEARLY = 0.35;

  /** A part that lies this much on its parent does not show by its overlap where it is fixed. */
  private static final double COVERED = 0.45;

  private Hinges() {}

  /** Returns where a part meets its parent, which may be empty. */
  static Point2D between(String joint, Silhouette part, Silhouette parent) {
    List<Point2D> points = part.points();
    List<Point2D> contact = contact(points, parent);
    boolean limb = List.of("arm", "forearm", "leg", "shin").contains(Chain.partOf(joint));
    if (!limb && !contact.isEmpty() && contact.size() < COVERED * points.size()) {
      return Silhouette.mean(contact);
    }
    if (joint.equals("head") || joint.equals("torso")) {
      return end(points, Math.PI / 2, 0.15 * length(points, Math.PI / 2));
    }
    double axis = axis(points);
    double length = length(points, axis);
    double thickness = part.area() / length;
    if (length < LONG * thickness) {
      boolean shows = !contact.isEmpty() && contact.size() < COVERED * points.size();
      return shows ? Silhouette.mean(contact) : end(points, -Math.PI / 2, length / 2);
    }
    Point2D one = end(points, axis, thickness);
    Point2D other = end(points, axis + Math.PI, thickness);
    Point2D touch = Silhouette.mean(contact);
    double nearer = contact.isEmpty() ? 0 : other.distance(touch) - one.distance(touch);
    boolean first = Math.abs(nearer) > CLEARLY * length ? nearer > 0 : one.getY() < other.getY();
    // A thin arm with a large hand is thinner at its root than on average.
    double way = first ? axis : axis + Math.PI;
    double from = farthest(points, way) - length / 4;
    double girth =
        4
            * thickness
            * points.stream().filter(point -> along(point, way) >= from).count()
            / points.size();
    return end(points, way, girth < 0.7 * thickness ? girth : thickness);
  }

  /** Returns the middle of the end of a part that is farthest from its pivot. */
  static Point2D tip(Silhouette part, Point2D pivot) {
    List<Point2D> points = part.points();
    Point2D middle = Silhouette.mean(points);
    double way = Math.atan2(middle.getY() - pivot.getY(), middle.getX() - pivot.getX());
    return end(points, way, part.area() / length(points, way));
  }

  /** Returns the points that lie on the parent; if none does, those that come nearest. */
  private static List<Point2D> contact(List<Point2D> points, Silhouette parent) {
    List<Point2D> inside = points.stream().filter(parent::contains).toList();
    List<Point2D> edge = parent.edge();
    if (!inside.isEmpty() || edge.isEmpty()) {
      return inside;
    }
    Map<Point2D, Double> distances = new HashMap<>();
    points.forEach(point -> distances.put(point, Silhouette.distance(point, edge)));
    return points.stream()
        .sorted(Comparator.comparing(distances::get))
        .limit(1 + points.size() / 10)
        .toList();
  }

  /** Returns the direction in which some points spread most. */
  private static double axis(List<Point2D> points) {
    Point2D middle = Silhouette.mean(points);
    double spread = 0;
    double slant = 0;
    for (Point2D point : points) {
      double x = point.getX() - middle.getX();
      double y = point.getY() - middle.getY();
      spread += x * x - y * y;
      slant += 2 * x * y;
    }
    return Math.atan2(slant, spread) / 2;
  }

  private static double length(List<Point2D> points, double way) {
    return farthest(points, way) + farthest(points, way + Math.PI);
  }

  /** Returns the middle of the last stretch of some points in one direction. */
  private static Point2D end(List<Point2D> points, double way, double stretch) {
    double from = farthest(points, way) - stretch;
    return Silhouette.mean(points.stream().filter(point -> along(point, way) >= from).toList());
  }

  private static double farthest(List<Point2D> points, double way) {
    return points.stream().mapToDouble(point -> along(point, way)).max().orElse(0);
  }

  private static double along(Point2D point, double way) {
    return point.getX() * Math.cos(way) + point.getY() * Math.sin(way);
  }
}

package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.drawing.Transforms;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * An elbow or knee for a limb that was drawn in one piece.
 *
 * @param upper where the upper half lies
 * @param cap fills the gap that opens between the halves
 */
public record Bend(Point2D pivot, Shape upper, Shape lower, Drawing cap) {
  /** A limb that is fewer times as long as thick, such as a wing or a teddy's leg, stays stiff. */
  private static final double SLENDER = 3.4;

  /** One whose middle is off the straight by this share of its length is drawn bent already. */
  private static final double CROOKED = 0.14;

  /** A crook shows an elbow by itself, so a stouter arm may have one. */
  private static final double SLENDER_BENT = 2.2;

  private static final int RINGS = 32;

  /**
   * Returns the bend of a limb that turns about a point, if it is long and straight enough for one.
   *
   * @param share how far along the limb the bend is
   */
  public static Optional<Bend> of(Drawing limb, Point2D root, double share) {
    Silhouette shape = new Silhouette(limb);
    List<Point2D> points = shape.points();
    Point2D tip = Hinges.tip(shape, root);
    double length = points.stream().mapToDouble(root::distance).max().orElse(0);
    if (length * length <= SLENDER * shape.area()) {
      return Optional.empty();
    }
    Point2D middle = across(points, root, share * length, length / 30);
    Point2D before = across(points, root, (share - 0.15) * length, length / 30);
    Point2D after = across(points, root, (share + 0.15) * length, length / 30);
    if (!shape.contains(middle)
        || new Line2D.Double(root, tip).ptLineDist(middle) > CROOKED * length) {
      return Optional.empty();
    }
    // In this frame the limb runs along x, and is cut at 0.
    AffineTransform frame = AffineTransform.getTranslateInstance(middle.getX(), middle.getY());
    frame.rotate(after.getX() - before.getX(), after.getY() - before.getY());
    List<Color> section = section(limb, frame, length / 4);
    int centre = section.size() / 2;
    int from = centre;
    int to = centre;
    while (from > 0 && section.get(from - 1).getAlpha() > 127) {
      from--;
    }
    while (to < section.size() && section.get(to).getAlpha() > 127) {
      to++;
    }
    double step = length / 2 / section.size();
    frame.translate(0, ((from + to) / 2.0 - centre) * step);
    Point2D pivot = frame.transform(new Point2D.Double(), null);
    return Optional.of(
        new Bend(
            pivot,
            half(points, frame, -length),
            half(points, frame, length),
            cap(pivot, section.subList(from, (from + to) / 2), step)));
  }

  /** Returns the elbow of an arm that is drawn bent, if it is. */
  static Optional<Bend> asDrawn(Drawing arm, Point2D shoulder) {
    Silhouette shape = new Silhouette(arm);
    return Crook.of(shape, shoulder)
        .filter(crook -> Math.pow(crook.length(shoulder), 2) > SLENDER_BENT * shape.area())
        .map(
            crook -> {
              Point2D elbow = crook.elbow();
              double length = crook.length(shoulder);
              AffineTransform up = towards(elbow, shoulder);
              AffineTransform down = towards(elbow, crook.hand());
              AffineTransform mitre =
                  AffineTransform.getTranslateInstance(elbow.getX(), elbow.getY());
              mitre.rotate(down.getScaleX() - up.getScaleX(), down.getShearY() - up.getShearY());
              Area upper = new Area(half(shape.points(), mitre, -length));
              upper.intersect(new Area(half(shape.points(), up, length)));
              Area lower = new Area(half(shape.points(), mitre, length));
              lower.intersect(new Area(half(shape.points(), down, length)));
              // At the elbow a section would run along the other half.
              up.translate(elbow.distance(shoulder) / 2, 0);
              List<Color> section = section(arm, up, length / 6);
              List<Color> ink = section.stream().filter(color -> color.getAlpha() > 127).toList();
              return new Bend(
                  elbow,
                  upper,
                  lower,
                  cap(elbow, ink.subList(0, ink.size() / 2), length / 3 / section.size()));
            });
  }

  private static AffineTransform towards(Point2D from, Point2D to) {
    AffineTransform frame = AffineTransform.getTranslateInstance(from.getX(), from.getY());
    frame.rotate(to.getX() - from.getX(), to.getY() - from.getY());
    return frame;
  }

  /** Returns the middle of the points at a distance from the root. */
  private static Point2D across(List<Point2D> points, Point2D root, double distance, double slack) {
    return Silhouette.mean(
        points.stream()
            .filter(point -> Math.abs(root.distance(point) - distance) < slack)
            .toList());
  }

  /** Returns the colours along the cut, to so far on either side. */
  private static List<Color> section(Drawing limb, AffineTransform frame, double reach) {
    Bitmap cut =
        Bitmap.render(
            new Rectangle2D.Double(-reach / 200, -reach, reach / 100, 2 * reach),
            1,
            8 * RINGS,
            new Placed(limb, Transforms.inverse(frame))::paint);
    return Arrays.stream(cut.pixels()).mapToObj(pixel -> new Color(pixel, true)).toList();
  }

  /**
   * Turns the colours from the edge to the middle into rings, so that an outline goes round the
   * bend.
   */
  private static Drawing cap(Point2D pivot, List<Color> inwards, double step) {
    Sketch rings = new Sketch();
    for (int i = 0; i < inwards.size(); i++) {
      if (i == 0 || !inwards.get(i).equals(inwards.get(i - 1))) {
        double radius = (inwards.size() - i) * step;
        rings.fill(Sketch.oval(pivot.getX(), pivot.getY(), radius, radius), inwards.get(i));
      }
    }
    return rings.drawing();
  }

  /** Returns a close shape round one side of the cut. It laps over a little, to leave no seam. */
  private static Shape half(List<Point2D> points, AffineTransform frame, double way) {
    double length = Math.abs(way);
    AffineTransform side = new AffineTransform(frame);
    side.scale(Math.signum(way), 1);
    Shape plane =
        side.createTransformedShape(
            new Rectangle2D.Double(-length / 200, -2 * length, 2 * length, 4 * length));
    Rectangle2D box = new Rectangle2D.Double(frame.getTranslateX(), frame.getTranslateY(), 0, 0);
    points.stream().filter(plane::contains).forEach(box::add);
    Area half = new Area(Boxes.grown(box, length / 30));
    half.intersect(new Area(plane));
    return new Path2D.Double(half);
  }
}

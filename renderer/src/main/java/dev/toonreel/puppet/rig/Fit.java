package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.source.InputException;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a slot stretches what is drawn on the mannequin to suit its own body. A slot holds two
 * ladders of points, the left and right ends of each rung from the top down: the mannequin's, then
 * its own.
 */
final class Fit implements Warp {
  private static final double STEP = 30;
  private static final Effect PLAIN = Composite::paintContent;

  private final List<Point2D> from;
  private final List<Point2D> to;

  /** How much thicker lines get. */
  private final double ink;

  private Fit(List<Point2D> from, List<Point2D> to, double ink) {
    this.ink = ink;
    this.from = from;
    this.to = to;
  }

  /** Returns the fit that moves a point of the mannequin to another, and scales all about it. */
  static Fit of(Point2D from, Point2D to, double scale) {
    return of(
        new Rectangle2D.Double(from.getX(), from.getY(), 1, 1),
        new Rectangle2D.Double(to.getX(), to.getY(), scale, scale),
        scale);
  }

  /** Returns the fit that stretches a box of the mannequin to another. */
  static Fit of(Rectangle2D from, Rectangle2D to, double ink) {
    return new Fit(ladder(from), ladder(to), ink);
  }

  private static List<Point2D> ladder(Rectangle2D box) {
    return IntStream.range(0, 4)
        .<Point2D>mapToObj(
            i ->
                new Point2D.Double(
                    box.getX() + box.getWidth() * (i & 1), box.getY() + box.getHeight() * (i >> 1)))
        .toList();
  }

  /**
   * Reads the ladders of a slot.
   *
   * @throws InputException if they do not match
   */
  static Fit of(Group slot) {
    List<List<Point2D>> ladders =
        slot.children().stream()
            .limit(2)
            .map(Group::outline)
            .filter(Objects::nonNull)
            .map(Fit::corners)
            .toList();
    if (ladders.size() < 2
        || ladders.get(0).size() != ladders.get(1).size()
        || !isLadder(ladders.get(0))) {
      throw InputException.of(
          "bad-slot",
          slot.at().get(),
          "a slot starts with two polylines of as many points",
          "give the left and right end of each row from the top down, first on the mannequin and then on this body");
    }
    return new Fit(ladders.get(0), ladders.get(1), 1);
  }

  private static List<Point2D> corners(Shape shape) {
    List<Point2D> corners = new ArrayList<>();
    double[] xy = new double[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      if (path.currentSegment(xy) != PathIterator.SEG_CLOSE) {
        corners.add(new Point2D.Double(xy[0], xy[1]));
      }
    }
    return corners;
  }

  private static boolean isLadder(List<Point2D> points) {
    return points.size() >= 4
        && points.size() % 2 == 0
        && IntStream.range(0, points.size() / 2)
            .allMatch(
                row ->
                    points.get(2 * row).getX() < points.get(2 * row + 1).getX()
                        && (row == 0
                            || points.get(2 * row - 2).getY() < points.get(2 * row).getY()));
  }

  @Override
  public void move(double[] xy, int at) {
    int rung = 0;
    while (rung + 4 < from.size() && xy[at + 1] > from.get(rung + 2).getY()) {
      rung += 2;
    }
    double down =
        (xy[at + 1] - from.get(rung).getY()) / (from.get(rung + 2).getY() - from.get(rung).getY());
    double left = rail(from, rung, down);
    double across = (xy[at] - left) / (rail(from, rung + 1, down) - left);
    xy[at] = rail(to, rung, down) * (1 - across) + rail(to, rung + 1, down) * across;
    xy[at + 1] = to.get(rung).getY() * (1 - down) + to.get(rung + 2).getY() * down;
  }

  /** Past either end, a rail goes straight on up or down. */
  private static double rail(List<Point2D> ladder, int point, double down) {
    double share = Math.max(0, Math.min(1, down));
    return ladder.get(point).getX() * (1 - share) + ladder.get(point + 2).getX() * share;
  }

  /** Returns artwork fitted and recoloured. */
  Group on(Group art, UnaryOperator<Color> exchange) {
    boolean whole = !art.effects().isEmpty();
    List<Mark> marks =
        (whole ? art.flattened() : art.marks())
            .stream().map(mark -> fitted(mark, art.outline()).recolored(exchange)).toList();
    List<Group> children =
        whole ? List.of() : art.children().stream().map(child -> on(child, exchange)).toList();
    return new Group(art.names(), art.at(), art.hidden(), null, marks, children, List.of());
  }

  private Mark fitted(Mark mark, @Nullable Shape outline) {
    if (!(mark instanceof Fill fill && fill.paint() instanceof Color)) {
      // Gradients, pictures and effects cannot bend, so they are only scaled.
      return new Composite(
          List.of(new Placed(new Drawing(List.of(mark)), scaling(mark.bounds()))), PLAIN);
    }
    double step = from.size() == 4 ? Double.POSITIVE_INFINITY : STEP;
    double width = outline == null ? 0 : strokeWidth(fill, outline);
    // A line is drawn anew along the bent outline, or a child's would be thinner than an adult's.
    return new Fill(
        outline != null && width > 0
            ? new InkLine(bend(outline, step), (float) (width * ink))
            : bend(fill.shape(), step),
        fill.paint());
  }

  /** Returns the width of a round, unbroken stroke along an outline; 0 for any other mark. */
  private static double strokeWidth(Fill mark, Shape outline) {
    if (mark.shape().equals(outline)) {
      return 0;
    }
    Rectangle2D inner = Boxes.around(outline);
    double wider = mark.bounds().getWidth() - inner.getWidth();
    double taller = mark.bounds().getHeight() - inner.getHeight();
    return Math.abs(wider - taller) < 0.1 * wider && pieces(mark.shape()) <= 2 * pieces(outline)
        ? (wider + taller) / 2
        : 0;
  }

  private static int pieces(Shape shape) {
    int count = 0;
    double[] xy = new double[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      count += path.currentSegment(xy) == PathIterator.SEG_MOVETO ? 1 : 0;
    }
    return count;
  }

  private AffineTransform scaling(Rectangle2D box) {
    double[] xy = {box.getMinX(), box.getMinY(), box.getMaxX(), box.getMaxY()};
    move(xy, 0);
    move(xy, 2);
    double across = (xy[2] - xy[0]) / box.getWidth();
    double down = (xy[3] - xy[1]) / box.getHeight();
    return new AffineTransform(
        across, 0, 0, down, xy[0] - across * box.getMinX(), xy[1] - down * box.getMinY());
  }
}

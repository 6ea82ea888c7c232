package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Oklab;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a drawing a mouth to speak with, where it has none but the place of one is known. */
final class DrawnMouth {
  private static final Color THROAT = new Color(0x7a2b3f);
  private static final Color TONGUE = new Color(0xf58a94);

  /** The width of a mouth at a stated point, as a share of the drawing's height. */
  private static final double WIDTH = 0.085;

  /** A nose or a moustache fills more of its box than a line does. */
  private static final double THIN = 0.6;

  private DrawnMouth() {}

  /** Returns the drawing with an open mouth at a point. */
  static Group at(Group root, Point2D point) {
    double width = WIDTH * root.drawing().solidBounds().getHeight();
    return root.around(
        root,
        root.around(open(root, point, width)).named("head"),
        root.point("mouth", point).named("head"));
  }

  /** Returns the drawing with an open mouth in place of its closed one, or under its beak. */
  static Optional<Group> added(Group root) {
    return named(root, "mouth", "lips", "smile", "boca", "bouche", "mund")
        .map(closed -> replaced(root, closed, paired(closed)))
        .or(
            () ->
                named(root, "beak", "beaktop", "topbeak", "upperbeak", "beakupper", "bill")
                    .map(beak -> replaced(root, beak, gaping(beak))))
        .or(() -> smile(root).map(closed -> replaced(root, closed, paired(closed))));
  }

  private static Optional<Group> named(Group root, String... keys) {
    return Stream.of(keys).flatMap(key -> called(root, key).stream()).findFirst();
  }

  private static Optional<Group> called(Group root, String key) {
    return root.all()
        .filter(
            group ->
                !group.hidden()
                    && group.names().stream().anyMatch(name -> Labels.keys(name).contains(key)))
        .findFirst();
  }

  /** Returns the lowest dark, level line in the middle of the head. */
  private static Optional<Group> smile(Group root) {
    List<Group> heads = root.all().filter(group -> group.names().contains("head")).toList();
    Rectangle2D head = Boxes.union(heads, each -> each.drawing().solidBounds());
    // A face that lies on a body has no skin of its own, and may be no wider than its smile.
    boolean bare =
        heads.stream().mapToDouble(each -> new Silhouette(each.drawing()).area()).sum()
            < 0.3 * head.getWidth() * head.getHeight();
    double widest = bare ? 1.01 : 0.6;
    return heads.stream()
        .flatMap(Group::all)
        .filter(group -> isSmile(group, head, widest))
        .max(Comparator.comparingDouble(group -> group.drawing().bounds().getCenterY()));
  }

  /** Returns the drawing with an open mouth over a painted one, which cannot be hidden. */
  static Optional<Group> overPainted(Group root, boolean onePicture) {
    Stream<Group> heads =
        onePicture ? Stream.of(root) : root.all().filter(group -> group.names().contains("head"));
    return PaintedSmile.in(
            new Drawing(heads.flatMap(head -> head.drawing().marks().stream()).toList()))
        .map(
            line ->
                open(
                    root,
                    new Point2D.Double(line.getCenterX(), line.getMaxY() - 0.16 * line.getWidth()),
                    0.9 * line.getWidth()))
        .map(mouth -> root.around(root, root.around(mouth).named("head")));
  }

  private static Group paired(Group closed) {
    Rectangle2D box = closed.drawing().solidBounds();
    return closed.around(
        closed.unnamed().named("mouth"),
        open(
            closed, new Point2D.Double(box.getCenterX(), box.getCenterY()), 0.85 * box.getWidth()));
  }

  private static Group gaping(Group beak) {
    Rectangle2D box = beak.drawing().solidBounds();
    Point2D below = new Point2D.Double(box.getCenterX(), box.getY() + 0.8 * box.getHeight());
    return beak.around(open(beak, below, Math.min(box.getWidth(), 1.2 * box.getHeight())), beak);
  }

  private static Group replaced(Group group, Group old, Group fresh) {
    if (group.equals(old)) {
      // A layer that was given to a part has that joint as its first name.
      return old.names().stream()
          .limit(1)
          .filter(List.of("head", "torso")::contains)
          .findFirst()
          .map(fresh::named)
          .orElse(fresh);
    }
    return group.withChildren(
        group.children().stream().map(child -> replaced(child, old, fresh)).toList());
  }

  private static boolean isSmile(Group shape, Rectangle2D head, double widest) {
    if (shape.hidden()
        || shape.marks().isEmpty()
        || !shape.marks().stream()
            .allMatch(
                mark ->
                    mark instanceof Fill fill
                        && fill.paint() instanceof Color color
                        && Oklab.of(color).lightness() < 0.6)) {
      return false;
    }
    Rectangle2D box = shape.drawing().bounds();
    Silhouette ink = new Silhouette(shape.drawing());
    // Two eyes may be one path, but it has nothing in its middle.
    return ink.points().stream()
            .anyMatch(point -> Math.abs(point.getX() - box.getCenterX()) < box.getWidth() / 10)
        && Math.abs(box.getCenterX() - head.getCenterX()) < 0.36 * head.getWidth()
        && box.getCenterY() > head.getCenterY()
        && box.getWidth() > Math.max(0.1 * head.getWidth(), 1.6 * box.getHeight())
        && box.getWidth() < widest * head.getWidth()
        && (box.getWidth() > 2.5 * box.getHeight()
            || ink.area() < THIN * box.getWidth() * box.getHeight());
  }

  private static Group open(Group beside, Point2D at, double width) {
    Shape lips = Sketch.oval(at.getX(), at.getY(), 0.45 * width, 0.36 * width);
    Drawing mouth =
        new Sketch()
            .fill(lips, THROAT)
            .fill(
                Sketch.oval(at.getX(), at.getY() + 0.19 * width, 0.26 * width, 0.14 * width),
                TONGUE)
            .line(lips, 0.1 * width, Sketch.INK)
            .drawing();
    return new Group(
        List.of("mouth open"), beside.at(), true, lips, mouth.marks(), List.of(), List.of());
  }
}

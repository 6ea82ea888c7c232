package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Location;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One element of an SVG as it is drawn. All geometry is in the page's space.
 *
 * @param names its layer's name, then its id, where it has them
 * @param hidden whether the file hides it; it is kept for the sake of something wanted inside
 * @param outline a shape's own geometry, painted or not
 * @param marks what it paints itself, before its children
 * @param effects on the marks and children together, innermost first
 */
public record Group(
    List<String> names,
    Supplier<Location> at,
    boolean hidden,
    @Nullable Shape outline,
    List<Mark> marks,
    List<Group> children,
    List<Effect> effects) {

  static Group of(Context c, @Nullable Shape outline, List<Mark> marks) {
    Element element = c.element();
    return new Group(element.names(), element::at, false, outline, marks, List.of(), List.of());
  }

  static Group of(Context c, List<Group> children) {
    Element element = c.element();
    return new Group(element.names(), element::at, false, null, List.of(), children, List.of());
  }

  Group with(boolean isHidden, List<Effect> others) {
    return new Group(names, at, isHidden, outline, marks, children, List.copyOf(others));
  }

  /** Returns it under one more name, which comes before its own. */
  public Group named(String name) {
    List<String> all = Stream.concat(Stream.of(name), names.stream()).toList();
    return new Group(all, at, hidden, outline, marks, children, effects);
  }

  public Group withChildren(List<Group> others) {
    return new Group(names, at, hidden, outline, marks, List.copyOf(others), effects);
  }

  /** Returns a new, plain group, whose faults are reported where this one stands. */
  public Group around(Group... content) {
    return new Group(List.of(), at, false, null, List.of(), List.of(content), List.of());
  }

  /** Returns a new element that paints nothing and marks a point. */
  public Group point(String name, Point2D point) {
    Shape dot = new Rectangle2D.Double(point.getX(), point.getY(), 0, 0);
    return new Group(List.of(name), at, false, dot, List.of(), List.of(), List.of());
  }

  /** Returns all that it shows, without pivots. */
  public Drawing drawing() {
    return new Drawing(flattened(group -> group.hidden || Artwork.isPivot(group)));
  }

  /** Returns it and all that it holds, in the file's order. */
  public Stream<Group> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Group::all));
  }

  /** Returns it as one picture somewhere else. */
  public Group moved(double x, double y) {
    Placed placed = new Placed(drawing(), AffineTransform.getTranslateInstance(x, y));
    List<Mark> moved = List.of(new Composite(List.of(placed), new Opacity(1)));
    return new Group(names, at, hidden, placed.bounds(), moved, List.of(), List.of());
  }

  /** Returns it hidden or shown. */
  public Group hiding(boolean isHidden) {
    return with(isHidden, effects);
  }

  public Group unnamed() {
    return new Group(List.of(), at, hidden, outline, marks, children, effects);
  }

  /** Returns the box of its geometry, without strokes, seen through a transform. */
  public Optional<Rectangle2D> box(AffineTransform transform) {
    return box(transform, child -> true);
  }

  /** Returns the box that effects are fitted to, in which a shape that is only invisible counts. */
  Optional<Rectangle2D> extent(AffineTransform transform) {
    return box(transform, Group::paints);
  }

  private boolean paints() {
    return !marks.isEmpty() || children.stream().anyMatch(Group::paints);
  }

  private Optional<Rectangle2D> box(AffineTransform transform, Predicate<Group> leftOutIfHidden) {
    Rectangle2D all = outline == null ? null : Boxes.around(outline, transform);
    for (Group child : children) {
      Optional<Rectangle2D> box =
          child.hidden && !hidden && leftOutIfHidden.test(child)
              ? Optional.empty()
              : child.box(transform, leftOutIfHidden);
      if (box.isPresent()) {
        all = all == null ? box.get() : all.createUnion(box.get());
      }
    }
    return Optional.ofNullable(all);
  }

  /** Returns the centre of its geometry, if it has any. */
  public Optional<Point2D> centre() {
    return box(new AffineTransform())
        .map(box -> new Point2D.Double(box.getCenterX(), box.getCenterY()));
  }

  /** Returns all that it paints, in order, but for the groups that are left out. */
  List<Mark> flattened(Predicate<Group> leftOut) {
    if (leftOut.test(this)) {
      return List.of();
    }
    List<Mark> all = new ArrayList<>(marks);
    for (Group child : children) {
      all.addAll(child.flattened(leftOut));
    }
    return withEffects(all);
  }

  public List<Mark> flattened() {
    return flattened(group -> false);
  }

  private List<Mark> withEffects(List<Mark> content) {
    List<Mark> all = content;
    for (Effect effect : effects) {
      all = effect.on(all);
    }
    return all;
  }
}

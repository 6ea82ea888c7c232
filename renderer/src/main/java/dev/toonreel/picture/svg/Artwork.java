package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Drawing;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A picture that was read from a file. Its space is the SVG's viewBox, or a bitmap's pixels. */
public final class Artwork {
  private final Rectangle2D page;
  private final Group root;
  private final Drawing drawing;

  public Artwork(Rectangle2D page, Group root) {
    this.page = page;
    this.root = root;
    this.drawing = new Drawing(root.flattened(Artwork::isPivot));
  }

  /** Returns the viewBox. The drawing is not clipped to it. */
  public Rectangle2D page() {
    return page.getBounds2D();
  }

  /** Returns all that is drawn, which leaves out a shape named {@code pivot}. */
  public Drawing drawing() {
    return drawing;
  }

  /** Returns the same page with other elements. */
  public Artwork withRoot(Group other) {
    return new Artwork(page, other);
  }

  /** Returns the tree of elements, for rigging. */
  public Group root() {
    return root;
  }

  /** Returns the centre of the shape named {@code pivot}, by which a prop is held. */
  public Optional<Point2D> pivot() {
    return Optional.ofNullable(pivotIn(root));
  }

  private static @Nullable Point2D pivotIn(Group group) {
    Point2D found = isPivot(group) ? group.centre().orElse(null) : null;
    for (int i = 0; found == null && i < group.children().size(); i++) {
      found = pivotIn(group.children().get(i));
    }
    return found;
  }

  static boolean isPivot(Group group) {
    for (String name : group.names()) {
      if (namesPivot(name)) {
        return true;
      }
    }
    return false;
  }

  static boolean namesPivot(String name) {
    return name.regionMatches(true, 0, "pivot", 0, 5) && Labels.keys(name).contains("pivot");
  }

  /** Returns this picture with a pivot, which counts unless it has one already. */
  public Artwork withPivot(Point2D point) {
    return new Artwork(page, root.around(root, root.point("pivot", point)));
  }
}

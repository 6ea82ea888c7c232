package dev.toonreel.picture.lettering;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** A speech bubble's plan, in picture space. Immutable. */
public final class Bubble {
  /** The least room between a bubble and the picture's edge. */
  static final double MARGIN = 24;

  private final TextBlock text;
  private final Rectangle2D box;
  private final Rectangle2D picture;

  /** Puts a bubble as near to a top left corner as it can be in the picture. */
  Bubble(TextBlock text, double x, double y, Rectangle2D picture) {
    this.text = text;
    this.picture = picture;
    box = Boxes.inside(Boxes.grown(picture, -MARGIN), x, y, width(text), height(text));
  }

  static double padX(double size) {
    return 12 + 0.5 * size;
  }

  static double padY(double size) {
    return 10 + 0.26 * size;
  }

  static double width(TextBlock text) {
    return Math.max(text.width(), 1.4 * text.size()) + 2 * padX(text.size());
  }

  static double height(TextBlock text) {
    return text.height() + 2 * padY(text.size());
  }

  /**
   * Returns a face, or for one out of sight, the point on the picture's edge that stands for it.
   */
  static Rectangle2D inSight(Rectangle2D face, Rectangle2D picture) {
    return picture.intersects(face)
        ? face.createIntersection(picture)
        : Boxes.inside(picture, face.getCenterX(), face.getCenterY(), 0, 0);
  }

  /** Returns the words, which go in the middle of the box. */
  public TextBlock text() {
    return text;
  }

  /** Returns the body, without the tail. */
  public Rectangle2D box() {
    return box.getBounds2D();
  }

  /** Returns the radius of the body's corners. */
  public double radius() {
    return Math.min(box.getHeight() / 2, 14 + text.size());
  }

  /** Tells whether all the text found room in the picture. */
  public boolean fits() {
    return text.fits();
  }

  /** Returns the bubble moved as far that way as the picture allows. */
  public Bubble movedBy(double dx, double dy) {
    return new Bubble(text, box.getX() + dx, box.getY() + dy, picture);
  }

  /** Returns the tail that points at a face, which may be out of the picture. */
  public Optional<Tail> tail(Rectangle2D speaker) {
    return Tail.of(box, radius(), inSight(speaker, picture));
  }
}

package dev.toonreel.story.world;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.svg.Artwork;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * A picture that can stand on the stage or be held, as it is at the start.
 *
 * @param handle the point of the picture that goes in a hand or mouth
 * @param tilts whether it turns with the hand or head that holds it
 */
public record Prop(
    String id,
    Artwork art,
    Point2D handle,
    double x,
    double y,
    double height,
    boolean hidden,
    boolean shadow,
    boolean tilts) {
  /** Returns the picture standing with its bottom centre on a point. */
  public Placed standingAt(double stageX, double stageY) {
    Rectangle2D bounds = art.drawing().solidBounds();
    return placed(
        AffineTransform.getTranslateInstance(stageX, stageY),
        new Point2D.Double(bounds.getCenterX(), bounds.getMaxY()));
  }

  /** Returns the room that it takes when it stands on a point. */
  public Rectangle2D boxAt(double stageX, double stageY) {
    return new Rectangle2D.Double(stageX - width() / 2, stageY - height, width(), height);
  }

  /** Returns the picture with its handle in a hand or mouth. */
  public Placed heldBy(AffineTransform grip) {
    AffineTransform upright =
        new AffineTransform(
            Math.signum(grip.getDeterminant()),
            0,
            0,
            1,
            grip.getTranslateX(),
            grip.getTranslateY());
    return placed(tilts ? new AffineTransform(grip) : upright, handle);
  }

  public double width() {
    return art.drawing().solidBounds().getWidth() * scale();
  }

  private double scale() {
    return height / art.drawing().solidBounds().getHeight();
  }

  private Placed placed(AffineTransform origin, Point2D anchor) {
    origin.scale(scale(), scale());
    origin.translate(-anchor.getX(), -anchor.getY());
    return new Placed(art.drawing(), origin);
  }
}

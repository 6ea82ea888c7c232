package dev.toonreel.scene;

import dev.toonreel.art.Artwork;
import dev.toonreel.art.Placed;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** A picture that can stand on the stage or be held, as it is at the start. */
public record Prop(String id, Artwork art, double x, double y, double height, boolean hidden) {
  /** Returns the picture standing with its bottom centre on a point. */
  public Placed standingAt(double stageX, double stageY) {
    Rectangle2D bounds = art.drawing().bounds();
    return placed(
        AffineTransform.getTranslateInstance(stageX, stageY),
        new Point2D.Double(bounds.getCenterX(), bounds.getMaxY()));
  }

  /** Returns the picture with its pivot, else its centre, in a hand or mouth. */
  public Placed heldBy(AffineTransform grip) {
    Rectangle2D bounds = art.drawing().bounds();
    return placed(
        new AffineTransform(grip),
        art.pivot().orElse(new Point2D.Double(bounds.getCenterX(), bounds.getCenterY())));
  }

  public double width() {
    return art.drawing().bounds().getWidth() * scale();
  }

  private double scale() {
    return height / art.drawing().bounds().getHeight();
  }

  private Placed placed(AffineTransform origin, Point2D anchor) {
    origin.scale(scale(), scale());
    origin.translate(-anchor.getX(), -anchor.getY());
    return new Placed(art.drawing(), origin);
  }
}

package dev.toonreel.story.world;

import dev.toonreel.library.place.Dressed;
import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.svg.Artwork;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;

/**
 * A picture that can stand on the stage or be held, as it is at the start.
 *
 * @param handle the point of the picture that goes in a hand or mouth
 * @param tilts whether it turns with the hand or head that holds it
 * @param image the name or path that it was asked for by
 * @param angle by how many degrees its front rises when it is held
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
    boolean tilts,
    String image,
    double angle) {
  /** Up to this mean of width and height, anything can be carried. */
  private static final double HANDY = 260;

  /** Returns what it is for, going by the name of its picture, else by its id. */
  public Use use() {
    return thing().map(Thing::use).orElse(Use.NONE);
  }

  /** Tells whether one person can carry it. */
  public boolean portable() {
    return Math.sqrt(width() * height) <= HANDY
        || thing().filter(thing -> thing.portable() && height <= 1.5 * thing.size()).isPresent();
  }

  private Optional<Thing> thing() {
    return Things.find(image.replaceAll("^.*[/\\\\]|\\.\\w+$", ""))
        .or(() -> Things.find(id))
        .map(Things.Match::thing);
  }

  /** Returns the picture standing with its bottom centre on a point. */
  public Placed standingAt(double stageX, double stageY, double scale) {
    Rectangle2D bounds = art.drawing().solidBounds();
    return placed(
        new AffineTransform(scale, 0, 0, scale, stageX, stageY),
        new Point2D.Double(bounds.getCenterX(), bounds.getMaxY()));
  }

  /** Returns the spots that its layers name, measured from its bottom centre; they go by its id. */
  public List<Spot> spots() {
    double middle = art.drawing().solidBounds().getCenterX();
    return Dressed.spotsOf(art).stream()
        .map(spot -> spot.moved(-middle * scale(), 0, scale()).named(id))
        .toList();
  }

  /** Returns the picture with its handle in a hand or mouth. */
  public Placed heldBy(AffineTransform grip) {
    AffineTransform held = new AffineTransform(grip);
    held.rotate(-Math.toRadians(angle));
    return placed(held, handle);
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

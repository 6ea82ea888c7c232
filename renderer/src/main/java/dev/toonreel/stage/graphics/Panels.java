package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The boxes in the picture that a slide's panel may take. */
public record Panels(HouseStyle house) {
  /** A panel over the heads that is lower than this is no use. */
  static final double LOWEST = 250;

  /**
   * Returns the panel for a presenter who stands alone: at one side, or on top in a tall picture.
   */
  public Rectangle2D usual(boolean right) {
    if (house.isTall()) {
      return top();
    }
    Rectangle2D room = house.room();
    double width = Math.min(1100, (house.isWide() ? 0.55 : 0.62) * room.getWidth());
    return clearOfLogo(
        new Rectangle2D.Double(
            right ? room.getMaxX() - width : room.getX(),
            room.getY(),
            width,
            house.overSubtitles() - room.getY()));
  }

  /** Tells whether a director can still vary the shots with so many people beside a panel. */
  public boolean leavesRoomFor(long people) {
    return people <= (house.isWide() ? 2 : 1);
  }

  public Rectangle2D top() {
    Rectangle2D room = house.room();
    double width = Math.min(1100, room.getWidth());
    double height = Math.min(0.8 * width, (house.isTall() ? 0.47 : 0.46) * room.getHeight());
    return clearOfLogo(
        new Rectangle2D.Double(room.getCenterX() - width / 2, room.getY(), width, height));
  }

  /** Returns the first panel that covers none of some faces, which the camera will not move. */
  Optional<Rectangle2D> clearOf(List<Rectangle2D> faces, boolean right) {

    return Stream.of(
            usual(right),
            usual(!right),
            narrowed(right, faces),
            narrowed(!right, faces),
            over(faces))
        .filter(
            box ->
                box.getHeight() >= LOWEST
                    && box.getWidth() >= 2 * LOWEST
                    && faces.stream().noneMatch(box::intersects))
        .findFirst();
  }

  /** Returns as much of the top panel as lies above some faces. */
  Rectangle2D over(List<Rectangle2D> faces) {
    Rectangle2D top = top();
    double heads =
        faces.stream()
            .filter(top::intersects)
            .mapToDouble(Rectangle2D::getMinY)
            .min()
            .orElse(Double.POSITIVE_INFINITY);
    return new Rectangle2D.Double(
        top.getX(),
        top.getY(),
        top.getWidth(),
        Math.min(top.getHeight(), heads - 1.5 * HouseStyle.GAP - top.getY()));
  }

  private Rectangle2D narrowed(boolean right, List<Rectangle2D> faces) {
    Rectangle2D box = usual(right);
    Rectangle2D under =
        Boxes.grown(
            Boxes.union(faces.stream().filter(box::intersects).toList(), face -> face),
            HouseStyle.GAP);
    double left = right ? Math.max(box.getMinX(), under.getMaxX()) : box.getMinX();
    return new Rectangle2D.Double(
        left,
        box.getY(),
        (right ? box.getMaxX() : Math.min(box.getMaxX(), under.getMinX())) - left,
        box.getHeight());
  }

  private Rectangle2D clearOfLogo(Rectangle2D box) {
    return house
        .logo()
        .map(logo -> Boxes.grown(logo, HouseStyle.GAP))
        .filter(box::intersects)
        .<Rectangle2D>map(
            logo -> {
              boolean above = logo.getCenterY() < box.getCenterY();
              double top = above ? logo.getMaxY() : box.getMinY();
              return new Rectangle2D.Double(
                  box.getX(),
                  top,
                  box.getWidth(),
                  Math.max(LOWEST, (above ? box.getMaxY() : logo.getMinY()) - top));
            })
        .orElse(box);
  }

  boolean isOverhead(Rectangle2D panel) {
    return Math.abs(panel.getCenterX() - house.room().getCenterX()) < 1;
  }
}

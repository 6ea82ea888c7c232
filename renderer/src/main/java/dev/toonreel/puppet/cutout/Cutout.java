package dev.toonreel.puppet.cutout;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a scene says of a character's picture.
 *
 * @param mouth where a speaking mouth is to be drawn, in the picture's units or in shares of it
 * @param mouthAt where that was typed
 */
public record Cutout(boolean facesLeft, @Nullable Point2D mouth, Location mouthAt) {
  public static final Cutout AS_DRAWN = new Cutout(false, null, Location.CALL);

  /** Returns the mouth in the units of a picture with this page. */
  Optional<Point2D> mouthOn(Rectangle2D page) {
    if (mouth == null) {
      return Optional.empty();
    }
    Point2D point =
        new Rectangle2D.Double(0, 0, 1, 1).contains(mouth)
            ? new Point2D.Double(
                page.getX() + mouth.getX() * page.getWidth(),
                page.getY() + mouth.getY() * page.getHeight())
            : mouth;
    if (!page.contains(point)) {
      throw InputException.of(
          "out-of-range",
          mouthAt,
          "the mouth is outside the picture, which is "
              + Numbers.text(page.getWidth())
              + "x"
              + Numbers.text(page.getHeight()),
          "measure it from the top left corner");
    }
    return Optional.of(point);
  }
}

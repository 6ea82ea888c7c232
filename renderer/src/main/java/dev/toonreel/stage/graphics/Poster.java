package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.stage.frame.Graphic;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * Laid-out artwork with its top left corner at the origin. Its look follows from its content and
 * its age alone. Thread-safe.
 */
interface Poster {
  double width();

  double height();

  /** Draws it so many seconds after it came, and so many before it is gone. */
  List<Placed> at(double age, double left);

  /** Returns it as a graphic in a box of its size. */
  default Graphic shown(Graphic.Kind kind, String text, Rectangle2D box, double age, double left) {
    return new Sign(
        kind,
        text,
        box,
        () ->
            Motions.moved(
                at(age, left), AffineTransform.getTranslateInstance(box.getX(), box.getY())));
  }
}

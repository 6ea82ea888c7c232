package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.svg.Opacity;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** How graphics come and go. */
final class Motions {
  static final double COMING = 0.35;
  static final double GOING = 0.22;

  private Motions() {}

  /** Rises from 0 to 1 over some seconds, quickly at first. */
  static double arrival(double age, double seconds) {
    double rest = 1 - Boxes.clamp(age / seconds, 0, 1);
    return 1 - rest * rest * rest;
  }

  static double presence(double age, double left) {
    return Math.min(arrival(age, COMING), SmoothStep.at(left / GOING));
  }

  /** Fades pieces as one picture. */
  static List<Placed> faded(List<Placed> pieces, double opacity) {
    if (opacity >= 1) {
      return pieces;
    }
    return opacity <= 0 || pieces.isEmpty()
        ? List.of()
        : List.of(at(new Drawing(List.of(new Composite(pieces, new Opacity(opacity)))), 0, 0));
  }

  static List<Placed> moved(List<Placed> pieces, AffineTransform by) {
    return pieces.stream()
        .map(piece -> new Placed(piece.drawing(), Transforms.product(by, piece.transform())))
        .toList();
  }

  /** Scales pieces about the middle of a poster. */
  static List<Placed> scaled(List<Placed> pieces, Poster poster, double scale) {
    return moved(
        pieces,
        new AffineTransform(
            scale,
            0,
            0,
            scale,
            (1 - scale) * poster.width() / 2,
            (1 - scale) * poster.height() / 2));
  }

  static Placed at(Drawing drawing, double x, double y) {
    return new Placed(drawing, AffineTransform.getTranslateInstance(x, y));
  }

  /** Returns a picture as large as fits a box, in its middle. */
  static Placed fitted(Drawing picture, Rectangle2D box) {
    Rectangle2D own = picture.bounds();
    double scale = Math.min(box.getWidth() / own.getWidth(), box.getHeight() / own.getHeight());
    return new Placed(
        picture,
        new AffineTransform(
            scale,
            0,
            0,
            scale,
            box.getCenterX() - scale * own.getCenterX(),
            box.getCenterY() - scale * own.getCenterY()));
  }
}

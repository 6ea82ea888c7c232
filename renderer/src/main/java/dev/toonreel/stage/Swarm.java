package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Size;
import dev.toonreel.story.step.Antic;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * Many of one picture, which rain on the whole stage or rise from one place.
 *
 * @param source the box of the one that they are copies of
 */
record Swarm(Drawing picture, Rectangle2D source, Size stage) {
  /** The first sets out at once and the last so many seconds later. */
  private static final double SPREAD = 1.6;

  private static final double LIFE = 1.8;
  private static final int DROPS = 48;
  private static final int PUFFS = 10;

  List<Placed> at(Antic.Kind kind, double seconds) {
    int count = kind == Antic.Kind.RAIN ? DROPS : PUFFS;
    double size = Boxes.clamp(Math.max(source.getWidth(), source.getHeight()), 60, 130);
    List<Placed> copies = new ArrayList<>();
    for (int i = 0; i < count && seconds < SPREAD + LIFE; i++) {
      double age = (seconds - SPREAD * i / count) / LIFE;
      // Steps of the golden ratio scatter them evenly, and the same way every time.
      double lot = i * 0.618034 % 1;
      double sway = Math.sin(7 * age + i);
      if (age > 0 && age < 1) {
        copies.add(
            kind == Antic.Kind.RAIN
                ? sprite(
                    picture,
                    lot * stage.stageWidth() + 40 * sway,
                    age * (stage.stageHeight() + 2 * size) - size,
                    size * (0.7 + 0.1 * (i % 4)),
                    i + 0.8 * sway)
                : sprite(
                    picture,
                    source.getCenterX() + (lot - 0.5) * 320 * age + 12 * sway,
                    source.getMaxY() - 420 * age,
                    size * Math.sin(Math.PI * Math.sqrt(age)),
                    0.2 * sway));
      }
    }
    return copies;
  }

  /** Returns a drawing with its middle on a point, and its longer side of some size. */
  static Placed sprite(Drawing drawing, double x, double y, double size, double angle) {
    Rectangle2D art = drawing.solidBounds();
    double scale = Math.max(1, size) / Math.max(art.getWidth(), art.getHeight());
    AffineTransform at = AffineTransform.getTranslateInstance(x, y);
    at.rotate(angle);
    at.scale(scale, scale);
    at.translate(-art.getCenterX(), -art.getCenterY());
    return new Placed(drawing, at);
  }
}

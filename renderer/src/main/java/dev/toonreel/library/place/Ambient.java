package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Placed;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.function.ToDoubleFunction;

/**
 * A small motion that never ends.
 *
 * @param box the layer's, in drawing space
 */
record Ambient(Kind kind, Rectangle2D box) implements SetMotion {
  /** A motion as a layer's name asks for it, with the seconds that it takes to come round. */
  enum Kind {
    SWAY(5),
    SWING(4),
    DRIFT(46),
    BOB(3.6),
    SPIN(9),
    FLICKER(0.9),
    PULSE(2.8);

    private final double period;

    Kind(double period) {
      this.period = period;
    }
  }

  /** How far the free end of something that sways or swings goes, as a share of its height. */
  private static final double LEAN = 0.022;

  @Override
  public Placed at(Placed rest, double seconds, ToDoubleFunction<String> openness) {
    // Each layer has its own pace, so that neighbours soon fall out of step.
    double own = 1 + 0.15 * Math.sin(box.getCenterX() + 3 * box.getCenterY());
    double turn = 2 * Math.PI * seconds / (kind.period * own);
    double wave = Math.sin(turn);
    double x = box.getCenterX();
    double y =
        switch (kind) {
          case SWAY, FLICKER -> box.getMaxY();
          case SWING -> box.getMinY();
          case DRIFT, BOB, SPIN, PULSE -> box.getCenterY();
        };
    AffineTransform moved = new AffineTransform(rest.transform());
    moved.translate(x, y);
    moved.concatenate(
        switch (kind) {
          case SWAY -> AffineTransform.getShearInstance(LEAN * wave, 0);
          case SWING -> AffineTransform.getRotateInstance(LEAN * wave);
          case DRIFT -> AffineTransform.getTranslateInstance(0.25 * box.getWidth() * wave, 0);
          case BOB ->
              AffineTransform.getTranslateInstance(0, Math.min(7, 0.08 * box.getHeight()) * wave);
          case SPIN -> AffineTransform.getRotateInstance(turn);
          case FLICKER ->
              new AffineTransform(1, 0, 0.05 * Math.sin(1.7 * turn), 1 + 0.08 * wave, 0, 0);
          case PULSE -> AffineTransform.getScaleInstance(1 + 0.12 * wave, 1 + 0.12 * wave);
        });
    moved.translate(-x, -y);
    return new Placed(rest.drawing(), moved);
  }
}

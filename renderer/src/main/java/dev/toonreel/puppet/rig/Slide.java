package dev.toonreel.puppet.rig;

import java.awt.geom.AffineTransform;

/**
 * How an element of a face shifts with an expression.
 *
 * @param x how far it goes at most, in the SVG's units
 */
record Slide(Drive drive, double x, double y) implements Shift {
  /** What moves it. */
  enum Drive {
    GAZE,
    TURN,
    BROWS
  }

  @Override
  public AffineTransform at(Expression expression) {
    return switch (drive) {
      case GAZE -> {
        // An eye is round, so a pupil gets no farther on a diagonal.
        double length = Math.max(1, Math.hypot(expression.gazeX(), expression.gazeY()));
        yield by(expression.gazeX() / length, expression.gazeY() / length);
      }
      case TURN -> by(expression.turn(), expression.turn());
      case BROWS -> by(expression.brows(), expression.brows());
    };
  }

  private AffineTransform by(double across, double down) {
    return AffineTransform.getTranslateInstance(
        x * Math.max(-1, Math.min(1, across)), y * Math.max(-1, Math.min(1, down)));
  }
}

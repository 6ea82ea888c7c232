package dev.toonreel.picture.drawing;

import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;

/** Arithmetic on transforms that leaves its arguments unchanged. */
public final class Transforms {
  private Transforms() {}

  /** Returns the transform that applies {@code inner} first, then {@code outer}. */
  public static AffineTransform product(AffineTransform outer, AffineTransform inner) {
    AffineTransform product = new AffineTransform(outer);
    product.concatenate(inner);
    return product;
  }

  /** Returns the inverse. One that squashes all flat shows nothing, so the identity serves. */
  public static AffineTransform inverse(AffineTransform transform) {
    try {
      return transform.createInverse();
    } catch (NoninvertibleTransformException e) {
      return new AffineTransform();
    }
  }

  /** Returns how much the more enlarged of the two axes is enlarged. */
  public static double scale(AffineTransform t) {
    return Math.max(
        Math.hypot(t.getScaleX(), t.getShearY()), Math.hypot(t.getShearX(), t.getScaleY()));
  }

  /** Tells whether anything drawn through a transform can be seen. */
  public static boolean shows(AffineTransform t) {
    return t.getDeterminant() != 0
        && Double.isFinite(t.getDeterminant() + t.getTranslateX() + t.getTranslateY());
  }

  /** Returns the transform that lays the unit square on a box. */
  public static AffineTransform onto(Rectangle2D box) {
    return new AffineTransform(box.getWidth(), 0, 0, box.getHeight(), box.getX(), box.getY());
  }

  /**
   * Returns the transform that takes each point some share of the way from where one puts it to
   * where another does.
   */
  public static AffineTransform between(AffineTransform from, AffineTransform to, double share) {
    double[] matrix = new double[6];
    double[] goal = new double[6];
    from.getMatrix(matrix);
    to.getMatrix(goal);
    Arrays.setAll(matrix, i -> matrix[i] + share * (goal[i] - matrix[i]));
    return new AffineTransform(matrix);
  }
}

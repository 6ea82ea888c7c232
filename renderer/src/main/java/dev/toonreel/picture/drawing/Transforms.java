package dev.toonreel.picture.drawing;

import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;

/** Arithmetic on transforms that leaves its arguments unchanged. */
public final class Transforms {
  /** Far less than can be seen, and far more than the error of a sum of times or places. */
  private static final double GRAIN = 0x1p-12;

  private Transforms() {}

  /** Rounds a length, so that two ways to reckon it give the very same number. */
  public static double rounded(double length) {
    return Math.rint(length / GRAIN) * GRAIN;
  }

  /** Rounds a transform, so that no point within some reach of the origin moves by a thousandth. */
  public static AffineTransform rounded(AffineTransform t, double reach) {
    double far = Math.scalb(1.0, Math.max(0, Math.getExponent(reach) + 1));
    return new AffineTransform(
        rounded(t.getScaleX() * far) / far,
        rounded(t.getShearY() * far) / far,
        rounded(t.getShearX() * far) / far,
        rounded(t.getScaleY() * far) / far,
        rounded(t.getTranslateX()),
        rounded(t.getTranslateY()));
  }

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

package dev.toonreel.picture.svg;

import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes SVG, for pictures that are put together from others. */
public final class Markup {
  private Markup() {}

  /** Returns SVG elements inside a transform. */
  public static String placed(String elements, AffineTransform transform) {
    double[] matrix = new double[6];
    transform.getMatrix(matrix);
    String numbers =
        Arrays.stream(matrix).mapToObj(Double::toString).collect(Collectors.joining(" "));
    return "<g transform='matrix(" + numbers + ")'>" + elements + "</g>";
  }
}

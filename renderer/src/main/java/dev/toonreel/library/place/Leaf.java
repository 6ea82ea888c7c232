package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Placed;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.function.ToDoubleFunction;

/**
 * A door's leaf, which swings away from the viewer.
 *
 * @param hinge the middle of its hinged edge, in drawing space
 */
record Leaf(String door, Point2D hinge) implements SetMotion {
  private static final double WIDEST_TURN = Math.toRadians(82);

  @Override
  public Placed at(Placed rest, double seconds, ToDoubleFunction<String> openness) {
    AffineTransform swung = new AffineTransform(rest.transform());
    swung.translate(hinge.getX(), hinge.getY());
    swung.scale(Math.cos(WIDEST_TURN * openness.applyAsDouble(door)), 1);
    swung.translate(-hinge.getX(), -hinge.getY());
    return new Placed(rest.drawing(), swung);
  }

  @Override
  public boolean rests(ToDoubleFunction<String> openness) {
    return openness.applyAsDouble(door) % 1 == 0;
  }
}

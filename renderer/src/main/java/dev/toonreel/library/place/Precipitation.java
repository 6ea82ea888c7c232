package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/**
 * Rain or snow that falls through an area of the stage: all of it, or a window.
 *
 * @param size of a drop or flake, where 1 is among the cast
 */
record Precipitation(Weather weather, Shape area, double size, Color color) implements SetMotion {
  /** Square stage pixels for each drop or flake of size 1. */
  private static final double ROOM = 15_000;

  private static final double RAIN_SPEED = 1300;
  private static final double RAIN_SLANT = 0.16;
  private static final double SNOW_SPEED = 85;

  /** Returns it as a layer. */
  Scenery layer(double depth) {
    return new Scenery(new Placed(Drawing.EMPTY, new AffineTransform()), depth, 1, this);
  }

  @Override
  public Placed at(Placed rest, double seconds, ToDoubleFunction<String> openness) {
    Rectangle2D box = area.getBounds2D();
    Random random = new Random(Double.doubleToLongBits(box.getX() + box.getWidth()));
    Sketch sketch = new Sketch();
    for (int i = 0; i < box.getWidth() * box.getHeight() / (ROOM * size * size); i++) {
      double near = size * (0.6 + 0.6 * random.nextDouble());
      double speed = near * (weather == Weather.RAIN ? RAIN_SPEED : SNOW_SPEED);
      double fallen = random.nextDouble() * box.getHeight() + speed * seconds;
      double aside =
          weather == Weather.RAIN ? RAIN_SLANT * fallen : 18 * near * Math.sin(fallen / 70 + i);
      double x =
          box.getMaxX() - (box.getWidth() * (1 + random.nextDouble()) + aside) % box.getWidth();
      double y = box.getY() + fallen % box.getHeight();
      Shape shape =
          weather == Weather.RAIN ? drop(x, y, near) : Sketch.oval(x, y, 6 * near, 6 * near);
      if (area.contains(shape.getBounds2D())) {
        sketch.fill(shape, color);
      }
    }
    return new Placed(sketch.drawing(), rest.transform());
  }

  private static Shape drop(double x, double y, double size) {
    double length = 56 * size;
    double half = 1.2 + 0.8 * size;
    return Sketch.polygon(
        x + RAIN_SLANT * length, y - length, x + half, y, x, y + half, x - half, y);
  }
}

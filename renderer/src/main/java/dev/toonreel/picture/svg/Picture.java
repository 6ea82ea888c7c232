package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Shader;
import dev.toonreel.picture.drawing.Transforms;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/**
 * A paint that shows a bitmap. Filling a shape with it gives smooth edges at any angle, which
 * Java2D's own drawing of images does not.
 *
 * @param space from the bitmap's pixels to drawing space
 * @param blocky whether enlarged pixels stay square, for pixel art
 */
record Picture(Bitmap bitmap, AffineTransform space, boolean blocky) implements Shader {
  /** Returns a bitmap stretched over a box, whose units lie so in drawing space. */
  static Fill over(Rectangle2D box, Bitmap bitmap, AffineTransform units, boolean blocky) {
    AffineTransform space = Transforms.product(units, ViewBox.fit(bitmap.box(), box, "none"));
    return new Fill(units.createTransformedShape(box), new Picture(bitmap, space, blocky));
  }

  @Override
  public Sampler sampler(double scale) {
    if (blocky && scale >= 1) {
      return (x, y, stepX, stepY, row, count) -> {
        for (int i = 0; i < count; i++) {
          row[i] =
              bitmap.sample(
                  Math.floor(x + i * stepX) + 0.5, Math.floor(y + i * stepY) + 0.5, false);
        }
      };
    }
    Bitmap level = bitmap;
    for (double s = scale; s < 0.49 && level.width() + level.height() > 2; s *= 2) {
      level = level.half();
    }
    return level.stretchedOver(bitmap.box(), false);
  }
}

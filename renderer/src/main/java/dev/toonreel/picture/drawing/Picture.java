package dev.toonreel.picture.drawing;

import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * A paint that shows one frame of some imagery. Filling a shape with it gives smooth edges at any
 * angle, which Java2D's own drawing of images does not.
 *
 * @param space from the imagery's pixels to drawing space
 * @param blocky whether enlarged pixels stay square, for pixel art
 */
public record Picture(Imagery imagery, int frame, AffineTransform space, boolean blocky)
    implements Shader {
  /** Returns a drawing whose units are the imagery's pixels. */
  public static Drawing drawing(Imagery imagery) {
    return new Drawing(List.of(over(imagery.box(), imagery, new AffineTransform(), false)));
  }

  /** Returns imagery stretched over a box, whose units lie so in drawing space. */
  public static Fill over(Rectangle2D box, Imagery imagery, AffineTransform units, boolean blocky) {
    AffineTransform space = new AffineTransform(units);
    space.translate(box.getX(), box.getY());
    space.scale(box.getWidth() / imagery.width(), box.getHeight() / imagery.height());
    return new Fill(units.createTransformedShape(box), new Picture(imagery, 0, space, blocky));
  }

  Picture at(double seconds) {
    return new Picture(imagery, imagery.frameAt(seconds), space, blocky);
  }

  @Override
  public Sampler sampler(double scale) {
    // Sampling a much larger bitmap would shimmer.
    int halvings = 0;
    int side = Math.max(imagery.width(), imagery.height());
    for (double s = scale; s < 0.49 && 1 << halvings < side; s *= 2) {
      halvings++;
    }
    Sampler smooth = imagery.frame(frame, halvings).stretchedOver(imagery.box(), false);
    if (!blocky || scale < 1) {
      return smooth;
    }
    return (x, y, stepX, stepY, row, count) -> {
      int[] one = new int[1];
      for (int i = 0; i < count; i++) {
        smooth.along(
            Math.floor(x + i * stepX) + 0.5, Math.floor(y + i * stepY) + 0.5, 0, 0, one, 1);
        row[i] = one[0];
      }
    };
  }
}

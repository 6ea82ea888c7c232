package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Matte;
import dev.toonreel.picture.drawing.Pixels;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Shows a group only where a drawing is. A clip is a mask too, as Java2D's clips have jagged edges.
 *
 * @param luminance whether the drawing's brightness counts, and not its alpha alone
 */
record Mask(Drawing drawing, boolean luminance) implements Matte {
  static Mask clip(Shape shape) {
    return new Mask(new Drawing(List.of(new Fill(shape, Color.WHITE))), false);
  }

  @Override
  public Rectangle2D bounds(Rectangle2D content) {
    return Boxes.shared(content, drawing.bounds());
  }

  @Override
  public List<Mark> on(List<Mark> content) {
    Rectangle2D box = Boxes.union(content, Mark::bounds);
    if (bounds(box).isEmpty()) {
      return List.of();
    }
    return spares(box) ? content : Matte.super.on(content);
  }

  /** Design tools clip to the page, which would cut off every limb that reaches out of it. */
  @Override
  public Optional<Effect> moving(Rectangle2D page) {
    return spares(page) ? Optional.empty() : Optional.of(this);
  }

  private boolean spares(Rectangle2D box) {
    return drawing.marks().size() == 1
        && drawing.marks().get(0) instanceof Fill fill
        && fill.paint() instanceof Color color
        && (luminance ? color.equals(Color.WHITE) : color.getAlpha() == 255)
        && fill.shape().contains(Boxes.grown(box, -1e-5 * box.getWidth()));
  }

  @Override
  public void thin(int[] pixels, Function<Drawing, int[]> sheets) {
    int[] mask = sheets.apply(drawing);
    for (int i = 0; i < pixels.length; i++) {
      int level = luminance ? brightness(mask[i]) : mask[i] >>> 24;
      if (level < 255) {
        pixels[i] = Pixels.scaled(pixels[i], level);
      }
    }
  }

  private static int brightness(int pixel) {
    return (54 * (pixel >> 16 & 255) + 183 * (pixel >> 8 & 255) + 19 * (pixel & 255)) >> 8;
  }
}

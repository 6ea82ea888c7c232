package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Matte;
import dev.toonreel.picture.drawing.Pixels;
import java.awt.Color;
import java.util.List;
import java.util.function.Function;

/**
 * Shows a group faintly, as one picture. At 1 it only keeps blend modes from reaching out of it.
 */
public record Opacity(double opacity) implements Matte {
  @Override
  public void thin(int[] pixels, Function<Drawing, int[]> sheets) {
    int share = (int) Math.round(opacity * 255);
    for (int i = 0; share < 255 && i < pixels.length; i++) {
      pixels[i] = Pixels.scaled(pixels[i], share);
    }
  }

  @Override
  public List<Mark> on(List<Mark> content) {
    if (content.isEmpty() || opacity == 0) {
      return List.of();
    }
    if (content.size() == 1
        && content.get(0) instanceof Fill fill
        && (fill.paint() instanceof Color || fill.paint() instanceof Gradient)) {
      return List.of(fill.recolored(color -> Colors.faded(color, opacity)));
    }
    return Matte.super.on(content);
  }
}

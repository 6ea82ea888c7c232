package dev.toonreel.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;

/**
 * Shows a group faintly, as one picture. At 1 it only keeps blend modes from reaching out of it.
 */
record Opacity(double opacity) implements Effect {
  @Override
  public void paint(Layer layer, Graphics2D g) {
    LayerSheet.over(g, layer.bounds())
        .ifPresent(
            cel -> {
              int[] pixels = cel.paint(layer::paintContent).pixels();
              int share = (int) Math.round(opacity * 256);
              for (int i = 0; share < 256 && i < pixels.length; i++) {
                pixels[i] = Bitmap.mix(0, pixels[i], share);
              }
              cel.layOn(g);
            });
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
    return Effect.super.on(content);
  }
}

package dev.toonreel.picture.drawing;

import java.awt.Graphics2D;
import java.util.function.Function;

/** An effect that only makes its content fainter, pixel by pixel, so any painter can apply it. */
public interface Matte extends Effect {
  /**
   * Thins the premultiplied pixels of a sheet on which the content is painted.
   *
   * @param sheets paints a drawing in the layer's space on a clear sheet over the same pixels
   */
  void thin(int[] pixels, Function<Drawing, int[]> sheets);

  @Override
  default void paint(Composite layer, Graphics2D g) {
    LayerSheet.over(g, layer.bounds())
        .ifPresent(
            sheet -> {
              thin(
                  sheet.paint(layer::paintContent).pixels(),
                  drawing -> sheet.twin().paint(drawing::paint).pixels());
              sheet.layOn(g);
            });
  }
}

package dev.toonreel.render.paint;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.source.Size;
import dev.toonreel.stage.frame.Frame;
import java.util.function.DoubleBinaryOperator;

/**
 * Lays one picture over another for a transition. The pixels are premultiplied, so a fade to or
 * from a transparent place is even.
 */
final class Covers {
  /** The width of a wipe's soft edge, as a share of the picture's. */
  private static final double FEATHER = 0.02;

  private Covers() {}

  static void lay(Frame.Fade fade, int[] over, int[] pixels, Size size) {
    DoubleBinaryOperator cover = cover(fade, size.width(), size.height());
    for (int y = 0, i = 0; y < size.height(); y++) {
      for (int x = 0; x < size.width(); x++, i++) {
        double share = Boxes.clamp(cover.applyAsDouble(x + 0.5, y + 0.5), 0, 1);
        pixels[i] = Pixels.mixed(over[i], pixels[i], (int) Math.round(255 * share));
      }
    }
  }

  private static DoubleBinaryOperator cover(Frame.Fade fade, double width, double height) {
    double open = 1 - fade.opacity();
    double radius = open * (Math.hypot(width, height) / 2 + 1);
    return switch (fade.cover()) {
      case EVEN -> (x, y) -> fade.opacity();
      case WIPE -> (x, y) -> (x / width - open * (1 + FEATHER)) / FEATHER + 1;
      case IRIS ->
          (x, y) ->
              Math.sqrt((x - width / 2) * (x - width / 2) + (y - height / 2) * (y - height / 2))
                  - radius
                  + 1;
    };
  }
}

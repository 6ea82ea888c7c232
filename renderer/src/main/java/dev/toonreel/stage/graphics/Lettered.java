package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.lettering.TextBlock;
import java.awt.Color;
import java.awt.geom.Rectangle2D;

/** Text in a colour, with its middle at a point. */
record Lettered(TextBlock block, double x, double y, Once<Drawing> letters) {
  Lettered(TextBlock block, Color color, double x, double y) {
    this(block, x, y, new Once<>(() -> block.drawing(color)));
  }

  /** Sets text from a level down, flush against the left or the right of a column. */
  static Lettered flush(
      TextBlock block, Color color, double left, double width, double top, boolean right) {
    return new Lettered(
        block.flush(),
        color,
        right ? left + width - block.width() / 2 : left + block.width() / 2,
        top + block.height() / 2);
  }

  Placed piece() {
    return Motions.at(letters.get(), x, y);
  }

  Rectangle2D box() {
    return new Rectangle2D.Double(
        x - block.width() / 2, y - block.height() / 2, block.width(), block.height());
  }
}

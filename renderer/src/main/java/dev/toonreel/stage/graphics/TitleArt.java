package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.TextBlock;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;

/** Draws the title card: a stitched label on a ribbon. */
final class TitleArt {
  private static final Color CARD = new Color(0xfff6e0);
  private static final Color STITCH = new Color(0xf0c987);
  private static final Color RIBBON = new Color(0xee6a55);
  private static final Color FOLD = new Color(0xb9473f);
  private static final Color STAR = new Color(0xffcf52);
  private static final double RADIUS = 34;

  private TitleArt() {}

  /** Returns the card, centred on the origin; its ribbon reaches so far past each side. */
  static Drawing of(TextBlock title, double width, double height, double reach) {
    Rectangle2D box = new Rectangle2D.Double(-width / 2, -height / 2, width, height);
    Shape card = Sketch.rounded(box, RADIUS);
    Sketch sketch = new Sketch();
    sketch.fill(Sketch.lowered(card, 13), Sketch.faded(Sketch.INK, 0.16));
    ribbon(sketch, -width / 2, -reach, Math.min(62, height * 0.3));
    ribbon(sketch, width / 2, reach, Math.min(62, height * 0.3));
    sketch.outlined(card, CARD);
    BasicStroke stitch =
        new BasicStroke(
            4, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {14, 13}, 0);
    sketch.fill(
        stitch.createStrokedShape(Sketch.rounded(Sketch.inset(box, 17), RADIUS - 14)), STITCH);
    sketch.outlined(star(box.getMinX() + 22, box.getMinY() + 14, 36, -0.3), STAR);
    sketch.outlined(star(box.getMaxX() - 24, box.getMaxY() - 12, 28, 0.25), STAR);
    Shape letters = title.outline();
    return sketch
        .fill(Sketch.lowered(letters, title.size() * 0.045), STITCH)
        .fill(letters, Sketch.INK)
        .add(title.emoji())
        .drawing();
  }

  private static void ribbon(Sketch sketch, double x, double reach, double half) {
    double y = 14;
    Shape tail =
        Sketch.polygon(
            x - reach / 4,
            y - half,
            x + reach,
            y - half + 8,
            x + reach * 0.62,
            y + 8,
            x + reach,
            y + half + 8,
            x - reach / 4,
            y + half);
    Area fold = new Area(new Rectangle2D.Double(x - 16, y - 2 * half, 32, 4 * half));
    fold.intersect(new Area(tail));
    sketch.fill(tail, RIBBON).fill(fold, FOLD).line(tail, Sketch.OUTLINE, Sketch.INK);
  }

  private static Shape star(double x, double y, double radius, double turn) {
    double[] xy = new double[20];
    for (int i = 0; i < 10; i++) {
      double reach = i % 2 == 0 ? radius : radius * 0.52;
      xy[2 * i] = x + reach * StrictMath.sin(turn + i * Math.PI / 5);
      xy[2 * i + 1] = y - reach * StrictMath.cos(turn + i * Math.PI / 5);
    }
    return Sketch.polygon(xy);
  }
}

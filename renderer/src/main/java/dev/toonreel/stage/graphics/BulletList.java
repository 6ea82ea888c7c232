package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Galley;
import dev.toonreel.picture.lettering.TextBlock;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** A slide's points, set as large as their box allows. */
final class BulletList {
  /** In ems: the room for a bullet's mark, and the least and the most between bullets. */
  private static final double INDENT = 0.95;

  private static final double TIGHT = 0.3;
  private static final double LOOSE = 0.7;

  /** A point and its mark, which come so many seconds after the slide. */
  record Item(double after, Lettered text, Shape mark) {}

  private final Inks inks;
  private final double unit;

  /** The size of the slide's heading. */
  private final double heading;

  private final List<Item> items = new ArrayList<>();
  private boolean crowded;

  /** A long list in a low box goes in two columns, if its type is much larger so. */
  BulletList(
      HouseStyle house,
      List<ShownSlide.Point> points,
      Rectangle2D box,
      double unit,
      double heading) {
    this.inks = house.inks();
    this.unit = unit;
    this.heading = heading;
    List<Galley> galleys = points.stream().map(point -> house.text(point.text())).toList();
    int half = (points.size() + 1) / 2;
    double width = (box.getWidth() - 30 * unit) / 2;
    boolean right = galleys.get(0).set(1, Double.MAX_VALUE, 1).isRightToLeft();
    Rectangle2D first =
        new Rectangle2D.Double(
            right ? box.getMaxX() - width : box.getX(), box.getY(), width, box.getHeight());
    Rectangle2D second =
        new Rectangle2D.Double(
            right ? box.getX() : box.getMaxX() - width, box.getY(), width, box.getHeight());
    double single = largest(galleys, box);
    double twin =
        points.size() < 4
            ? 0
            : Math.min(
                largest(galleys.subList(0, half), first),
                largest(galleys.subList(half, points.size()), second));
    if (single < 32 && twin > 1.15 * single) {
      column(points.subList(0, half), set(galleys.subList(0, half), twin, first), first, right);
      column(
          points.subList(half, points.size()),
          set(galleys.subList(half, points.size()), twin, second),
          second,
          right);
    } else {
      column(points, set(galleys, single, box), box, right);
    }
  }

  private double largest(List<Galley> galleys, Rectangle2D box) {
    // Short points are set larger, though never as large as their heading.
    double line = galleys.stream().mapToDouble(Galley::widestLine).max().orElseThrow();
    double roomy = Math.min(0.84 * heading, box.getWidth() / (line + INDENT + 0.01));
    double word = galleys.stream().mapToDouble(Galley::widestWord).max().orElseThrow();
    double size =
        Math.max(
            SlideArt.SMALLEST,
            Math.min(
                Math.max(Math.min(58 * unit, 54), roomy), box.getWidth() / (word + INDENT + 0.01)));
    while (size > SlideArt.SMALLEST
        && spare(set(galleys, size, box), box) < TIGHT * size * (galleys.size() - 1)) {
      size = Math.max(SlideArt.SMALLEST, 0.95 * size);
    }
    return size;
  }

  private void column(
      List<ShownSlide.Point> points, List<TextBlock> blocks, Rectangle2D box, boolean right) {
    double size = blocks.get(0).size();
    double gap = Boxes.clamp(spare(blocks, box) / Math.max(1, points.size() - 1), 0, LOOSE * size);
    double y = box.getY();
    for (int i = 0; i < blocks.size() && !crowded; i++) {
      TextBlock text = blocks.get(i);
      crowded = y + text.height() > box.getMaxY() + 1;
      if (!crowded) {
        double dot = 0.18 * size;
        items.add(
            new Item(
                points.get(i).after(),
                Lettered.flush(
                    text,
                    inks.text(),
                    box.getX() + (right ? 0 : INDENT * size),
                    box.getWidth() - INDENT * size,
                    y,
                    right),
                Sketch.oval(
                    right ? box.getMaxX() - dot : box.getX() + dot,
                    y + text.height() / text.lines().size() / 2 + 0.03 * size,
                    dot,
                    dot)));
      }
      y += text.height() + gap;
    }
  }

  private static List<TextBlock> set(List<Galley> galleys, double size, Rectangle2D box) {
    return galleys.stream()
        .map(
            galley ->
                galley.set(
                    size,
                    box.getWidth() - INDENT * size,
                    size > SlideArt.SMALLEST ? Integer.MAX_VALUE : box.getHeight()))
        .toList();
  }

  private static double spare(List<TextBlock> blocks, Rectangle2D box) {
    return box.getHeight() - blocks.stream().mapToDouble(TextBlock::height).sum();
  }

  List<Item> items() {
    return items;
  }

  /** Tells whether some points found no room. */
  boolean isCrowded() {
    return crowded;
  }
}

package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Picture;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts the transparent margins off bitmaps, so that they count for nothing in a box. */
public final class Margins {
  /** A picture is measured at so many pixels along its longer side. */
  private static final int MEASURED_AT = 512;

  /** Fainter pixels are dust that an eraser left. */
  private static final int LEAST_ALPHA = 16;

  /** An animation is measured at these seconds. */
  private static final List<Double> MOMENTS =
      IntStream.range(0, 24).mapToObj(i -> i * 0.17).toList();

  private Margins() {}

  public static Group cut(Group group) {
    Group inner = group.withChildren(group.children().stream().map(Margins::cut).toList());
    if (group.marks().stream().noneMatch(Margins::holdsBitmap)) {
      return inner;
    }
    Drawing drawing = new Drawing(group.marks());
    Rectangle2D ink =
        Boxes.union(drawing.moves() ? MOMENTS : List.of(0.0), moment -> ink(drawing.at(moment)));
    List<Mark> marks = ink.isEmpty() ? List.of() : Mask.clip(ink).on(group.marks());
    return new Group(
        group.names(),
        group.at(),
        group.hidden(),
        ink.isEmpty() ? null : ink,
        marks,
        inner.children(),
        group.effects());
  }

  /** Returns a drawing without the clear margins of its bitmaps, unless nothing would be left. */
  public static Drawing cut(Drawing drawing) {
    if (drawing.moves() || drawing.marks().stream().noneMatch(Margins::holdsBitmap)) {
      return drawing;
    }
    Rectangle2D ink = ink(drawing);
    return ink.isEmpty() ? drawing : within(drawing, ink);
  }

  /** Returns the part of a drawing that lies in a shape. */
  public static Drawing within(Drawing drawing, Shape shape) {
    return new Drawing(Mask.clip(shape).on(drawing.marks()));
  }

  private static boolean holdsBitmap(Mark mark) {
    return mark instanceof Composite layer
        ? layer.content().stream()
            .flatMap(each -> each.drawing().marks().stream())
            .anyMatch(Margins::holdsBitmap)
        : mark instanceof Fill fill && fill.paint() instanceof Picture;
  }

  private static Rectangle2D ink(Drawing drawing) {
    Rectangle2D box = drawing.bounds();
    if (box.isEmpty()) {
      return box;
    }
    Bitmap bitmap =
        Bitmap.render(box, MEASURED_AT / Math.max(box.getWidth(), box.getHeight()), drawing::paint);
    Rectangle ink = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < bitmap.height(); y++) {
      for (int x = 0; x < bitmap.width(); x++) {
        if (bitmap.sample(x + 0.5, y + 0.5, false) >>> 24 >= LEAST_ALPHA) {
          ink.add(x, y);
          ink.add(x + 1, y + 1);
        }
      }
    }
    return ink.isEmpty()
        ? new Rectangle2D.Double()
        : Boxes.around(ink, ViewBox.fit(bitmap.box(), box, "none"));
  }
}

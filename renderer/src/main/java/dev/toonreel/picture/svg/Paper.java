package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Picture;
import dev.toonreel.picture.drawing.Pixels;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Takes away the white that a figure was saved on, as in a JPEG. White inside its outline stays.
 */
public final class Paper {
  private static final int MEASURED_AT = 1024;

  /** No channel of paper is darker, with room for a JPEG's noise and a scan's grey. */
  private static final int PALE = 222;

  /** The share of the border that must be paper; feet may touch it. */
  private static final double AROUND = 0.8;

  private Paper() {}

  /** Returns a picture without its paper, if it is a figure with paper all round. */
  public static Optional<Artwork> removed(Artwork art) {
    Drawing drawing = art.root().drawing();
    Rectangle2D box = drawing.bounds();
    if (box.isEmpty() || drawing.moves() || !onPaper(rendered(drawing, 64))) {
      return Optional.empty();
    }
    Bitmap picture = rendered(drawing, MEASURED_AT);
    BitSet paper = flooded(picture);
    int width = picture.width();
    BufferedImage stencil = Bitmap.blank(width, picture.height());
    int[] pixels = Pixels.of(stencil);
    Rectangle ink = new Rectangle(0, 0, -1, -1);
    for (int i = paper.nextClearBit(0); i < pixels.length; i = paper.nextClearBit(i + 1)) {
      // The outermost pixels are part paper, and would show as a halo.
      if (beside(i, picture).noneMatch(paper::get)) {
        pixels[i] = -1;
        ink.add(i % width, i / width);
        ink.add(i % width + 1, i / width + 1);
      }
    }
    if (ink.isEmpty()) {
      return Optional.empty();
    }
    Rectangle2D figure = Boxes.around(ink, ViewBox.fit(picture.box(), box, "none"));
    Fill cover = Picture.over(box, Bitmap.of(stencil), new AffineTransform(), false);
    Mask mask = new Mask(new Drawing(List.of(new Fill(figure, cover.paint()))), false);
    return Optional.of(
        art.withRoot(
            new Group(
                List.of(),
                art.root().at(),
                false,
                figure,
                mask.on(drawing.marks()),
                List.of(),
                List.of())));
  }

  private static Bitmap rendered(Drawing drawing, int side) {
    Rectangle2D box = drawing.bounds();
    return Bitmap.render(box, side / Math.max(box.getWidth(), box.getHeight()), drawing::paint);
  }

  private static boolean onPaper(Bitmap picture) {
    return border(picture).filter(i -> isPale(picture.pixels()[i])).count()
        >= AROUND * border(picture).count();
  }

  /** Returns the pale pixels that can be reached from the border. */
  private static BitSet flooded(Bitmap picture) {
    BitSet paper = new BitSet();
    Deque<Integer> open = new ArrayDeque<>();
    IntConsumer reach =
        i -> {
          if (!paper.get(i) && isPale(picture.pixels()[i])) {
            paper.set(i);
            open.add(i);
          }
        };
    border(picture).forEach(reach);
    while (!open.isEmpty()) {
      beside(open.remove(), picture).forEach(reach);
    }
    return paper;
  }

  private static IntStream border(Bitmap picture) {
    return IntStream.range(0, picture.pixels().length)
        .filter(
            i ->
                i < picture.width()
                    || i >= picture.pixels().length - picture.width()
                    || (i + 1) % picture.width() < 2);
  }

  private static IntStream beside(int i, Bitmap picture) {
    return IntStream.of(i - 1, i + 1, i - picture.width(), i + picture.width())
        .filter(next -> next >= 0 && next < picture.pixels().length);
  }

  private static boolean isPale(int pixel) {
    return Math.min(pixel >> 16 & 255, Math.min(pixel >> 8 & 255, pixel & 255)) >= PALE;
  }
}

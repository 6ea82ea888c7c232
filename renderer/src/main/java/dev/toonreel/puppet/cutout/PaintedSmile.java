package dev.toonreel.puppet.cutout;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Oklab;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the line of a mouth where shapes cannot be told apart, as in a bitmap. */
final class PaintedSmile {
  /** Pixels along the longer side, and the fewest in a patch that is no speck. */
  private static final int ACROSS = 320;

  private static final int SPECK = 6;

  /** A picture with more dark patches is too busy to tell a face in. */
  private static final int MOST_PATCHES = 120;

  private static final double DARK = 0.5;

  /** Dark pixels that touch. */
  private record Patch(Rectangle box, int area) {
    /** A line fills little of its box, or is flat, unlike a nose. */
    boolean isLine() {
      return (area < 0.6 * box.width * box.height && box.height < 1.3 * box.width)
          || box.width > 2.5 * box.height;
    }
  }

  private PaintedSmile() {}

  /** Returns the box of the lowest dark line in the place of a mouth under a pair of eyes. */
  static Optional<Rectangle2D> in(Drawing figure) {
    Rectangle2D box = figure.solidBounds();
    if (box.isEmpty()) {
      return Optional.empty();
    }
    double pixel = Math.max(box.getWidth(), box.getHeight()) / ACROSS;
    List<Patch> patches = patches(Bitmap.render(box, 1 / pixel, figure::paint));
    if (patches.size() > MOST_PATCHES) {
      return Optional.empty();
    }
    // Patches come from the top down, so a face is found before two buttons and a pocket.
    return patches.stream()
        .flatMap(
            left ->
                patches.stream()
                    .filter(right -> areEyes(left, right))
                    .flatMap(right -> mouth(left.box, right.box, patches).stream()))
        .findFirst()
        .map(
            line ->
                new Rectangle2D.Double(
                    box.getX() + line.x * pixel,
                    box.getY() + line.y * pixel,
                    line.width * pixel,
                    line.height * pixel));
  }

  private static boolean areEyes(Patch left, Patch right) {
    double apart = right.box.getCenterX() - left.box.getCenterX();
    return apart > left.box.width
        && apart < 10 * left.box.width
        && Math.abs(left.box.getCenterY() - right.box.getCenterY()) < 0.2 * apart
        && Math.abs(left.area - right.area) < 0.4 * Math.max(left.area, right.area);
  }

  /** A line round another patch is a muzzle's outline. */
  private static Optional<Rectangle> mouth(Rectangle left, Rectangle right, List<Patch> patches) {
    double apart = right.getCenterX() - left.getCenterX();
    return patches.stream()
        .filter(Patch::isLine)
        .map(Patch::box)
        .filter(
            line ->
                Math.abs(line.getCenterX() - left.getCenterX() - apart / 2) < 0.25 * apart
                    && line.getCenterY() > left.getMaxY()
                    && line.getMaxY() < left.getCenterY() + 2 * apart
                    && line.width > 0.25 * apart
                    && line.width < 1.3 * apart
                    && patches.stream()
                        .noneMatch(other -> !other.box.equals(line) && line.contains(other.box)))
        .max(Comparator.comparingDouble(Rectangle::getMaxY));
  }

  private static List<Patch> patches(Bitmap picture) {
    int width = picture.width();
    int[] pixels = picture.pixels();
    BitSet dark = new BitSet();
    for (int i = 0; i < pixels.length; i++) {
      dark.set(i, pixels[i] >>> 24 > 200 && Oklab.of(new Color(pixels[i])).lightness() < DARK);
    }
    List<Patch> patches = new ArrayList<>();
    for (int first = dark.nextSetBit(0); first >= 0; first = dark.nextSetBit(first)) {
      dark.clear(first);
      List<Integer> found = new ArrayList<>(List.of(first));
      Rectangle box = new Rectangle(first % width, first / width, 1, 1);
      for (int i = 0; i < found.size(); i++) {
        int at = found.get(i);
        box.add(new Rectangle(at % width, at / width, 1, 1));
        for (int step :
            new int[] {-1, 1, -width - 1, -width, 1 - width, width - 1, width, width + 1}) {
          if (at + step >= 0 && dark.get(at + step)) {
            dark.clear(at + step);
            found.add(at + step);
          }
        }
      }
      if (found.size() >= SPECK) {
        patches.add(new Patch(box, found.size()));
      }
    }
    return patches;
  }
}

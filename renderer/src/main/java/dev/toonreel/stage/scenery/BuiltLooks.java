package dev.toonreel.stage.scenery;

import dev.toonreel.picture.drawing.Sketch;
import java.awt.geom.Line2D;
import java.util.List;

/** Solids of wood and metal, and crates. */
final class BuiltLooks {
  /** Thinner than this, a crate is a plank. */
  static final double SMALLEST_CRATE = 56;

  private static final int INK = Sketch.INK.getRGB();

  private BuiltLooks() {}

  /** Nailed planks; in a tall wall they stand upright under a rail. */
  static void wood(Slab slab) {
    slab.ground(0x7d4f36);
    if (slab.height > 1.5 * slab.width && slab.height > 90) {
      int columns = Slab.parts(slab.width, 44);
      double width = slab.width / columns;
      for (int i = 0; i < columns; i++) {
        upright(slab, slab.left + i * width + 1.5, width - 3);
      }
      slab.band(slab.top, slab.top + 31, 0x7d4f36);
      plank(slab, slab.left, slab.top, slab.width, 28, 0xe6b277);
      return;
    }
    int rows = Slab.parts(slab.height, 40);
    int planks = Slab.parts(slab.width, 280);
    double height = slab.height / rows;
    double width = slab.width / planks;
    for (int row = 0; row < rows; row++) {
      int stagger = planks > 1 ? row % 2 : 0;
      for (int i = 0; i < planks + stagger; i++) {
        double from = Math.max(0, (i - 0.5 * stagger) * width);
        double to = Math.min(slab.width, (i + 1 - 0.5 * stagger) * width);
        int color = row == 0 ? 0xe6b277 : slab.oneOf(0xd39a60, 0xcb9058, 0xdaa368);
        plank(
            slab,
            slab.left + from + 1.5,
            slab.top + row * height + 1.5,
            to - from - 3,
            height - 3,
            color);
      }
    }
  }

  private static void plank(Slab slab, double x, double y, double width, double height, int rgb) {
    slab.block(x, y, width, height, 3, 0xb87d4b);
    slab.block(x, y, width, height * 0.8, 3, rgb);
    if (height > 16 && width > 44) {
      slab.dot(x + 14, y + height * 0.45, 3, 0x6b4434);
      slab.dot(x + width - 14, y + height * 0.45, 3, 0x6b4434);
      for (double at = 30; at + 90 < width; at += slab.between(70, 110)) {
        slab.block(
            x + at, y + height * slab.between(0.22, 0.58), slab.between(28, 60), 3, 1.5, 0xb87d4b);
      }
    }
  }

  private static void upright(Slab slab, double x, double width) {
    slab.block(x, slab.top, width, slab.height, 0, 0xb87d4b);
    slab.block(x, slab.top, width * 0.8, slab.height, 0, slab.oneOf(0xd39a60, 0xcb9058, 0xdaa368));
    for (double y = slab.top + slab.between(44, 90);
        y + 90 < slab.bottom;
        y += slab.between(80, 150)) {
      slab.block(x + width * slab.between(0.2, 0.55), y, 3, slab.between(28, 60), 1.5, 0xb87d4b);
    }
    slab.dot(x + width * 0.45, slab.bottom - 16, 3, 0x6b4434);
  }

  /** Riveted panels, under a striped edge. */
  static void metal(Slab slab) {
    double edge = Math.min(20, slab.height * 0.45);
    slab.ground(0x55617f);
    int rows = Slab.parts(slab.height - edge, 104);
    int columns = Slab.parts(slab.width, 136);
    double width = slab.width / columns;
    double height = (slab.height - edge) / rows;
    for (int row = 0; row < rows; row++) {
      for (int i = 0; i < columns; i++) {
        panel(
            slab,
            slab.left + i * width + 2,
            slab.top + edge + row * height + 2,
            width - 4,
            height - 4);
      }
    }
    slab.band(slab.top, slab.top + edge, 0xffcf52);
    for (double x = slab.left + 8; x < slab.right + edge; x += 44) {
      slab.fill(
          Sketch.polygon(
              x,
              slab.top,
              x + 20,
              slab.top,
              x + 20 - edge,
              slab.top + edge,
              x - edge,
              slab.top + edge),
          0x55506b);
    }
    slab.band(slab.top + edge - 1, slab.top + edge * 1.12, INK);
  }

  private static void panel(Slab slab, double x, double y, double width, double height) {
    slab.block(x, y, width, height, 5, 0x8797b5);
    slab.block(x, y, width, height - Math.min(7, height / 4), 5, slab.oneOf(0xa9b9d2, 0xb3c2d9));
    if (width < 40 || height < 16) {
      return;
    }
    for (double down : height < 50 ? List.of(height * 0.42) : List.of(13.0, height - 19)) {
      for (double across : List.of(13.0, width - 13)) {
        slab.dot(x + across, y + down + 1.5, 3.8, 0x697796);
        slab.dot(x + across, y + down, 3.2, 0xe6edf7);
      }
    }
    double kind = slab.between(0, 1);
    if (width > 80 && height > 64 && kind < 0.3) {
      for (int i = -1; i <= 1; i++) {
        slab.block(x + width / 2 - 22, y + height / 2 - 6 + i * 11, 44, 5, 2.5, 0x697796);
      }
    } else if (width > 80 && height > 64 && kind < 0.5) {
      slab.dot(x + width / 2, y + height / 2 - 3, 13, 0x697796);
      slab.dot(x + width / 2, y + height / 2 - 3, 9, 0x7fe6dc);
    }
  }

  /** One braced crate, like the prop. */
  static void crate(Slab slab) {
    double beam = Math.min(34, 0.17 * Math.min(slab.width, slab.height));
    double line = Math.min(4, beam / 4);
    double left = slab.left + beam;
    double right = slab.right - beam;
    double top = slab.top + beam;
    double bottom = slab.bottom - beam;
    slab.ground(0xcf9157);
    slab.band(top, top + beam * 0.4, 0xb57543);
    int boards = Slab.parts(right - left, 42);
    for (int i = 1; i < boards; i++) {
      slab.block(left + i * (right - left) / boards - 1.5, top, 3, bottom - top, 0, 0x7d4f36);
    }
    Line2D brace = new Line2D.Double(left, bottom, right, top);
    slab.fill(Sketch.stroked(brace, beam + line), INK);
    slab.fill(Sketch.stroked(brace, beam - line), 0xedb673);
    for (double x : List.of(slab.left, right)) {
      slab.block(x - line / 2, top, beam + line, bottom - top, 0, INK);
      slab.block(x + line / 2, top, beam - line, bottom - top, 0, 0xe6ab68);
    }
    for (double y : List.of(slab.top, bottom)) {
      slab.band(y - line / 2, y + beam + line / 2, INK);
      slab.band(y + line / 2, y + beam - line / 2, 0xedb673);
      slab.block(
          slab.left + slab.width * slab.between(0.25, 0.5),
          y + beam * 0.42,
          slab.width * 0.22,
          line * 0.8,
          2,
          0xcf9157);
      slab.dot(slab.left + beam * 0.6, y + beam / 2, line * 0.8, INK);
      slab.dot(slab.right - beam * 0.6, y + beam / 2, line * 0.8, INK);
    }
  }
}

package dev.toonreel.stage.scenery;

import dev.toonreel.picture.drawing.Sketch;
import java.awt.Shape;
import java.awt.geom.Point2D;

/** Solids of earth, sand and stone. */
final class NaturalLooks {
  private NaturalLooks() {}

  /** Soil with pebbles, under turf. */
  static void earth(Slab slab) {
    double turf = Math.min(24, slab.height * 0.36);
    slab.ground(0xc08a5e);
    if (slab.height > 150) {
      slab.fill(slab.below(slab.top + slab.height * 0.5, 8, 260), 0xb57e55);
    }
    slab.fill(
        slab.below(
            slab.bottom - Math.min(44, slab.height * 0.22), Math.min(6, slab.height / 20), 190),
        0xa56f4b);
    for (Point2D at : slab.scatter(slab.top + 2 * turf + 6, 76)) {
      double size = slab.between(5, 12);
      slab.fill(Sketch.oval(at.getX(), at.getY() + 2.5, size, size * 0.68), 0x935f41);
      slab.fill(
          Sketch.oval(at.getX(), at.getY(), size, size * 0.68),
          slab.oneOf(0xdcae80, 0xd2a074, 0xcdb9a6));
    }
    Shape grass = slab.fringe(slab.top + turf, turf * 0.55, 44);
    slab.fill(Sketch.lowered(grass, turf * 0.36), 0x9a6646);
    slab.fill(Sketch.lowered(grass, turf * 0.14), 0x4f9a48);
    slab.fill(grass, 0x76c457);
    slab.band(slab.top, slab.top + turf * 0.5, 0x9bdb6e);
  }

  /** Layered sandstone, under loose sand. */
  static void sand(Slab slab) {
    double drift = Math.min(20, slab.height * 0.36);
    int[] layers = {0xe3ad6c, 0xedc083, 0xd99f62, 0xe8b778};
    slab.ground(0xedc083);
    int layer = 0;
    for (double y = slab.top + Math.min(62, slab.height * 0.74);
        y < slab.bottom - 3;
        y += slab.between(30, 52)) {
      slab.fill(slab.below(y, Math.min(5, slab.height / 20), 230), layers[layer++ % layers.length]);
    }
    for (Point2D at : slab.scatter(slab.top + 2 * drift + 6, 84)) {
      int grain = slab.oneOf(0xc88c52, 0xc88c52, 0xfbe9c0);
      slab.dot(at.getX(), at.getY(), slab.between(2.5, 4.5), grain);
      slab.dot(at.getX() + slab.between(8, 12), at.getY() + slab.between(-7, 7), 2, grain);
    }
    Shape loose = slab.fringe(slab.top + drift, drift * 0.45, 78);
    slab.fill(Sketch.lowered(loose, drift * 0.25), 0xd59d5e);
    slab.fill(loose, 0xfae3a4);
    slab.band(slab.top, slab.top + drift * 0.5, 0xfff2c9);
  }

  /** Courses of dressed blocks, under a pale coping. */
  static void stone(Slab slab) {
    double coping = slab.height < 56 ? slab.height : 28;
    slab.ground(0x77738c);
    int rows = coping < slab.height ? Slab.parts(slab.height - coping, 48) : 0;
    for (int row = 0; row < rows; row++) {
      double height = (slab.height - coping) / rows;
      course(
          slab,
          slab.top + coping + row * height,
          height,
          Slab.parts(slab.width, 96),
          row % 2 == 0,
          0xaaa7bd,
          0xb5b2c6,
          0xa09db5);
    }
    course(slab, slab.top, coping, Slab.parts(slab.width, 130), false, 0xd3d0de, 0xcbc8d9);
  }

  private static void course(
      Slab slab, double y, double height, int blocks, boolean staggered, int... colors) {
    double width = slab.width / blocks;
    for (int i = 0; i < (staggered ? blocks + 1 : blocks); i++) {
      double x = slab.left + (staggered ? i - 0.5 : i) * width + 2;
      slab.block(x, y + 2, width - 4, height - 4, 7, 0x928fa8);
      slab.block(x, y + 2, width - 4, (height - 4) * 0.82, 7, slab.oneOf(colors));
      if (height > 24 && slab.between(0, 1) < 0.55) {
        slab.block(x + 9, y + 9, width * slab.between(0.15, 0.35), 4, 2, 0xe2e0ea);
      }
    }
  }
}

package dev.toonreel.render;

import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;

/**
 * The bounds of level 6.2, the last row of table A-1 in ITU-T H.264. x264 encodes past them all the
 * same.
 */
final class H264Level {
  private static final int BLOCK_SIDE = 16;
  private static final long BLOCKS_A_FRAME = 139_264;
  private static final long BLOCKS_A_SECOND = 16_711_680;

  private H264Level() {}

  static boolean holds(Size size, FrameRate rate) {
    long blocks = blocks(size.width()) * blocks(size.height());
    return blocks <= BLOCKS_A_FRAME && blocks * rate.perSecond() <= BLOCKS_A_SECOND;
  }

  private static long blocks(int pixels) {
    return ((long) pixels + BLOCK_SIDE - 1) / BLOCK_SIDE;
  }
}

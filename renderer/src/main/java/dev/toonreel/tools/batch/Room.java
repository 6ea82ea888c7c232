package dev.toonreel.tools.batch;

import dev.toonreel.source.Size;
import java.util.concurrent.Semaphore;

/** Lets as many clips render side by side as fit in memory, and always one. */
final class Room {
  /** A generous reckoning of one render: its pictures, backdrops and the encoder's own frames. */
  private static final int MEGABYTES_A_CLIP = 32;

  private static final int BYTES_A_PIXEL = 160;

  private final int megabytes;
  private final Semaphore free;

  Room(long bytes) {
    megabytes = (int) Math.max(1, Math.min(Integer.MAX_VALUE, bytes >> 20));
    free = new Semaphore(megabytes, true);
  }

  /** Returns how many clips of a size fit at once. */
  int fitting(Size size) {
    return megabytes / need(size);
  }

  void enter(Size size) throws InterruptedException {
    free.acquire(need(size));
  }

  void leave(Size size) {
    free.release(need(size));
  }

  private int need(Size size) {
    return (int)
        Math.min(
            megabytes,
            MEGABYTES_A_CLIP + (((long) size.width() * size.height() * BYTES_A_PIXEL) >> 20));
  }
}

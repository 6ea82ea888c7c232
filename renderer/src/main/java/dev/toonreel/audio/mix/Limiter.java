package dev.toonreel.audio.mix;

import dev.toonreel.media.AudioSource;
import dev.toonreel.time.SmoothStep;

/**
 * Turns a sound down around whatever would clip, and leaves the rest untouched. It looks ahead and
 * behind on a fixed grid in place of keeping state, so that it sounds the same from any start.
 */
final class Limiter implements AudioSource {
  private static final int CELL_FRAMES = RATE / 200;

  /** A page's cells. A peak reaches no further than this, so only into the pages beside it. */
  private static final int CELLS = 20;

  private static final int PAGE_FRAMES = CELLS * CELL_FRAMES;
  private static final int ATTACK_CELLS = 2;

  /** As long as half a wave of deep bass, so that the gain does not follow the wave. */
  private static final int HOLD_CELLS = 3;

  private static final double CEILING = 0.98;

  private final AudioSource unlimited;
  private final Page[] pages = {new Page(), new Page(), new Page()};
  private final float[] limited = new float[2 * PAGE_FRAMES];
  private long limitedNumber = Long.MIN_VALUE;

  private static final class Page {
    final float[] samples = new float[2 * PAGE_FRAMES];

    /** The share of its level that each cell must lose. */
    final double[] excess = new double[CELLS];

    long number = Long.MIN_VALUE;
  }

  Limiter(AudioSource unlimited) {
    this.unlimited = unlimited;
  }

  @Override
  public void read(long firstFrame, float[] interleavedStereo) {
    int frames = interleavedStereo.length / 2;
    for (int done = 0; done < frames; ) {
      long number = Math.floorDiv(firstFrame + done, PAGE_FRAMES);
      int offset = Math.floorMod(firstFrame + done, PAGE_FRAMES);
      int count = Math.min(frames - done, PAGE_FRAMES - offset);
      if (number != limitedNumber) {
        limit(number);
      }
      System.arraycopy(limited, 2 * offset, interleavedStereo, 2 * done, 2 * count);
      done += count;
    }
  }

  private void limit(long number) {
    double[] excess = new double[3 * CELLS];
    for (int i = 0; i < 3; i++) {
      System.arraycopy(page(number - 1 + i).excess, 0, excess, i * CELLS, CELLS);
    }
    float[] samples = page(number).samples;
    System.arraycopy(samples, 0, limited, 0, limited.length);
    for (int cell = 0; cell < CELLS; cell++) {
      double from = gainBefore(CELLS + cell, excess);
      double to = gainBefore(CELLS + cell + 1, excess);
      if (from < 1 || to < 1) {
        turnDown(cell, from, (to - from) / CELL_FRAMES);
      }
    }
    limitedNumber = number;
  }

  private void turnDown(int cell, double from, double slope) {
    for (int frame = 0; frame < CELL_FRAMES; frame++) {
      int i = 2 * (cell * CELL_FRAMES + frame);
      float gain = (float) (from + slope * frame);
      limited[i] *= gain;
      limited[i + 1] *= gain;
    }
  }

  /** Returns the gain at a cell's start, which is low enough for the cells on both sides. */
  private static double gainBefore(int cell, double[] excess) {
    double loss = 0;
    for (int ahead = 0; ahead < ATTACK_CELLS; ahead++) {
      loss = Math.max(loss, excess[cell + ahead] * (ATTACK_CELLS - ahead) / ATTACK_CELLS);
    }
    for (int behind = 1; behind <= CELLS; behind++) {
      double left = SmoothStep.at((double) (CELLS - behind) / (CELLS - HOLD_CELLS));
      loss = Math.max(loss, excess[cell - behind] * left);
    }
    return 1 - loss;
  }

  private Page page(long number) {
    Page page = pages[Math.floorMod(number, pages.length)];
    if (page.number != number) {
      unlimited.read(number * PAGE_FRAMES, page.samples);
      for (int cell = 0; cell < CELLS; cell++) {
        float peak = 0;
        for (int i = 2 * cell * CELL_FRAMES; i < 2 * (cell + 1) * CELL_FRAMES; i++) {
          float size = Math.abs(page.samples[i]);
          peak = size > peak ? size : peak;
        }
        page.excess[cell] = peak > 1 ? 1 - CEILING / peak : 0;
      }
      page.number = number;
    }
    return page;
  }
}

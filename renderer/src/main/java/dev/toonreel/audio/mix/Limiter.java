package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.LoudnessMeter;
import dev.toonreel.media.AudioSource;
import dev.toonreel.time.SmoothStep;
import java.util.function.IntToDoubleFunction;

/**
 * Turns a sound down around whatever would pass a ceiling, and leaves the rest untouched. It looks
 * ahead and behind on a fixed grid in place of keeping state, so that it sounds the same from any
 * start.
 */
final class Limiter implements AudioSource {
  private static final int CELL_FRAMES = LoudnessMeter.CELL_FRAMES;

  /** A page's cells. A peak reaches no further than this, so only into the pages beside it. */
  private static final int CELLS = 20;

  private static final int PAGE_FRAMES = CELLS * CELL_FRAMES;
  private static final int ATTACK_CELLS = 2;

  /** As long as half a wave of deep bass, so that the gain does not follow the wave. */
  private static final int HOLD_CELLS = 3;

  private final AudioSource unlimited;
  private final float gain;
  private final Ceiling ceiling;
  private final Page[] pages = {new Page(), new Page(), new Page()};
  private final float[] limited = new float[2 * PAGE_FRAMES];
  private long limitedNumber = Long.MIN_VALUE;

  private static final class Page {
    /** With a margin on each side, for the peaks at its edges. */
    final float[] samples = new float[2 * (PAGE_FRAMES + 2 * Ceiling.REACH)];

    /** The share of its level that each cell must lose. */
    final double[] excess = new double[CELLS];

    long number = Long.MIN_VALUE;
  }

  /** Limits a sound after multiplying it by a gain. */
  Limiter(AudioSource unlimited, double gain, Ceiling ceiling) {
    this.unlimited = unlimited;
    this.gain = (float) gain;
    this.ceiling = ceiling;
  }

  /** Returns about what each cell of a measured sound would be multiplied by in all. */
  static IntToDoubleFunction foresee(LoudnessMeter sound, double gain, Ceiling ceiling) {
    double[] excess = new double[CELLS + sound.cells() + CELLS];
    for (int cell = 0; cell < sound.cells(); cell++) {
      excess[CELLS + cell] = ceiling.excess(gain * sound.peak(cell));
    }
    return cell -> gain * gainBefore(CELLS + cell, excess);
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
    System.arraycopy(samples, 2 * Ceiling.REACH, limited, 0, limited.length);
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
      float share = (float) (from + slope * frame);
      limited[i] *= share;
      limited[i + 1] *= share;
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
      unlimited.read(number * PAGE_FRAMES - Ceiling.REACH, page.samples);
      for (int i = 0; i < page.samples.length; i++) {
        page.samples[i] *= gain;
      }
      for (int cell = 0; cell < CELLS; cell++) {
        page.excess[cell] =
            ceiling.excess(
                ceiling.peak(page.samples, Ceiling.REACH + cell * CELL_FRAMES, CELL_FRAMES));
      }
      page.number = number;
    }
    return page;
  }
}

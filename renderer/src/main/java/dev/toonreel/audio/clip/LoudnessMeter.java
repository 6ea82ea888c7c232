package dev.toonreel.audio.clip;

import dev.toonreel.media.AudioSource;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Measures loudness in LUFS by ITU-R BS.1770. Unlike FFmpeg's meter it keeps each short cell's
 * power and peak, so one pass also tells how loud the sound would be through a limiter at any gain.
 */
public final class LoudnessMeter {
  /** The level that speech is brought to, and that effects and music are made to go with. */
  public static final double SPEECH = -20;

  public static final int CELL_FRAMES = AudioSource.RATE / 200;

  /** The standard's blocks last 400 ms, and one starts every 100 ms. */
  private static final int HOP_CELLS = 20;

  private static final int BLOCK_HOPS = 4;
  private static final double OFFSET = -0.691;
  private static final double SILENCE = -70;
  private static final double RELATIVE_GATE = 0.1;

  /** Keeps the filters off the tiny numbers that silence decays to, which are slow. */
  private static final double FLOOR = 1e-15;

  private final Weighting left = new Weighting();
  private final Weighting right = new Weighting();
  private float[] powers = new float[1024];
  private float[] peaks = new float[powers.length];
  private long frames;

  /** The K-weighting at 48 kHz: a shelf for the head, then a high-pass. */
  private static final class Weighting {
    private double shelf1;
    private double shelf2;
    private double pass1;
    private double pass2;

    double squared(double sample) {
      double shelved = 1.53512485958697 * sample + shelf1 + FLOOR;
      shelf1 = -2.69169618940638 * sample + 1.69065929318241 * shelved + shelf2;
      shelf2 = 1.19839281085285 * sample - 0.73248077421585 * shelved;
      double passed = shelved + pass1 + FLOOR;
      pass1 = -2 * shelved + 1.99004745483398 * passed + pass2;
      pass2 = shelved - 0.99007225036621 * passed;
      return passed * passed;
    }
  }

  public static LoudnessMeter of(float[] stereo) {
    LoudnessMeter meter = new LoudnessMeter();
    meter.add(stereo, stereo.length / 2);
    return meter;
  }

  /** Returns the factor that takes a sound from one loudness to another; 1 for silence. */
  public static double gain(double from, double to) {
    return Double.isFinite(from) ? StrictMath.pow(10, (to - from) / 20) : 1;
  }

  /** Takes the next frames of the sound. */
  public void add(float[] stereo, int count) {
    for (int done = 0; done < count; ) {
      int cell = (int) (frames / CELL_FRAMES);
      int part = Math.min(count - done, CELL_FRAMES - (int) (frames % CELL_FRAMES));
      if (cell == powers.length) {
        powers = Arrays.copyOf(powers, 2 * cell);
        peaks = Arrays.copyOf(peaks, 2 * cell);
      }
      addToCell(cell, stereo, 2 * done, 2 * (done + part));
      done += part;
      frames += part;
    }
  }

  private void addToCell(int cell, float[] stereo, int from, int to) {
    double power = 0;
    float peak = peaks[cell];
    for (int i = from; i < to; i += 2) {
      power += left.squared(stereo[i]) + right.squared(stereo[i + 1]);
      peak = Math.abs(stereo[i]) > peak ? Math.abs(stereo[i]) : peak;
      peak = Math.abs(stereo[i + 1]) > peak ? Math.abs(stereo[i + 1]) : peak;
    }
    powers[cell] += (float) (power / CELL_FRAMES);
    peaks[cell] = peak;
  }

  public int cells() {
    return (int) ((frames + CELL_FRAMES - 1) / CELL_FRAMES);
  }

  /** Returns the size of a cell's largest sample. */
  public double peak(int cell) {
    return peaks[cell];
  }

  public double peak() {
    return IntStream.range(0, cells()).mapToDouble(this::peak).max().orElse(0);
  }

  /** Returns the loudness of the loudest 400 ms. */
  public double loudest() {
    return lufs(Arrays.stream(blocks(cell -> 1)).max().orElse(0));
  }

  /** Returns the loudness of the whole, less its pauses; minus infinity if it is silent. */
  public double integrated() {
    return integrated(cell -> 1);
  }

  /** Returns the loudness that the whole would have with a gain on each cell. */
  public double integrated(IntToDoubleFunction gain) {
    double[] heard = Arrays.stream(blocks(gain)).filter(power -> lufs(power) > SILENCE).toArray();
    double gate = RELATIVE_GATE * Arrays.stream(heard).average().orElse(0);
    return lufs(Arrays.stream(heard).filter(power -> power > gate).average().orElse(0));
  }

  /** A sound that is shorter than a block counts as one, with silence after it. */
  private double[] blocks(IntToDoubleFunction gain) {
    double[] hops = new double[Math.max(BLOCK_HOPS, cells() / HOP_CELLS)];
    for (int cell = 0; cell < Math.min(cells(), hops.length * HOP_CELLS); cell++) {
      double factor = gain.applyAsDouble(cell);
      hops[cell / HOP_CELLS] += powers[cell] * factor * factor / (HOP_CELLS * BLOCK_HOPS);
    }
    return IntStream.rangeClosed(0, hops.length - BLOCK_HOPS)
        .mapToDouble(first -> Arrays.stream(hops, first, first + BLOCK_HOPS).sum())
        .toArray();
  }

  private static double lufs(double power) {
    return OFFSET + 10 * StrictMath.log10(power);
  }
}

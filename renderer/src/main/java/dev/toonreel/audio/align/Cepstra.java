package dev.toonreel.audio.align;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Fourier;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.SampleStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A recording as the model was trained to hear it: thirteen mel-cepstral coefficients every 10 ms,
 * less their means. The figures are those of the model's {@code feat.params}.
 */
final class Cepstra {
  static final int COEFFICIENTS = 13;
  static final double STEP = 0.01;

  private static final int HOP = AudioSource.RATE / 100;
  private static final int WINDOW = (int) (0.025625 * AudioSource.RATE);
  private static final int SIZE = 2048;

  /** The model's samples are at 16 kHz, so its one step of pre-emphasis is several of ours. */
  private static final int LAG = AudioSource.RATE / 16_000;

  private static final int FILTERS = 25;
  private static final double LOWEST = 130;
  private static final double HIGHEST = 6800;
  private static final double LIFTER = 22;

  /** Natural logarithms of power under the loud frames: where silence starts, and its floor. */
  private static final double QUIET = 9;

  private static final double FLOOR = 16;

  /** The logarithms of each frame's filters, and in the end its coefficients. */
  private final List<float[]> frames = new ArrayList<>();

  private final BitSet quiet = new BitSet();

  Cepstra(Clip clip) throws IOException {
    try (SampleStream stream = clip.open()) {
      listen(stream);
    }
    double[] levels = frames.stream().mapToDouble(Cepstra::level).toArray();
    double loud =
        Arrays.stream(levels)
            .sorted()
            .skip(levels.length - 1 - Math.min(levels.length / 20, 300))
            .findFirst()
            .orElseThrow();
    double[][] basis = basis();
    double[] mean = new double[COEFFICIENTS];
    for (int t = 0; t < levels.length; t++) {
      quiet.set(t, levels[t] < loud - QUIET);
      frames.set(t, cepstrum(frames.get(t), basis, loud - FLOOR));
      for (int c = 0; c < COEFFICIENTS && !quiet.get(t); c++) {
        mean[c] += frames.get(t)[c];
      }
    }
    int heard = levels.length - quiet.cardinality();
    for (float[] frame : frames) {
      for (int c = 0; c < COEFFICIENTS; c++) {
        frame[c] -= (float) (mean[c] / heard);
      }
    }
  }

  int count() {
    return frames.size();
  }

  boolean isQuiet(int frame) {
    return quiet.get(frame);
  }

  /** Returns a frame's coefficients, their speeds and their accelerations. */
  float[][] streams(int t) {
    float[][] streams = {at(t), new float[COEFFICIENTS], new float[COEFFICIENTS]};
    for (int c = 0; c < COEFFICIENTS; c++) {
      streams[1][c] = at(t + 2)[c] - at(t - 2)[c];
      streams[2][c] = at(t + 3)[c] - at(t - 1)[c] - at(t + 1)[c] + at(t - 3)[c];
    }
    return streams;
  }

  private float[] at(int t) {
    return frames.get(Math.max(0, Math.min(frames.size() - 1, t)));
  }

  /** Each window is centred on its frame. */
  private void listen(SampleStream stream) throws IOException {
    Fourier fourier = new Fourier(SIZE);
    double[] hamming =
        IntStream.range(0, WINDOW)
            .mapToDouble(i -> 0.54 - 0.46 * Math.cos(2 * Math.PI * i / (WINDOW - 1)))
            .toArray();
    double[] edges =
        IntStream.range(0, FILTERS + 2)
            .mapToDouble(
                i ->
                    ((LOWEST + 700)
                                * Math.pow((HIGHEST + 700) / (LOWEST + 700), i / (FILTERS + 1.0))
                            - 700)
                        * SIZE
                        / AudioSource.RATE)
            .toArray();
    float[] recent = new float[WINDOW + LAG];
    float[] real = new float[SIZE];
    float[] imaginary = new float[SIZE];
    shiftIn(stream, recent, (WINDOW - HOP) / 2);
    for (boolean more = true; more; ) {
      more = shiftIn(stream, recent, HOP);
      Arrays.fill(real, 0);
      Arrays.fill(imaginary, 0);
      for (int i = 0; i < WINDOW; i++) {
        real[i] = (float) (hamming[i] * (recent[i + LAG] - 0.97 * recent[i]));
      }
      fourier.transform(real, imaginary);
      frames.add(filtered(real, imaginary, edges));
    }
  }

  private static boolean shiftIn(SampleStream stream, float[] recent, int count)
      throws IOException {
    float[] stereo = new float[2 * count];
    int read = stream.read(stereo);
    System.arraycopy(recent, count, recent, 0, recent.length - count);
    for (int i = 0; i < count; i++) {
      recent[recent.length - count + i] = stereo[2 * i] + stereo[2 * i + 1];
    }
    return read == count;
  }

  private static float[] filtered(float[] real, float[] imaginary, double[] edges) {
    float[] logs = new float[FILTERS];
    for (int f = 0; f < FILTERS; f++) {
      double power = 1e-12;
      for (int k = (int) edges[f] + 1; k < edges[f + 2]; k++) {
        double weight =
            Math.min(
                (k - edges[f]) / (edges[f + 1] - edges[f]),
                (edges[f + 2] - k) / (edges[f + 2] - edges[f + 1]));
        power +=
            weight * (real[k] * real[k] + imaginary[k] * imaginary[k]) / (edges[f + 2] - edges[f]);
      }
      logs[f] = (float) Math.log(power);
    }
    return logs;
  }

  private static double level(float[] logs) {
    float highest = logs[0];
    for (float log : logs) {
      highest = Math.max(highest, log);
    }
    return highest;
  }

  private static double[][] basis() {
    double[][] basis = new double[COEFFICIENTS][FILTERS];
    for (int c = 0; c < COEFFICIENTS; c++) {
      double scale =
          Math.sqrt((c == 0 ? 1.0 : 2.0) / FILTERS)
              * (1 + LIFTER / 2 * Math.sin(Math.PI * c / LIFTER));
      for (int f = 0; f < FILTERS; f++) {
        basis[c][f] = scale * Math.cos(Math.PI * c * (f + 0.5) / FILTERS);
      }
    }
    return basis;
  }

  private static float[] cepstrum(float[] logs, double[][] basis, double floor) {
    float[] cepstrum = new float[COEFFICIENTS];
    for (int c = 0; c < COEFFICIENTS; c++) {
      for (int f = 0; f < FILTERS; f++) {
        cepstrum[c] += (float) (basis[c][f] * Math.max(floor, logs[f]));
      }
    }
    return cepstrum;
  }
}

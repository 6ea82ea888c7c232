package dev.toonreel.audio.talker;

/**
 * The likeliest smooth track through a row of models, each of which has a mean and a variance for a
 * value, for its speed and for its acceleration (Tokuda et al., ICASSP 2000).
 */
final class Trajectory {
  /** How the value, the speed and the acceleration follow from three frames in a row. */
  private static final double[][] WINDOWS = {{0, 1, 0}, {-0.5, 0, 0.5}, {1, -2, 1}};

  private Trajectory() {}

  /**
   * Returns one value a frame.
   *
   * @param at where in each model the value's mean stands
   * @param stride how far on its speed's does
   */
  static float[] of(float[][] models, int at, int stride) {
    int frames = models.length;
    // The upper half of a symmetric band matrix, three entries a row.
    double[] band = new double[3 * frames];
    double[] right = new double[frames];
    for (int t = 0; t < frames; t++) {
      double precision = 1 / models[t][at + 1];
      band[3 * t] += precision;
      right[t] += precision * models[t][at];
      for (int order = 1; order < WINDOWS.length && t > 0 && t + 1 < frames; order++) {
        double[] window = WINDOWS[order];
        precision = 1 / models[t][at + order * stride + 1];
        for (int i = 0; i < 3; i++) {
          right[t - 1 + i] += precision * window[i] * models[t][at + order * stride];
          for (int j = i; j < 3; j++) {
            band[3 * (t - 1 + i) + j - i] += precision * window[i] * window[j];
          }
        }
      }
    }
    return solve(band, right);
  }

  private static float[] solve(double[] band, double[] right) {
    int frames = right.length;
    for (int t = 0; t < frames; t++) {
      for (int i = 1; i < 3 && t + i < frames; i++) {
        double share = band[3 * t + i] / band[3 * t];
        right[t + i] -= share * right[t];
        for (int j = i; j < 3; j++) {
          band[3 * (t + i) + j - i] -= share * band[3 * t + j];
        }
      }
    }
    float[] track = new float[frames];
    for (int t = frames - 1; t >= 0; t--) {
      for (int i = 1; i < 3 && t + i < frames; i++) {
        right[t] -= band[3 * t + i] * right[t + i];
      }
      right[t] /= band[3 * t];
      track[t] = (float) right[t];
    }
    return track;
  }
}

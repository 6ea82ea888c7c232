package dev.toonreel.audio.align;

import dev.toonreel.audio.english.SpeechData;
import dev.toonreel.audio.lips.Phone;
import dev.toonreel.source.Reclaimable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * How well a frame fits each of the three states of each sound. A sound has its own Gaussians for
 * each stream, which its states weigh differently. Sphinx's models for sounds in context are left
 * out.
 */
final class AcousticModel {
  static final int STATES_A_SOUND = 3;

  /** Two kinds of noise, and then the sounds in the order of {@link Phone}. */
  private static final int NOISES = 2;

  private static final int SOUNDS = 42;
  static final int STATES = SOUNDS * STATES_A_SOUND;

  private static final int STREAMS = 3;
  private static final int GAUSSIANS = 128;
  private static final int VALUES = SOUNDS * STREAMS * GAUSSIANS * Cepstra.COEFFICIENTS;
  private static final int TIED_STATES = 5126;
  private static final float LEAST_VARIANCE = 1e-4f;

  /** A weight is a byte that counts so many nats. */
  private static final double WEIGHT_UNIT = 1024 * Math.log(1.0001);

  /** A Gaussian this many nats under its sound's best adds nothing. */
  private static final float NEGLIGIBLE = 4;

  static final Reclaimable<AcousticModel> SHARED = new Reclaimable<>(AcousticModel::new);

  private final float[] means = floats("means");
  private final float[] halfPrecisions = floats("variances");
  private final float[] heights = new float[SOUNDS * STREAMS * GAUSSIANS];

  /** By stream, Gaussian and state. */
  private final float[] weights = new float[STREAMS * GAUSSIANS * STATES];

  private AcousticModel() {
    for (int i = 0; i < VALUES; i++) {
      float variance = Math.max(LEAST_VARIANCE, halfPrecisions[i]);
      heights[i / Cepstra.COEFFICIENTS] -= (float) Math.log(variance) / 2;
      halfPrecisions[i] = 1 / (2 * variance);
    }
    byte[] file = SpeechData.bytes("sendump");
    int start = file.length - STREAMS * GAUSSIANS * TIED_STATES;
    for (int i = 0; i < weights.length; i++) {
      weights[i] =
          (float)
              Math.exp(
                  -WEIGHT_UNIT
                      * Byte.toUnsignedInt(file[start + i / STATES * TIED_STATES + i % STATES]));
    }
  }

  /** The values come last in their file, but for a checksum. */
  private static float[] floats(String name) {
    ByteBuffer file = ByteBuffer.wrap(SpeechData.bytes(name)).order(ByteOrder.LITTLE_ENDIAN);
    float[] values = new float[VALUES];
    file.position(file.limit() - Float.BYTES * (VALUES + 1)).asFloatBuffer().get(values);
    return values;
  }

  @SuppressWarnings("EnumOrdinal") // Both are in the order of the alphabet, with a pause as SIL.
  static int firstState(Phone phone) {
    return STATES_A_SOUND * (NOISES + (phone == Phone.AX ? Phone.AH : phone).ordinal());
  }

  /** Returns each state's log likelihood, less that of the best. */
  float[] score(float[][] streams) {
    float[] scores = new float[STATES];
    float[] fits = new float[GAUSSIANS];
    for (int book = 0; book < SOUNDS * STREAMS; book++) {
      int stream = book % STREAMS;
      float best = fit(streams[stream], book, fits);
      int first = book / STREAMS * STATES_A_SOUND;
      double[] sums = new double[STATES_A_SOUND];
      for (int g = 0; g < GAUSSIANS; g++) {
        if (fits[g] > best - NEGLIGIBLE) {
          double density = Math.exp(fits[g] - best);
          for (int state = 0; state < STATES_A_SOUND; state++) {
            sums[state] += density * weights[(stream * GAUSSIANS + g) * STATES + first + state];
          }
        }
      }
      for (int state = 0; state < STATES_A_SOUND; state++) {
        scores[first + state] += best + (float) Math.log(sums[state]);
      }
    }
    float top = scores[0];
    for (float score : scores) {
      top = Math.max(top, score);
    }
    for (int state = 0; state < STATES; state++) {
      scores[state] -= top;
    }
    return scores;
  }

  /** Fills in the log density of each Gaussian of one sound and stream, and returns the highest. */
  private float fit(float[] values, int book, float[] fits) {
    float best = Float.NEGATIVE_INFINITY;
    for (int g = 0; g < GAUSSIANS; g++) {
      int at = (book * GAUSSIANS + g) * Cepstra.COEFFICIENTS;
      float fit = heights[book * GAUSSIANS + g];
      for (int c = 0; c < Cepstra.COEFFICIENTS; c++) {
        float off = values[c] - means[at + c];
        fit -= off * off * halfPrecisions[at + c];
      }
      fits[g] = fit;
      best = fit > best ? fit : best;
    }
    return best;
  }
}

package dev.toonreel.audio.clip;

/** The fast Fourier transform of one size, which is a power of two. Thread-safe. */
public final class Fourier {
  private final int size;
  private final float[] cosines;
  private final float[] sines;

  public Fourier(int size) {
    this.size = size;
    cosines = new float[size / 2];
    sines = new float[size / 2];
    for (int i = 0; i < size / 2; i++) {
      cosines[i] = (float) Math.cos(2 * Math.PI * i / size);
      sines[i] = (float) -Math.sin(2 * Math.PI * i / size);
    }
  }

  /** Transforms in place. Given the two parts the other way round, it goes back, times the size. */
  public void transform(float[] real, float[] imaginary) {
    int shift = Integer.numberOfLeadingZeros(size) + 1;
    for (int i = 0; i < size; i++) {
      int j = Integer.reverse(i) >>> shift;
      if (j > i) {
        swap(real, i, j);
        swap(imaginary, i, j);
      }
    }
    for (int half = 1; half < size; half *= 2) {
      for (int k = 0; k < half; k++) {
        float cosine = cosines[k * (size / 2 / half)];
        float sine = sines[k * (size / 2 / half)];
        for (int i = k; i < size; i += 2 * half) {
          int j = i + half;
          float x = real[j] * cosine - imaginary[j] * sine;
          float y = real[j] * sine + imaginary[j] * cosine;
          real[j] = real[i] - x;
          imaginary[j] = imaginary[i] - y;
          real[i] += x;
          imaginary[i] += y;
        }
      }
    }
  }

  private static void swap(float[] values, int i, int j) {
    float kept = values[i];
    values[i] = values[j];
    values[j] = kept;
  }
}

package dev.toonreel.audio.speech;

import dev.toonreel.media.AudioSource;
import dev.toonreel.media.SampleStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;

/** The sound of one run of espeak-ng, resampled here so that it needs no native code. */
final class EspeakStream implements SampleStream {
  /** The program writes a plain WAV header, then mono samples of 16 bits. */
  private static final int HEADER_BYTES = 44;

  private static final int RATE_OFFSET = 24;

  /** Input samples on each side that make an output sample. */
  private static final int REACH = 12;

  private static final int PHASES = 320;
  private static final float[][] FILTERS = filters();

  private final Process process;
  private final int rate;
  private final float[] window = new float[2 * REACH];
  private ShortBuffer pending = ShortBuffer.allocate(0);
  private boolean ended;
  private long heard;
  private long shifted;
  private long frame;

  private EspeakStream(Process process, int rate) {
    this.process = process;
    this.rate = rate;
  }

  /** Gives the text to a process that reads all of its input before it speaks. */
  static SampleStream of(Process process, String text) throws IOException {
    try {
      try (OutputStream in = process.getOutputStream()) {
        in.write((text + " \n").getBytes(StandardCharsets.UTF_8));
      }
      byte[] header = process.getInputStream().readNBytes(HEADER_BYTES);
      if (header.length < HEADER_BYTES
          || !new String(header, 0, 4, StandardCharsets.US_ASCII).equals("RIFF")) {
        throw new IOException("espeak-ng gave no sound");
      }
      return new EspeakStream(
          process, ByteBuffer.wrap(header).order(ByteOrder.LITTLE_ENDIAN).getInt(RATE_OFFSET));
    } catch (IOException e) {
      process.destroy();
      throw e;
    }
  }

  @Override
  public int read(float[] interleavedStereo) throws IOException {
    int count = 0;
    for (; count < interleavedStereo.length / 2; count++, frame++) {
      long position = frame * rate * PHASES / AudioSource.RATE;
      while (shifted <= position / PHASES + REACH) {
        System.arraycopy(window, 1, window, 0, window.length - 1);
        window[window.length - 1] = next();
        shifted++;
      }
      if (position / PHASES >= heard) {
        break;
      }
      float[] filter = FILTERS[(int) (position % PHASES)];
      float sample = 0;
      for (int i = 0; i < window.length; i++) {
        sample += filter[i] * window[i];
      }
      interleavedStereo[2 * count] = sample;
      interleavedStereo[2 * count + 1] = sample;
    }
    return count;
  }

  private float next() throws IOException {
    if (!pending.hasRemaining() && !ended) {
      pending =
          ByteBuffer.wrap(process.getInputStream().readNBytes(8192))
              .order(ByteOrder.LITTLE_ENDIAN)
              .asShortBuffer();
      ended = !pending.hasRemaining();
      if (ended) {
        checkExit();
      }
    }
    if (ended) {
      return 0;
    }
    heard++;
    return pending.get() / 32768f;
  }

  private void checkExit() throws IOException {
    try {
      if (process.waitFor() != 0) {
        throw new IOException("espeak-ng failed with exit code " + process.exitValue());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }

  /** Returns a windowed sinc for each place between two input samples. */
  private static float[][] filters() {
    float[][] filters = new float[PHASES][2 * REACH];
    for (int phase = 0; phase < PHASES; phase++) {
      for (int i = 0; i < 2 * REACH; i++) {
        double x = Math.PI * (i + 1 - REACH - (double) phase / PHASES);
        double sinc = x == 0 ? 1 : StrictMath.sin(x) / x;
        filters[phase][i] = (float) (sinc * (0.5 + 0.5 * StrictMath.cos(x / REACH)));
      }
    }
    return filters;
  }

  @Override
  public void close() {
    process.destroy();
  }
}

package dev.toonreel.media;

import java.io.IOException;

/** Stereo sound at {@link AudioSource#RATE}, read once from start to end. For one thread. */
public interface SampleStream extends AutoCloseable {
  /**
   * Writes the next left and right samples in turn, and returns how many frames that made. It fills
   * the buffer unless the sound ends, and leaves the rest as it was.
   */
  int read(float[] interleavedStereo) throws IOException;

  @Override
  default void close() {}
}

package dev.toonreel.media;

import dev.toonreel.source.Blocks;
import java.awt.image.BufferedImage;
import java.io.IOException;

/**
 * Turns frames into a file, in two steps: a parallel one, then one in order. Frames count from 0.
 */
public interface FrameWriter extends AutoCloseable {
  /** Buffers for one frame at a time, used again and again. */
  interface Lane {
    /**
     * Converts a picture. Runs on any thread, beside other lanes.
     *
     * @param changed where it may differ from this lane's last one, if the writer wants every frame
     */
    void prepare(BufferedImage picture, Blocks changed, int frame) throws IOException;

    /** Encodes a frame's sound. Calls come one by one, in frame order, beside all other work. */
    default void prepareSound(int frame) throws IOException {}

    /** Writes what was prepared. Calls to a writer's lanes come one by one, in frame order. */
    void write(int frame) throws IOException;
  }

  /** Returns false for a frame that this writer leaves out. */
  default boolean wants(int frame) {
    return true;
  }

  /** Returns whether pictures of half the width and height will do, as for a large draft. */
  default boolean takesHalfSize() {
    return false;
  }

  /** Returns about how many bytes a lane takes for each pixel of the picture. */
  int laneBytesAPixel();

  /** Returns how many lanes fit beside a writer that is hungry for memory itself. */
  default int mostLanes() {
    return Integer.MAX_VALUE;
  }

  Lane newLane() throws IOException;

  /** Completes the file, after the last frame. */
  void finish() throws IOException;

  /** Frees everything, finished or not. No lane may be at work. */
  @Override
  void close();
}

package dev.toonreel.media;

import java.nio.ByteBuffer;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** One component of an FFmpeg frame, in native memory. */
record Plane(ByteBuffer bytes, int stride) {
  static Plane of(AVFrame frame, int index, int rows) {
    int stride = frame.linesize(index);
    ByteBuffer bytes = frame.data(index).capacity((long) stride * rows).asByteBuffer();
    return new Plane(bytes, stride);
  }

  /** Copies the start of an array into a row, at an offset in bytes. */
  void put(int row, int offset, byte[] values, int length) {
    bytes.put(row * stride + offset, values, 0, length);
  }
}

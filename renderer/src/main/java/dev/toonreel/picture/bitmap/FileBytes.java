package dev.toonreel.picture.bitmap;

import javax.imageio.stream.ImageInputStreamImpl;

/**
 * A file's bytes, for a reader. The WebP reader takes what is past the end for zeros, and would
 * spend many seconds on those of a damaged file, so it is stopped.
 */
final class FileBytes extends ImageInputStreamImpl {
  private static final int MOST_READS_PAST_END = 1_000;

  private final byte[] bytes;
  private int readsPastEnd;

  FileBytes(byte[] bytes) {
    this.bytes = bytes;
  }

  @Override
  public int read() {
    return ended() ? -1 : bytes[(int) streamPos++] & 255;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    if (length > 0 && ended()) {
      return -1;
    }
    int count = (int) Math.max(0, Math.min(length, bytes.length - streamPos));
    System.arraycopy(bytes, (int) Math.min(streamPos, bytes.length), into, offset, count);
    streamPos += count;
    return count;
  }

  private boolean ended() {
    bitOffset = 0;
    if (streamPos >= bytes.length && ++readsPastEnd > MOST_READS_PAST_END) {
      throw new IllegalStateException("read far past the end");
    }
    return streamPos >= bytes.length;
  }

  @Override
  public long length() {
    return bytes.length;
  }
}

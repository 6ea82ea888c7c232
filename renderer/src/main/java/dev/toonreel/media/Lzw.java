package dev.toonreel.media;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** GIF's compression of 8-bit indexes, in blocks of up to 255 bytes. */
final class Lzw {
  private static final int INDEX_BITS = 8;
  private static final int RESET = 1 << INDEX_BITS;
  private static final int END = RESET + 1;
  private static final int CODE_BITS = 12;
  private static final int SLOT_BITS = 14;

  private final OutputStream out;

  /** A hash table of strings, each packed as its prefix's code, its last index and its own code. */
  private final int[] strings = new int[1 << SLOT_BITS];

  private final byte[] block = new byte[255];
  private int blockSize;
  private int bits;
  private int bitCount;
  private int codeWidth;
  private int nextCode;

  Lzw(OutputStream out) {
    this.out = out;
  }

  /** Writes the first so many indexes, at least one, as a picture's whole data. */
  void write(byte[] indexes, int count) throws IOException {
    out.write(INDEX_BITS);
    codeWidth = INDEX_BITS + 1;
    reset();
    int prefix = indexes[0] & 0xff;
    for (int i = 1; i < count; i++) {
      int string = prefix << INDEX_BITS | (indexes[i] & 0xff);
      int slot = (string * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
      while (strings[slot] != 0 && strings[slot] >>> CODE_BITS != string) {
        slot = (slot + 1) & (strings.length - 1);
      }
      if (strings[slot] != 0) {
        prefix = strings[slot] & ((1 << CODE_BITS) - 1);
        continue;
      }
      emitString(prefix);
      if (nextCode < 1 << CODE_BITS) {
        strings[slot] = string << CODE_BITS | nextCode++;
      } else {
        reset();
      }
      prefix = indexes[i] & 0xff;
    }
    emitString(prefix);
    emit(END, codeWidth);
    emit(0, -bitCount & 7);
    flushBlock();
    out.write(0);
  }

  private void reset() throws IOException {
    emit(RESET, codeWidth);
    Arrays.fill(strings, 0);
    codeWidth = INDEX_BITS + 1;
    nextCode = END + 1;
  }

  private void emitString(int code) throws IOException {
    emit(code, codeWidth);
    if (nextCode == 1 << codeWidth && codeWidth < CODE_BITS) {
      codeWidth++;
    }
  }

  private void emit(int code, int width) throws IOException {
    bits |= code << bitCount;
    for (bitCount += width; bitCount >= 8; bitCount -= 8) {
      block[blockSize++] = (byte) bits;
      bits >>>= 8;
      if (blockSize == block.length) {
        flushBlock();
      }
    }
  }

  private void flushBlock() throws IOException {
    if (blockSize > 0) {
      out.write(blockSize);
      out.write(block, 0, blockSize);
      blockSize = 0;
    }
  }
}

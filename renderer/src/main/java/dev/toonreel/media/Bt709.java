package dev.toonreel.media;

/** Full-range RGB to limited-range BT.709 YUV. Results are 8-bit values with 16 fraction bits. */
final class Bt709 {
  private Bt709() {}

  static int y(int red, int green, int blue) {
    return 11966 * red + 40254 * green + 4064 * blue + (16 << 16);
  }

  /** Returns the blue difference, centred on 0. It is linear, so sums of pixels may be given. */
  static int u(int red, int green, int blue) {
    return -6596 * red - 22189 * green + 28785 * blue;
  }

  /** Returns the red difference, centred on 0. It is linear, so sums of pixels may be given. */
  static int v(int red, int green, int blue) {
    return 28785 * red - 26145 * green - 2640 * blue;
  }
}

package dev.toonreel.picture.bitmap;

/**
 * The size of a file's picture, and how to get bitmaps from it.
 *
 * @param every one in so many pixels is decoded, each way, which bounds the memory for a photo
 */
record Gauge(int width, int height, int every, Developer developer) {
  private static final long WHOLE_PIXELS = 4096 * 4096;

  static Gauge of(byte[] file, Filmstrip strip) {
    int every = every(strip.width(), strip.height());
    Developer developer = Developer.of(file, strip);
    return developer.turns()
        ? new Gauge(strip.height(), strip.width(), every, developer)
        : new Gauge(strip.width(), strip.height(), every, developer);
  }

  static int every(int width, int height) {
    int every = 1;
    while ((long) (width / every) * (height / every) > WHOLE_PIXELS) {
      every *= 2;
    }
    return every;
  }

  int decodedPixels() {
    return ((width + every - 1) / every) * ((height + every - 1) / every);
  }

  /** Returns how many decoded pixels a side become one, for a picture halved so many times. */
  int square(int halvings) {
    return Math.max(1, (1 << halvings) / every);
  }
}

package dev.toonreel.picture.bitmap;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Imagery;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Reclaimable;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** A still picture. It is decoded when it is painted, at the size that is painted. */
final class Photo implements Imagery {
  /** A smaller one is decoded whole as it is checked, as it is likely to be painted soon. */
  private static final int SMALL = 2_500_000;

  /** Pixels that may be under way at once, however many threads paint. */
  private static final Semaphore DECODING = new Semaphore(30_000_000, true);

  /** One that is let go and needed this often is among more than the recent ones have room for. */
  private static final int OFTEN = 3;

  private final Object token = new Object();
  private final Supplier<byte[]> file;
  private final Supplier<byte[]> hash;
  private final Gauge gauge;
  private final Map<Integer, Integer> decodings = new HashMap<>();
  private final Map<Integer, SoftReference<Bitmap>> often = new HashMap<>();

  /** Checks that all the pixels are there; {@code file} gives the strip's bytes again. */
  Photo(Filmstrip strip, Supplier<byte[]> file, Gauge gauge) throws IOException {
    this.file = file;
    this.hash = new Reclaimable<>(() -> new Digest().add(file.get()).bytes());
    this.gauge = gauge;
    if (gauge.decodedPixels() <= SMALL) {
      RecentBitmaps.keep(new RecentBitmaps.Entry(token, 0, 1), decode(strip, 1));
    } else {
      var unused = Decoding.pixels(strip.patches().get(0), 8 * gauge.every());
    }
  }

  @Override
  public int width() {
    return gauge.width();
  }

  @Override
  public int height() {
    return gauge.height();
  }

  @Override
  public synchronized Bitmap frame(int index, int halvings) {
    boolean small = gauge.decodedPixels() <= SMALL;
    int square = gauge.square(halvings);
    return small ? shrunk(1).frame(0, Integer.numberOfTrailingZeros(square)) : shrunk(square);
  }

  private Bitmap shrunk(int square) {
    RecentBitmaps.Entry entry = new RecentBitmaps.Entry(token, 0, square);
    SoftReference<Bitmap> held = often.get(square);
    Bitmap bitmap = held == null ? null : held.get();
    bitmap = bitmap == null ? RecentBitmaps.find(entry) : bitmap;
    if (bitmap == null) {
      try {
        bitmap = decode(Filmstrip.of(file.get()), square);
      } catch (IOException e) {
        throw new UncheckedIOException("cannot decode a picture again", e);
      }
      RecentBitmaps.keep(entry, bitmap);
      if (decodings.merge(square, 1, Integer::sum) >= OFTEN) {
        often.put(square, new SoftReference<>(bitmap));
      }
    }
    return bitmap;
  }

  private Bitmap decode(Filmstrip strip, int square) throws IOException {
    DECODING.acquireUninterruptibly(gauge.decodedPixels());
    try {
      BufferedImage image =
          strip.opensWhole()
              ? Decoding.pixels(strip.patches().get(0), gauge.every())
              : new Projector(strip, gauge.every()).next();
      return gauge.developer().develop(image, square);
    } finally {
      DECODING.release(gauge.decodedPixels());
    }
  }

  @Override
  public void addTo(Digest digest) {
    digest.add(hash.get());
  }
}

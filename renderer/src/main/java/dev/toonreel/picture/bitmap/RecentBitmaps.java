package dev.toonreel.picture.bitmap;

import dev.toonreel.picture.drawing.Bitmap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The bitmaps that were painted last, of all films in the process. The others are let go. */
final class RecentBitmaps {
  private static final long MOST_PIXELS = 10_000_000;

  /** What an entry costs beyond its pixels, so that tiny ones are bounded too. */
  private static final int OVERHEAD = 1_000;

  /** One frame of a file, at one size; the owner is a token, so that the file can be let go. */
  record Entry(Object owner, int frame, int square) {}

  private static final Map<Entry, Bitmap> KEPT = new LinkedHashMap<>(16, 0.75f, true);
  private static long pixels;

  private RecentBitmaps() {}

  static synchronized @Nullable Bitmap find(Entry entry) {
    return KEPT.get(entry);
  }

  static synchronized void keep(Entry entry, Bitmap bitmap) {
    if (KEPT.put(entry, bitmap) == null) {
      pixels += bitmap.pixels().length + OVERHEAD;
    }
    for (Iterator<Bitmap> oldest = KEPT.values().iterator();
        pixels > MOST_PIXELS && KEPT.size() > 1; ) {
      pixels -= oldest.next().pixels().length + OVERHEAD;
      oldest.remove();
    }
  }
}

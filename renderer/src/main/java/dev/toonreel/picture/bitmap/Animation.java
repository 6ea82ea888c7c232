package dev.toonreel.picture.bitmap;

import dev.toonreel.picture.drawing.Bitmap;
import dev.toonreel.picture.drawing.Imagery;
import dev.toonreel.source.Digest;
import dev.toonreel.source.Reclaimable;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A picture of several frames, which plays at its own delays and repeats. */
final class Animation implements Imagery {
  /** Threads ask a little out of turn, so this many frames before the one asked for are kept. */
  private static final int NEAR = 16;

  private final Object token = new Object();
  private final Filmstrip strip;
  private final Supplier<byte[]> hash;
  private final Gauge gauge;

  /** When each frame ends, in milliseconds. */
  private final long[] ends;

  private @Nullable Projector projector;

  Animation(Filmstrip strip, byte[] file, Gauge gauge) {
    this.strip = strip;
    this.hash = new Reclaimable<>(() -> new Digest().add(file).bytes());
    this.gauge = gauge;
    ends = strip.patches().stream().mapToLong(Patch::millis).toArray();
    for (int i = 1; i < ends.length; i++) {
      ends[i] += ends[i - 1];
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
  public boolean moves() {
    return true;
  }

  @Override
  public int frameAt(double seconds) {
    // A film's frame that falls on a change must not miss it by a rounding error.
    long millis = Math.floorMod((long) Math.floor(seconds * 1000 + 1e-3), ends[ends.length - 1]);
    int found = Arrays.binarySearch(ends, millis);
    return found < 0 ? -found - 1 : found + 1;
  }

  @Override
  public synchronized Bitmap frame(int index, int halvings) {
    int square = gauge.square(halvings);
    Bitmap bitmap = RecentBitmaps.find(new RecentBitmaps.Entry(token, index, square));
    if (bitmap != null) {
      return bitmap;
    }
    Projector running =
        projector == null || projector.shown() >= index
            ? new Projector(strip, gauge.every())
            : projector;
    projector = index + 1 < ends.length ? running : null;
    try {
      while (true) {
        BufferedImage screen = running.next();
        if (running.shown() > index - NEAR) {
          bitmap = gauge.developer().develop(screen, square);
          RecentBitmaps.keep(new RecentBitmaps.Entry(token, running.shown(), square), bitmap);
          if (running.shown() == index) {
            return bitmap;
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot decode a picture again", e);
    }
  }

  @Override
  public void addTo(Digest digest) {
    digest.add(hash.get());
  }
}

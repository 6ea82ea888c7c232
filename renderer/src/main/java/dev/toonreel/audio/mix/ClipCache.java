package dev.toonreel.audio.mix;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.media.SampleStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads any part of any clip in bounded memory: a few recent pages of samples, filled by a few open
 * streams. A stream only goes forward, so going back past the pages starts the clip again.
 */
final class ClipCache {
  private static final int PAGE_FRAMES = 1 << 14;

  /** 32 MB, or 87 seconds. */
  private static final int MOST_PAGES = 256;

  private static final int MOST_STREAMS = 32;

  /** A player is never closed, and may be dropped in the middle of a clip. */
  private static final Cleaner CLEANER = Cleaner.create();

  private record Key(Clip clip, long page) {}

  /** A stream, and the page that it gives next. */
  private record Playing(SampleStream stream, Clip clip, long page) {}

  private final Map<Key, float[]> pages = new LinkedHashMap<>(2 * MOST_PAGES, 0.75f, true);

  /** The least recently used comes first. */
  private final List<Playing> playing = new ArrayList<>();

  ClipCache() {
    List<Playing> left = playing;
    CLEANER.register(this, () -> left.forEach(each -> each.stream().close()));
  }

  /** Copies frames that lie within the clip to the start of a buffer. */
  void read(Clip clip, long firstFrame, int count, float[] stereo) {
    for (int done = 0; done < count; ) {
      int offset = (int) ((firstFrame + done) % PAGE_FRAMES);
      int part = Math.min(count - done, PAGE_FRAMES - offset);
      float[] page = page(new Key(clip, (firstFrame + done) / PAGE_FRAMES));
      System.arraycopy(page, 2 * offset, stereo, 2 * done, 2 * part);
      done += part;
    }
  }

  private float[] page(Key key) {
    float[] page = pages.get(key);
    if (page == null) {
      page = pages.size() < MOST_PAGES ? new float[2 * PAGE_FRAMES] : takeOldestPage();
      try {
        fill(page, key.clip(), key.page());
      } catch (IOException e) {
        throw new UncheckedIOException("cannot play " + key.clip() + ": " + e.getMessage(), e);
      }
      pages.put(key, page);
    }
    return page;
  }

  private float[] takeOldestPage() {
    Iterator<float[]> oldestFirst = pages.values().iterator();
    float[] oldest = oldestFirst.next();
    oldestFirst.remove();
    return oldest;
  }

  private void fill(float[] samples, Clip clip, long page) throws IOException {
    Playing from = takeStream(clip, page);
    boolean kept = false;
    try {
      for (long next = from.page(); next <= page; next++) {
        long expected = Math.min(PAGE_FRAMES, clip.frames() - next * PAGE_FRAMES);
        if (from.stream().read(samples) < expected) {
          throw new IOException("it has become shorter since the scene was loaded");
        }
      }
      kept = (page + 1) * PAGE_FRAMES < clip.frames();
    } finally {
      if (kept) {
        playing.add(new Playing(from.stream(), clip, page + 1));
      } else {
        from.stream().close();
      }
    }
  }

  /** Takes the open stream that is nearest before a page, else a new one. */
  private Playing takeStream(Clip clip, long page) throws IOException {
    Optional<Playing> nearest =
        playing.stream()
            .filter(each -> each.clip().equals(clip) && each.page() <= page)
            .max(Comparator.comparingLong(Playing::page));
    if (nearest.isPresent()) {
      playing.remove(nearest.get());
      return nearest.get();
    }
    if (playing.size() == MOST_STREAMS) {
      playing.remove(0).stream().close();
    }
    return new Playing(clip.open(), clip, 0);
  }
}

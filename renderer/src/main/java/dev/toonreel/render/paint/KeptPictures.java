package dev.toonreel.render.paint;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;

/**
 * Copies of the latest few pictures of one size. A new one is written over the oldest, because
 * pictures left to the collector would swell the heap shot by shot. Thread-safe.
 */
final class KeptPictures<K> {
  private final int capacity;
  private final Map<K, int[]> pictures = new LinkedHashMap<>();
  private final ReadWriteLock lock = new ReentrantReadWriteLock();

  KeptPictures(int capacity) {
    this.capacity = capacity;
  }

  /** Lends a picture to a reader for the time of the call; returns false if it is not kept. */
  boolean lend(K key, Consumer<int[]> reader) {
    lock.readLock().lock();
    try {
      int[] pixels = pictures.get(key);
      if (pixels != null) {
        reader.accept(pixels);
      }
      return pixels != null;
    } finally {
      lock.readLock().unlock();
    }
  }

  void keep(K key, int[] pixels) {
    lock.writeLock().lock();
    try {
      if (!pictures.containsKey(key)) {
        int[] copy = pictures.size() < capacity ? new int[pixels.length] : removeOldest();
        System.arraycopy(pixels, 0, copy, 0, pixels.length);
        pictures.put(key, copy);
      }
    } finally {
      lock.writeLock().unlock();
    }
  }

  private int[] removeOldest() {
    Iterator<int[]> each = pictures.values().iterator();
    int[] oldest = each.next();
    each.remove();
    return oldest;
  }
}

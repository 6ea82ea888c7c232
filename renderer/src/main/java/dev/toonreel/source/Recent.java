package dev.toonreel.source;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A small thread-safe cache that forgets what was used longest ago. */
public final class Recent<K, V> {
  private final int capacity;
  private final Map<K, V> entries = new LinkedHashMap<>(16, 0.75f, true);

  public Recent(int capacity) {
    this.capacity = capacity;
  }

  public synchronized @Nullable V get(K key) {
    return entries.get(key);
  }

  /** Makes a missing value without holding the lock, so two threads may both make it. */
  public V get(K key, Function<K, V> make) {
    V value = get(key);
    if (value == null) {
      value = make.apply(key);
      put(key, value);
    }
    return value;
  }

  /** Returns whether the key was there already. */
  public synchronized boolean put(K key, V value) {
    boolean known = entries.put(key, value) != null;
    if (entries.size() > capacity) {
      entries.remove(entries.keySet().iterator().next());
    }
    return known;
  }
}

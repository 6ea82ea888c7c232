package dev.toonreel.source;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made when first asked for, let go when memory is short, and then made again. */
public final class Reclaimable<T> implements Supplier<T> {
  private final Supplier<T> maker;
  private @Nullable SoftReference<T> kept;

  public Reclaimable(Supplier<T> maker) {
    this.maker = maker;
  }

  @Override
  public synchronized T get() {
    T value = kept == null ? null : kept.get();
    if (value == null) {
      value = maker.get();
      kept = new SoftReference<>(value);
    }
    return value;
  }
}

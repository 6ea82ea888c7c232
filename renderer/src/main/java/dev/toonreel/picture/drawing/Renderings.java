package dev.toonreel.picture.drawing;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleFunction;

/**
 * The latest bitmaps of one costly drawing. Each follows from its scale alone, so what was painted
 * before never shows in a frame.
 */
public final class Renderings {
  private static final int KEPT = 3;

  private final Map<Double, SoftReference<Bitmap>> byScale = new LinkedHashMap<>();

  /** Returns one of few scales, 1.4 to 2 times the given one: resampling then looks sharp. */
  public static double fineEnough(double scale) {
    return Math.pow(2, Math.ceil(2 * Math.log(scale) / Math.log(2) + 1.01) / 2);
  }

  public synchronized Bitmap at(double scale, DoubleFunction<Bitmap> render) {
    SoftReference<Bitmap> kept = byScale.get(scale);
    Bitmap bitmap = kept == null ? null : kept.get();
    if (bitmap == null) {
      bitmap = render.apply(scale);
      byScale.put(scale, new SoftReference<>(bitmap));
      if (byScale.size() > KEPT) {
        byScale.remove(byScale.keySet().iterator().next());
      }
    }
    return bitmap;
  }
}

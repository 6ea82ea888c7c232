package dev.toonreel.render;

import dev.toonreel.media.Effort;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/**
 * How to render.
 *
 * @param threads the most frames painted at once; it never changes the bytes written
 * @param framesDone told how many of the reel's frames are done so far, on the calling thread
 * @param cancelled asked many times a second, on the calling thread
 */
public record RenderSettings(
    Effort quality, int threads, IntConsumer framesDone, BooleanSupplier cancelled) {

  /** Returns settings that use every core, report nothing and never cancel. */
  public static RenderSettings of(Effort quality) {
    return new RenderSettings(
        quality, Runtime.getRuntime().availableProcessors(), done -> {}, () -> false);
  }
}

package dev.toonreel;

import dev.toonreel.render.RenderSettings;
import java.util.function.BooleanSupplier;

/** How to render. Immutable: each {@code with} method returns changed options. */
public final class RenderOptions {
  /** Hears how a render is getting on, on the thread that called it. */
  public interface Progress {
    void update(int framesDone, int frames);
  }

  private final double from;
  private final double to;
  private final boolean overlay;
  private final RenderSettings settings;
  private final Progress progress;

  /** Makes options for the whole film at normal quality, on every core. */
  public RenderOptions() {
    this(
        0,
        Double.POSITIVE_INFINITY,
        false,
        RenderSettings.of(dev.toonreel.media.Effort.NORMAL),
        (done, frames) -> {});
  }

  private RenderOptions(
      double from, double to, boolean overlay, RenderSettings settings, Progress progress) {
    this.from = from;
    this.to = to;
    this.overlay = overlay;
    this.settings = settings;
    this.progress = progress;
  }

  /** Takes the frames from one time up to another, which may be infinite. */
  public RenderOptions withStretch(double fromSeconds, double toSeconds) {
    return new RenderOptions(fromSeconds, toSeconds, overlay, settings, progress);
  }

  /** Draws collision boxes, pivots and paths over the picture. */
  public RenderOptions withOverlay(boolean shown) {
    return new RenderOptions(from, to, shown, settings, progress);
  }

  public RenderOptions withQuality(Quality quality) {
    return with(
        new RenderSettings(
            dev.toonreel.media.Effort.valueOf(quality.name()),
            settings.threads(),
            settings.framesDone(),
            settings.cancelled()));
  }

  /** Paints on this many threads, at least 1. It never changes what is written. */
  public RenderOptions withThreads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    return with(
        new RenderSettings(
            settings.quality(), threads, settings.framesDone(), settings.cancelled()));
  }

  public RenderOptions withProgress(Progress listener) {
    return new RenderOptions(from, to, overlay, settings, listener);
  }

  /** Stops the render soon after this test, which is asked many times a second, says true. */
  public RenderOptions withCancel(BooleanSupplier cancelled) {
    return with(
        new RenderSettings(
            settings.quality(), settings.threads(), settings.framesDone(), cancelled));
  }

  private RenderOptions with(RenderSettings other) {
    return new RenderOptions(from, to, overlay, other, progress);
  }

  double from() {
    return from;
  }

  double to() {
    return to;
  }

  boolean overlay() {
    return overlay;
  }

  RenderSettings settings(int frames) {
    return new RenderSettings(
        settings.quality(),
        settings.threads(),
        done -> progress.update(done, frames),
        settings.cancelled());
  }
}

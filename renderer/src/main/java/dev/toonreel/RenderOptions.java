package dev.toonreel;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.Color;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to render. Immutable: each {@code with} method returns changed options. */
public final class RenderOptions {
  /** Hears how a render is getting on, on the thread that called it. */
  public interface Progress {
    void update(int framesDone, int frames);
  }

  /**
   * An output that is a stream.
   *
   * @param format an ending, such as {@code gif}
   */
  public record Pipe(String format, OutputStream stream) {}

  /** Changed only between being copied and being wrapped. */
  private static final class Values {
    double from;
    double to = Double.POSITIVE_INFINITY;
    boolean overlay;
    Quality quality = Quality.NORMAL;
    int threads = Runtime.getRuntime().availableProcessors();
    int loops;
    @Nullable Color matte;
    @Nullable Pipe pipe;
    Progress progress = (done, frames) -> {};
    BooleanSupplier cancelled = () -> false;
  }

  /** A GIF counts its repeats in 16 bits. */
  private static final int MOST_LOOPS = 1 << 16;

  private final Values values;

  /** Makes options for the whole film at normal quality, on every core. */
  public RenderOptions() {
    this(new Values());
  }

  private RenderOptions(Values values) {
    this.values = values;
  }

  private RenderOptions with(Consumer<Values> change) {
    Values copy = new Values();
    copy.from = values.from;
    copy.to = values.to;
    copy.overlay = values.overlay;
    copy.quality = values.quality;
    copy.threads = values.threads;
    copy.loops = values.loops;
    copy.matte = values.matte;
    copy.pipe = values.pipe;
    copy.progress = values.progress;
    copy.cancelled = values.cancelled;
    change.accept(copy);
    return new RenderOptions(copy);
  }

  /** Takes the frames from one time up to another, which may be infinite. */
  public RenderOptions withStretch(double fromSeconds, double toSeconds) {
    return with(
        copy -> {
          copy.from = fromSeconds;
          copy.to = toSeconds;
        });
  }

  /** Draws collision boxes, pivots and paths over the picture. */
  public RenderOptions withOverlay(boolean shown) {
    return with(copy -> copy.overlay = shown);
  }

  public RenderOptions withQuality(Quality quality) {
    return with(copy -> copy.quality = quality);
  }

  /** Paints on this many threads, at least 1. It never changes what is written. */
  public RenderOptions withThreads(int threads) {
    if (threads < 1) {
      throw new IllegalArgumentException("threads must be at least 1, not " + threads);
    }
    return with(copy -> copy.threads = threads);
  }

  /**
   * Plays a GIF this many times in all; 0, the default, is for ever.
   *
   * @throws InputException unless it is from 0 to 65,536
   */
  public RenderOptions withLoops(int times) {
    if (times < 0 || times > MOST_LOOPS) {
      throw InputException.of(
          "out-of-range",
          Location.CALL,
          "a GIF plays from 1 to 65536 times, or 0 for ever, not " + times);
    }
    return with(copy -> copy.loops = times);
  }

  /**
   * Blends the soft edges of a transparent GIF with the colour that it will be shown on, such as
   * {@code #ff0000}. What is wholly clear stays clear.
   *
   * @throws InputException if it is no opaque colour
   */
  public RenderOptions withMatte(String color) {
    Color matte =
        Colors.parse(color)
            .filter(each -> each.getAlpha() == 255)
            .orElseThrow(
                () ->
                    InputException.of(
                        "bad-color",
                        Location.CALL,
                        "the matte " + Names.quoted(color) + " is not an opaque colour"));
    return with(copy -> copy.matte = matte);
  }

  /**
   * Adds an output that goes to a stream, which stays open. It gets the bytes that a file would,
   * once all outputs are complete; PNG frames follow one another.
   *
   * @param format an ending, such as {@code gif}
   */
  public RenderOptions withPipe(String format, OutputStream stream) {
    return with(copy -> copy.pipe = new Pipe(format, stream));
  }

  public RenderOptions withProgress(Progress listener) {
    return with(copy -> copy.progress = listener);
  }

  /** Stops the render soon after this test, which is asked many times a second, says true. */
  public RenderOptions withCancel(BooleanSupplier cancelled) {
    return with(copy -> copy.cancelled = cancelled);
  }

  public double from() {
    return values.from;
  }

  public double to() {
    return values.to;
  }

  public boolean overlay() {
    return values.overlay;
  }

  public Quality quality() {
    return values.quality;
  }

  public int threads() {
    return values.threads;
  }

  public int loops() {
    return values.loops;
  }

  public Optional<Color> matte() {
    return Optional.ofNullable(values.matte);
  }

  public Optional<Pipe> pipe() {
    return Optional.ofNullable(values.pipe);
  }

  public Progress progress() {
    return values.progress;
  }

  public BooleanSupplier cancelled() {
    return values.cancelled;
  }
}

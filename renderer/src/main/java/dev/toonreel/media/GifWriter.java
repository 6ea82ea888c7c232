package dev.toonreel.media;

import dev.toonreel.RenderOptions;
import dev.toonreel.source.Blocks;
import dev.toonreel.source.FrameRate;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Streams a GIF. Its palette comes from a few sampled frames; a frame with fills that those missed
 * gets a palette of its own.
 *
 * <p>ImageIO writes the file, but the colours are chosen here. On the first 3 s of
 * samples/hello.yaml at 640x360 this gives 776 kB at 44.9 dB. FFmpeg 5.1's palettegen and
 * paletteuse give 708 kB at 44.2 dB, but hold every frame in memory (117 MB more) and band
 * gradients; dithered, flat fills too, they give 35.0 dB; with a palette a frame, which streams,
 * 3,279 kB in four times the time.
 */
public final class GifWriter implements FrameWriter {
  private static final int SAMPLES = 16;

  /** Fewer pixels than this in an unforeseen colour are not worth a palette. */
  private static final int STRANGERS = 24;

  private final Destination destination;
  private final Pictures pictures;
  private final @Nullable Color matte;
  private final GifTiming timing;
  private final Histogram samples = new Histogram();
  private final Palette palette;
  private final OutputStream out;
  private final GifScreen screen;
  private int written;

  /**
   * Samples the colours and starts the file.
   *
   * @param seconds what the delays add up to
   * @param sampler paints the frames asked of it, in rising order; it may reuse its image
   */
  public GifWriter(
      Destination destination,
      Pictures pictures,
      RenderOptions options,
      int frames,
      double seconds,
      IntFunction<BufferedImage> sampler)
      throws IOException {
    this.destination = destination;
    this.pictures = pictures;
    matte = pictures.transparent() ? options.matte().orElse(null) : null;
    timing = new GifTiming(pictures.rate(), frames, seconds);
    int count = Math.min(SAMPLES, timing.count());
    for (int sample = 0; sample < count; sample++) {
      int frame = timing.frameOf((2 * sample + 1) * timing.count() / (2 * count));
      samples.add(pixels(sampler.apply(frame)), pictures.transparent());
    }
    palette = new Palette(samples);
    try {
      out = new BufferedOutputStream(Files.newOutputStream(destination.file()), 1 << 16);
      screen =
          new GifScreen(new GifBlocks(out, pictures.size(), palette, options.loops()), pictures);
    } catch (IOException e) {
      throw destination.explain(e);
    }
  }

  /** Never changes the picture, which other writers share. */
  private int[] pixels(BufferedImage picture) {
    int[] pixels = Argb.of(picture);
    if (matte == null) {
      return pixels;
    }
    int under = matte.getRGB();
    return Arrays.stream(pixels)
        .map(pixel -> pixel >>> 24 == 0 ? 0 : Argb.over(pixel, under))
        .toArray();
  }

  /** Returns how many of a clip's frames a GIF keeps: all, up to 50 a second. */
  public static int framesKept(FrameRate rate, int frames, double seconds) {
    return new GifTiming(rate, frames, seconds).count();
  }

  @Override
  public boolean wants(int frame) {
    return timing.shows(frame);
  }

  @Override
  public int laneBytesAPixel() {
    return 2;
  }

  @Override
  public Lane newLane() {
    return new GifLane();
  }

  @Override
  public void finish() throws IOException {
    try {
      screen.finish();
      out.close();
    } catch (IOException e) {
      throw destination.explain(e);
    }
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException ignored) {
      // Only an abandoned file is still open, and the failure that ended it is the one to report.
    }
  }

  private final class GifLane implements Lane {
    private final Indexer indexer = new Indexer(palette, samples);
    private final byte[] indexes = new byte[pictures.size().width() * pictures.size().height()];
    private Palette used = palette;

    @Override
    public void prepare(BufferedImage picture, Blocks changed, int frame) {
      int[] pixels = pixels(picture);
      used = palette;
      if (indexer.map(pixels, pictures, indexes) >= STRANGERS) {
        Histogram own = new Histogram();
        own.add(pixels, pictures.transparent());
        used = new Palette(own);
        new Indexer(used, own).map(pixels, pictures, indexes);
      }
    }

    @Override
    public void write(int frame) throws IOException {
      try {
        screen.add(indexes, used, timing.delay(written++));
      } catch (IOException e) {
        throw destination.explain(e);
      }
    }
  }
}

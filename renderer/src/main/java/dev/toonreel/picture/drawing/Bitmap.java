package dev.toonreel.picture.drawing;

import dev.toonreel.source.Digest;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Premultiplied ARGB pixels that nothing changes any more. */
public final class Bitmap implements Imagery {
  private final int width;
  private final int height;
  private final int[] pixels;
  private @Nullable Bitmap half;
  private byte @Nullable [] hash;

  private Bitmap(int width, int height, int[] pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /** Takes over the pixels of a premultiplied image. */
  public static Bitmap of(BufferedImage image) {
    return new Bitmap(image.getWidth(), image.getHeight(), Pixels.of(image));
  }

  public static BufferedImage blank(int width, int height) {
    return new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
  }

  /** Renders exactly a box, at about so many pixels a unit. */
  public static Bitmap render(Rectangle2D box, double scale, Consumer<Graphics2D> painter) {
    return render(
        box,
        (int) Math.max(1, Math.round(box.getWidth() * scale)),
        (int) Math.max(1, Math.round(box.getHeight() * scale)),
        painter);
  }

  /** Renders exactly a box, on so many pixels. */
  public static Bitmap render(
      Rectangle2D box, int width, int height, Consumer<Graphics2D> painter) {
    BufferedImage image = blank(width, height);
    Graphics2D g = image.createGraphics();
    g.scale(image.getWidth() / box.getWidth(), image.getHeight() / box.getHeight());
    g.translate(-box.getX(), -box.getY());
    painter.accept(g);
    g.dispose();
    return of(image);
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  /** Returns its pixels themselves, which callers must not change. */
  public int[] pixels() {
    return pixels;
  }

  @Override
  public Bitmap frame(int index, int halvings) {
    return halvings == 0 ? this : half().frame(0, halvings - 1);
  }

  private synchronized Bitmap half() {
    if (half == null) {
      int across = (width + 1) / 2;
      int down = (height + 1) / 2;
      int[] small = new int[across * down];
      for (int i = 0; i < small.length; i++) {
        int row = i / across;
        small[i] = sample((i % across + 0.5) * width / across, (row + 0.5) * height / down, false);
      }
      half = new Bitmap(across, down, small);
    }
    return half;
  }

  /** Returns its colours where it covers a box whose corner is at 0,0. */
  public Shader.Sampler stretchedOver(Rectangle2D box, boolean repeats) {
    double across = width / box.getWidth();
    double down = height / box.getHeight();
    return (x, y, stepX, stepY, row, count) -> {
      for (int i = 0; i < count; i++) {
        row[i] = sample((x + i * stepX) * across, (y + i * stepY) * down, repeats);
      }
    };
  }

  /** Returns the colour between the four nearest pixels. Past an edge, it repeats or stays. */
  public int sample(double x, double y, boolean repeats) {
    long u = (long) Math.floor(x * 256 - 127.5);
    long v = (long) Math.floor(y * 256 - 127.5);
    int left = index(u >> 8, width, repeats);
    int right = index((u >> 8) + 1, width, repeats);
    int top = width * index(v >> 8, height, repeats);
    int bottom = width * index((v >> 8) + 1, height, repeats);
    int across = (int) (u & 255);
    int upper = Pixels.toward(pixels[top + left], Pixels.spread(pixels[top + right]), across);
    int lower = Pixels.toward(pixels[bottom + left], Pixels.spread(pixels[bottom + right]), across);
    return Pixels.toward(upper, Pixels.spread(lower), (int) (v & 255));
  }

  private static int index(long at, int size, boolean repeats) {
    if (at >= 0 && at < size) {
      return (int) at;
    }
    return repeats ? Math.floorMod(at, size) : at < 0 ? 0 : size - 1;
  }

  @Override
  public synchronized void addTo(Digest digest) {
    if (hash == null) {
      Digest own = new Digest().add(width);
      Arrays.stream(pixels).forEach(own::add);
      hash = own.bytes();
    }
    digest.add(hash);
  }
}

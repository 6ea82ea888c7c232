package dev.toonreel.media;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows what a GIF player shows, so that only changes are written. A pixel can turn clear only if
 * the picture before it is wiped, so each picture is held until the next is known.
 */
final class GifScreen {
  private final GifBlocks blocks;
  private final int width;
  private final int height;
  private final boolean transparent;
  private final int[] shown;
  private final byte[] held;
  private final byte[] patch;
  private @Nullable Palette heldPalette;
  private int heldDelay;
  private boolean started;

  GifScreen(GifBlocks blocks, Pictures pictures) {
    this.blocks = blocks;
    width = pictures.size().width();
    height = pictures.size().height();
    transparent = pictures.transparent();
    shown = new int[width * height];
    held = new byte[shown.length];
    patch = new byte[shown.length];
    Arrays.fill(shown, Palette.NO_COLOR);
  }

  void add(byte[] indexes, Palette palette, int delay) throws IOException {
    if (heldPalette != null) {
      release(heldPalette, indexes);
    }
    System.arraycopy(indexes, 0, held, 0, held.length);
    heldPalette = palette;
    heldDelay = delay;
  }

  void finish() throws IOException {
    if (heldPalette != null) {
      // Not every player clears the screen before it repeats.
      byte[] nothing = new byte[held.length];
      Arrays.fill(nothing, (byte) Palette.CLEAR);
      release(heldPalette, nothing);
    }
    blocks.end();
  }

  private void release(Palette palette, byte[] next) throws IOException {
    Rectangle vanishing = transparent ? vanishing(next) : nowhere();
    Rectangle area = started ? changed(palette).union(vanishing) : new Rectangle(width, height);
    if (area.isEmpty()) {
      area = new Rectangle(1, 1);
    }
    boolean wipe = !vanishing.isEmpty();
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
      for (int i = y * width + area.x, end = i + area.width; i < end; i++) {
        int color = palette.color(held[i] & 0xff);
        // An unchanged pixel may be clear or itself; whichever continues a run packs better.
        boolean inRun = count > 0 && patch[count - 1] == held[i];
        patch[count++] = color != shown[i] || inRun ? held[i] : (byte) Palette.CLEAR;
        shown[i] = wipe ? Palette.NO_COLOR : color;
      }
    }
    blocks.picture(area, patch, palette, heldDelay, wipe);
    started = true;
  }

  private Rectangle changed(Palette palette) {
    return around(i -> palette.color(held[i] & 0xff) != shown[i]);
  }

  private Rectangle vanishing(byte[] next) {
    return around(i -> next[i] == (byte) Palette.CLEAR && held[i] != (byte) Palette.CLEAR);
  }

  private Rectangle around(IntPredicate pixels) {
    Rectangle bounds = nowhere();
    for (int y = 0; y < height; y++) {
      int left = 0;
      while (left < width && !pixels.test(y * width + left)) {
        left++;
      }
      if (left < width) {
        int right = width;
        while (!pixels.test(y * width + right - 1)) {
          right--;
        }
        bounds.add(new Rectangle(left, y, right - left, 1));
      }
    }
    return bounds;
  }

  /** Returns a rectangle that adds nothing to a union. */
  private static Rectangle nowhere() {
    return new Rectangle(-1, -1);
  }
}

package dev.toonreel.render.paint;

import dev.toonreel.picture.raster.Detail;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.source.Blocks;
import dev.toonreel.source.Size;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Shot;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Paints the frames of one film. Any number of threads may share it, and a frame's pixels depend on
 * that frame alone, never on what was painted before.
 */
public final class FramePainter {
  private final Size output;
  private final Detail detail;
  private final AffineTransform toPixels;
  private final ShotPainter shots;

  /** Images for the far side of a fade. Only two threads get one at a time, to save memory. */
  private final Queue<BufferedImage> spares = new ConcurrentLinkedQueue<>();

  private final Semaphore fading = new Semaphore(2);

  /** An image shows a shot's scenery, except in some blocks. */
  private record Shown(Shot scenery, Blocks soiled) {}

  private final Map<BufferedImage, Shown> shown = Collections.synchronizedMap(new WeakHashMap<>());

  /** Makes a painter of a film of one size, in pictures of another of that shape. */
  public FramePainter(Size film, Size output, Detail detail) {
    this.detail = detail;
    this.output = output;
    toPixels =
        AffineTransform.getScaleInstance(
            output.width() / film.stageWidth(), output.height() / film.stageHeight());
    shots = new ShotPainter(toPixels);
  }

  /**
   * Overwrites every pixel of an image of the output's size. It is {@code TYPE_INT_RGB}, or {@code
   * TYPE_INT_ARGB_PRE} to keep a transparent place clear; give one painter only one of the two.
   */
  public void paint(Frame frame, BufferedImage target) {
    paintOver(frame, target, null);
  }

  /**
   * Gives the same pixels as {@link #paint}, but sooner while the camera is still, and returns the
   * blocks that may have changed. From one call to the next, nothing else may alter the image.
   */
  public Blocks repaint(Frame frame, BufferedImage target) {
    Shown before = shown.remove(target);
    Shot scenery = ShotPainter.sceneryOf(frame.shot());
    Blocks stale =
        before != null && frame.fade() == null && before.scenery().equals(scenery)
            ? before.soiled()
            : null;
    Blocks soiled = paintOver(frame, target, stale);
    if (frame.fade() == null) {
      shown.put(target, new Shown(scenery, soiled));
    }
    if (stale == null) {
      return Blocks.all(output.width(), output.height());
    }
    stale.add(soiled);
    return stale;
  }

  private Blocks paintOver(Frame frame, BufferedImage target, @Nullable Blocks stale) {
    if (target.getWidth() != output.width() || target.getHeight() != output.height()) {
      throw new IllegalArgumentException("this painter needs an image of " + output);
    }
    try (Surface surface = new Surface(target, detail)) {
      Blocks soiled = shots.paint(frame.shot(), surface, stale);
      if (frame.fade() != null) {
        fading.acquireUninterruptibly();
        try {
          fade(frame.fade(), surface.pixels(), target.getType());
        } finally {
          fading.release();
        }
      }
      frame.onScreen().forEach(piece -> surface.draw(piece, toPixels));
      return soiled;
    }
  }

  private void fade(Frame.Fade fade, int[] pixels, int type) {

    BufferedImage spare =
        Objects.requireNonNullElseGet(
            spares.poll(), () -> new BufferedImage(output.width(), output.height(), type));
    try (Surface surface = new Surface(spare, detail)) {
      shots.paint(fade.from(), surface, null);
      Covers.lay(fade, surface.pixels(), pixels, output);
    }
    spares.add(spare);
  }
}

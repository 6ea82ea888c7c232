package dev.toonreel.render.paint;

import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.raster.Detail;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.source.Blocks;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Setting;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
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
  private final Setting setting;
  private final Size output;
  private final boolean overlay;
  private final Detail detail;
  private final AffineTransform toPixels;
  private final Backdrops backdrops;
  private final TextPainter text;

  /** TestImages for the far side of a fade. Only two threads get one at a time, to save memory. */
  private final Queue<BufferedImage> spares = new ConcurrentLinkedQueue<>();

  private final Semaphore fading = new Semaphore(2);

  /** An image shows a shot's backdrop, except in some blocks. */
  private record Shown(Frame.Shot shot, Blocks soiled) {}

  private final Map<BufferedImage, Shown> shown = Collections.synchronizedMap(new WeakHashMap<>());

  /** Makes a painter; {@code overlay} adds collision boxes, pivots and paths. */
  public FramePainter(Setting setting, Size output, boolean overlay) {
    this(setting, output, overlay, Detail.FINE);
  }

  /** Makes a painter that follows curves so closely. */
  public FramePainter(Setting setting, Size output, boolean overlay, Detail detail) {
    this.detail = detail;
    this.setting = setting;
    this.output = output;
    this.overlay = overlay;
    toPixels =
        AffineTransform.getScaleInstance(
            output.width() / setting.width(), output.height() / setting.height());
    backdrops = new Backdrops(setting);
    text = new TextPainter(setting);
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
    Blocks stale =
        before != null && frame.fade() == null && before.shot().equals(frame.shot())
            ? before.soiled()
            : null;
    Blocks soiled = paintOver(frame, target, stale);
    if (frame.fade() == null) {
      shown.put(target, new Shown(frame.shot(), soiled));
    }
    if (stale == null) {
      return Blocks.all(output.width(), output.height());
    }
    stale.add(soiled);
    return stale;
  }

  /**
   * Paints a frame, and returns the blocks where it hides its backdrop.
   *
   * @param stale if the image shows this backdrop already, the blocks where it does not
   */
  private Blocks paintOver(Frame frame, BufferedImage target, @Nullable Blocks stale) {
    if (target.getWidth() != output.width() || target.getHeight() != output.height()) {
      throw new IllegalArgumentException("this painter needs an image of " + output);
    }
    try (Surface surface = new Surface(target, detail)) {
      AffineTransform view = view(frame.shot());
      if (stale == null) {
        backdrops.paint(frame.shot(), view, surface);
      } else {
        backdrops.restore(frame.shot(), view, surface, stale);
      }
      Blocks soiled = surface.watch();
      cast(frame, view, surface);
      if (frame.fade() != null) {
        fading.acquireUninterruptibly();
        try {
          fade(frame, frame.fade(), surface.pixels(), target.getType());
        } finally {
          fading.release();
        }
      }
      if (overlay) {
        surface.draw(Overlay.of(setting, frame), view);
      }
      for (Placed piece : text.pieces(frame)) {
        surface.draw(piece, toPixels);
      }
      return soiled;
    }
  }

  private void cast(Frame frame, AffineTransform view, Surface surface) {
    for (Rectangle2D prop : frame.propShadows()) {
      Shadow.under(prop, setting).ifPresent(shadow -> shadow.paint(surface, view));
    }
    for (Frame.Figure figure : frame.figures()) {
      figure
          .shadowY()
          .ifPresent(
              level ->
                  Shadow.of(
                          figure.posed().bounds(),
                          figure.feet().getX(),
                          figure.height(),
                          level,
                          setting)
                      .paint(surface, view));
    }
    for (Placed prop : frame.props()) {
      surface.draw(prop, view);
    }
    for (Frame.Figure figure : frame.figures()) {
      Map<Anchor, Placed> held =
          figure.held() == null ? Map.of() : Map.of(Anchor.GRIP, figure.held());
      for (Placed piece : figure.posed().pieces(figure.expression(), held)) {
        surface.draw(piece, view);
      }
    }
  }

  /** Mixes premultiplied pixels, so that a fade to or from a transparent place is even. */
  private void fade(Frame frame, Frame.Fade fade, int[] pixels, int type) {
    int share = (int) Math.round(255 * Math.max(0, Math.min(1, fade.opacity())));
    BufferedImage spare =
        Objects.requireNonNullElseGet(
            spares.poll(), () -> new BufferedImage(output.width(), output.height(), type));
    try (Surface surface = new Surface(spare, detail)) {
      AffineTransform view = view(fade.from());
      backdrops.paint(fade.from(), view, surface);
      cast(frame, view, surface);
      int[] former = surface.pixels();
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = Pixels.mixed(former[i], pixels[i], share);
      }
    }
    spares.add(spare);
  }

  private AffineTransform view(Frame.Shot shot) {
    AffineTransform view = new AffineTransform(toPixels);
    view.concatenate(shot.camera().transform(setting.width(), setting.height()));
    return view;
  }
}

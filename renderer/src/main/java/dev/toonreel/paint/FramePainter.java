package dev.toonreel.paint;

import dev.toonreel.art.Placed;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Setting;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Paints the frames of one film. Any number of threads may share it, and a frame's pixels depend on
 * that frame alone, never on what was painted before.
 */
public final class FramePainter {
  private final Setting setting;
  private final Size output;
  private final boolean overlay;
  private final AffineTransform toPixels;
  private final Backdrops backdrops;
  private final TextPainter text;

  /** Pictures for the far side of a fade: at most one for each thread that paints. */
  private final Queue<BufferedImage> spares = new ConcurrentLinkedQueue<>();

  /** Makes a painter; {@code overlay} adds collision boxes, pivots and paths. */
  public FramePainter(Setting setting, Size output, boolean overlay) {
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
    if (target.getWidth() != output.width() || target.getHeight() != output.height()) {
      throw new IllegalArgumentException("this painter needs an image of " + output);
    }
    try (Surface surface = new Surface(target)) {
      stage(frame, frame.shot(), surface);
      if (frame.fade() != null) {
        fade(frame, frame.fade(), surface.pixels(), target.getType());
      }
      if (overlay) {
        surface.draw(Overlay.of(setting, frame), view(frame.shot()));
      }
      text.paint(frame, surface, toPixels);
    }
  }

  private void stage(Frame frame, Frame.Shot shot, Surface surface) {
    AffineTransform view = view(shot);
    backdrops.paint(shot, view, surface);
    for (Placed prop : frame.props()) {
      surface.draw(prop, view);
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
    for (Frame.Figure figure : frame.figures()) {
      for (Placed piece : figure.posed().pieces(figure.expression(), figure.held())) {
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
    try (Surface surface = new Surface(spare)) {
      stage(frame, fade.from(), surface);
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

package dev.toonreel.tools.diff;

import dev.toonreel.library.Place;
import dev.toonreel.library.SolidLook;
import dev.toonreel.render.paint.FramePainter;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Frame;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.Playhead;
import dev.toonreel.stage.Setting;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;

/** One side's pictures. After its end it holds its last frame. */
final class Pane {
  private static final double LONGEST_SIDE = 800;
  private static final Place NOWHERE =
      new Place("transparent", new Color(0, true), null, SolidLook.STONE);

  private final Performance performance;
  private final Size size;
  private final FramePainter whole;
  private final FramePainter cast;

  Pane(Production film, boolean shrink) {
    performance = film.performance();
    Size own = film.size();
    double scale = shrink ? Math.min(1, LONGEST_SIDE / Math.max(own.width(), own.height())) : 1;
    size = new Size(even(own.width() * scale), even(own.height() * scale));
    Setting setting = performance.setting();
    whole = new FramePainter(setting, size, false);
    cast =
        new FramePainter(
            new Setting(setting.width(), setting.height(), OptionalDouble.empty(), List.of(), true),
            size,
            false);
  }

  /** MP4 holds no odd side. */
  private static int even(double side) {
    return 2 * (int) Math.max(1, Math.round(side / 2));
  }

  Size size() {
    return size;
  }

  FrameRate rate() {
    return performance.scene().rate();
  }

  boolean endedBy(int frame) {
    return frame >= performance.frameCount();
  }

  IntFunction<Frame> play() {
    Playhead playhead = performance.play();
    return frame ->
        playhead.frame(rate().timeOf(Math.min(frame, performance.frameCount() - 1)), false);
  }

  BufferedImage picture(Frame frame) {
    BufferedImage image =
        new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
    whole.paint(frame, image);
    return image;
  }

  /** Paints the actors alone, on nothing. */
  BufferedImage figures(Frame frame) {
    List<Frame.Figure> shadowless =
        frame.figures().stream()
            .map(
                each ->
                    new Frame.Figure(
                        each.posed(),
                        each.expression(),
                        each.held(),
                        each.feet(),
                        each.height(),
                        OptionalDouble.empty(),
                        List.of()))
            .toList();
    BufferedImage image =
        new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB_PRE);
    cast.paint(
        new Frame(
            frame.time(),
            new Frame.Shot(NOWHERE, frame.shot().camera()),
            null,
            List.of(),
            List.of(),
            shadowless,
            List.of(),
            List.of(),
            null),
        image);
    return image;
  }
}

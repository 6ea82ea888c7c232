package dev.toonreel.tools.diff;

import dev.toonreel.picture.raster.Detail;
import dev.toonreel.render.paint.FramePainter;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.Playhead;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Shot;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.function.IntFunction;

/** One side's pictures. After its end it holds its last frame. */
final class Pane {
  private static final double LONGEST_SIDE = 800;

  private final Performance performance;
  private final Size size;
  private final FramePainter whole;
  private final FramePainter cast;

  Pane(Production film, boolean shrink) {
    performance = film.performance();
    Size own = film.size();
    double scale = shrink ? Math.min(1, LONGEST_SIDE / Math.max(own.width(), own.height())) : 1;
    size = new Size(even(own.width() * scale), even(own.height() * scale));
    whole = new FramePainter(own, size, Detail.FINE);
    cast = new FramePainter(own, size, Detail.FINE);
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
    Shot actors = frame.shot().only(layer -> layer.kind() == Layer.Kind.ACTOR);
    BufferedImage image =
        new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB_PRE);
    cast.paint(new Frame(new Shot(new Color(0, true), actors.layers())), image);
    return image;
  }
}

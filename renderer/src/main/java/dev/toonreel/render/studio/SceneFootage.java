package dev.toonreel.render.studio;

import dev.toonreel.picture.raster.Detail;
import dev.toonreel.render.Cel;
import dev.toonreel.render.Footage;
import dev.toonreel.render.Stills;
import dev.toonreel.render.paint.FramePainter;
import dev.toonreel.source.Blocks;
import dev.toonreel.source.Digest;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.Playhead;
import dev.toonreel.stage.frame.Frame;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;

/** A performance as pictures. */
public final class SceneFootage implements Footage {
  private final Performance performance;
  private final Size size;
  private final boolean overlay;

  private final DiskCache cache;
  private final FramePainter painter;

  SceneFootage(Performance performance, Size size, boolean overlay, DiskCache cache) {
    this(performance, size, overlay, cache, Detail.FINE);
  }

  private SceneFootage(
      Performance performance, Size size, boolean overlay, DiskCache cache, Detail detail) {
    this.cache = cache;
    this.performance = performance;
    this.size = size;
    this.overlay = overlay;

    this.painter = new FramePainter(performance.scene().size(), size, detail);
  }

  @Override
  public Size size() {
    return size;
  }

  @Override
  public FrameRate rate() {
    return performance.scene().rate();
  }

  @Override
  public boolean transparent() {
    return performance.transparent();
  }

  @Override
  public Optional<Footage> rough(Size other) {
    return Optional.of(new SceneFootage(performance, other, overlay, cache, Detail.ROUGH));
  }

  @Override
  public List<Integer> cuts(int firstFrame, int endFrame) {
    return performance
        .camera()
        .cutsDuring(rate().timeOf(firstFrame), rate().timeOf(endFrame - 1))
        .stream()
        .map(rate()::framesIn)
        .toList();
  }

  @Override
  public DiskCache cache() {
    return cache;
  }

  @Override
  public IntFunction<Cel> play() {
    DoubleFunction<Cel> pass = playByTime();
    return frame -> pass.apply(rate().timeOf(frame));
  }

  /** Starts a pass that paints a new image for each time, between frames too. Times only go up. */
  public DoubleFunction<BufferedImage> stills() {
    DoubleFunction<Cel> pass = playByTime();
    return time -> {
      BufferedImage image = Stills.canvas(this);
      pass.apply(time).paint(image);
      return image;
    };
  }

  private DoubleFunction<Cel> playByTime() {
    Playhead playhead = performance.play();
    return time -> {
      Frame frame = playhead.frame(time, overlay);
      return new Cel() {
        @Override
        public void paint(BufferedImage target) {
          painter.paint(frame, target);
        }

        @Override
        public Blocks repaint(BufferedImage target) {
          return painter.repaint(frame, target);
        }

        @Override
        public void describe(Digest digest) {
          digest.addAll(performance.scene().size(), frame);
        }
      };
    };
  }
}

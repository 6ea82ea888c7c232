package dev.toonreel.render.studio;

import dev.toonreel.audio.mix.Mix;
import dev.toonreel.render.Reel;
import dev.toonreel.render.Subtitle;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.DiskCache;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.graphics.Line;
import dev.toonreel.stage.graphics.Pager;
import dev.toonreel.story.world.Actor;
import java.util.List;
import java.util.stream.Stream;

/**
 * A rehearsed scene, ready to be painted.
 *
 * @param shots where encoded shots are kept
 */
public record Production(Performance performance, Inputs inputs, DiskCache shots) {
  public Size size() {
    return performance.scene().size();
  }

  public FrameRate rate() {
    return performance.scene().rate();
  }

  public List<Diagnostic> warnings() {
    return inputs.diagnostics().list();
  }

  /** Returns the pictures, at any size of the scene's shape. */
  public SceneFootage footage(Size size, boolean overlay) {
    return new SceneFootage(performance, size, overlay, shots);
  }

  /** Returns the whole film. */
  public Reel reel(boolean overlay) {
    return reel(stretch(0, performance.duration()), overlay);
  }

  /** Returns a stretch of the film, with its sound and subtitles. */
  public Reel reel(Stretch stretch, boolean overlay) {
    Mix mix = performance.mix();
    return new Reel(
        footage(size(), overlay),
        stretch.firstFrame(),
        stretch.endFrame(),
        stretch.seconds(),
        mix.silent() ? null : mix::open,
        subtitles(rate().timeOf(stretch.firstFrame()), rate().timeOf(stretch.endFrame())));
  }

  private List<Subtitle> subtitles(double from, double to) {
    boolean paging = performance.scene().graphics().paging();
    return performance.lines().stream()
        .filter(line -> line.end() > from && line.start() < to)
        .flatMap(
            line ->
                paging && line.speaker() != null
                    ? Pager.USUAL.pages(line).stream()
                    : Stream.of(line))
        .map(Production::subtitle)
        .toList();
  }

  private static Subtitle subtitle(Line line) {
    Actor speaker = line.speaker();
    return new Subtitle(
        line.start(), line.end(), speaker == null ? null : speaker.name(), line.withTranslation());
  }

  /** Returns the frames from one time up to another, which may lie past the end. */
  public Stretch stretch(double from, double to) {
    double end = Math.min(to, performance.duration());
    int firstFrame = rate().framesIn(from);
    int endFrame = to < performance.duration() ? rate().framesIn(to) : performance.frameCount();
    if (from < 0 || firstFrame >= endFrame) {
      throw InputException.of(
          "out-of-range",
          Location.CALL,
          "there is no frame from "
              + Numbers.text(from)
              + " s up to "
              + Numbers.text(end)
              + " s; the scene lasts "
              + Numbers.text(performance.duration())
              + " s");
    }
    return new Stretch(firstFrame, endFrame, end - rate().timeOf(firstFrame));
  }

  /** Refuses a time outside the film; its very end counts as inside. */
  public void checkTime(double seconds) {
    if (!(seconds >= 0 && seconds <= performance.duration() + 1e-6)) {
      throw InputException.of(
          "out-of-range",
          Location.CALL,
          "the scene lasts "
              + Numbers.text(performance.duration())
              + " s, so it has no picture at "
              + seconds
              + " s");
    }
  }
}

package dev.toonreel.cli;

import dev.toonreel.Film;
import dev.toonreel.RenderResult;
import dev.toonreel.render.Footage;
import dev.toonreel.render.Reel;
import dev.toonreel.render.Written;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.check.Fault;
import java.util.List;
import java.util.stream.Stream;

/** What {@code render --json} prints. Its fields are a promise to scripts. */
record RenderSummary(
    int frames,
    double duration,
    double fps,
    int width,
    int height,
    List<Output> outputs,
    List<Fault> warnings) {
  record Output(String file, String format, int width, int height, int frames, long bytes) {
    static Output of(RenderResult.Output it) {
      return new Output(
          it.file().toString(), it.format(), it.width(), it.height(), it.frames(), it.bytes());
    }

    static Output of(Written it) {
      return new Output(
          it.file().toString(), it.format(), it.width(), it.height(), it.frames(), it.bytes());
    }
  }

  RenderSummary {
    duration = Math.rint(duration * 1e9) / 1e9;
  }

  static RenderSummary of(Film film, RenderResult result) {
    return new RenderSummary(
        result.frames(),
        result.seconds(),
        film.fps(),
        film.width(),
        film.height(),
        result.outputs().stream().map(Output::of).toList(),
        Stream.concat(film.warnings().stream(), result.warnings().stream())
            .map(Fault::of)
            .toList());
  }

  static RenderSummary of(Reel reel, List<Written> written, List<Diagnostic> warnings) {
    Footage footage = reel.footage();
    return new RenderSummary(
        reel.frames(),
        reel.seconds(),
        footage.rate().perSecond(),
        footage.size().width(),
        footage.size().height(),
        written.stream().map(Output::of).toList(),
        warnings.stream().map(Fault::of).toList());
  }
}

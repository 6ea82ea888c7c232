package dev.toonreel.cli;

import dev.toonreel.Film;
import dev.toonreel.RenderResult;
import dev.toonreel.check.Fault;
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
  record Output(String file, String format, int width, int height, int frames, long bytes) {}

  static RenderSummary of(Film film, RenderResult result) {
    return new RenderSummary(
        result.frames(),
        Math.rint(result.seconds() * 1e9) / 1e9,
        film.fps(),
        film.width(),
        film.height(),
        result.outputs().stream()
            .map(
                each ->
                    new Output(
                        each.file().toString(),
                        each.format(),
                        each.width(),
                        each.height(),
                        each.frames(),
                        each.bytes()))
            .toList(),
        Stream.concat(film.warnings().stream(), result.warnings().stream())
            .map(Fault::of)
            .toList());
  }
}

package dev.toonreel.cli;

import dev.toonreel.check.Fault;
import dev.toonreel.parts.PartedFilm;
import dev.toonreel.parts.Share;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.Reel;
import dev.toonreel.render.Renderer;
import dev.toonreel.render.Written;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.studio.Production;
import java.io.IOException;
import java.util.List;

/** What {@code render --part} does. */
final class PartRender {
  private PartRender() {}

  static void run(RenderCommand call, Share share, Terminal terminal) throws IOException {
    for (String other : List.of("--from", "--to", "--overlay", "--watch")) {
      if (call.spec.commandLine().getParseResult().hasMatchedOption(other)) {
        throw InputException.of("bad-option", Location.CALL, "--part cannot be used with " + other);
      }
    }
    Production film = call.loading.produce(call.scene, terminal);
    Outputs.check(call.outputs, film.inputs().files());
    Reel part = new PartedFilm(film, call.loading.studio().overrides()).part(share);
    Diagnostics found = new Diagnostics();
    List<Written> written;
    try (Meter meter = new Meter(terminal, "Part " + share)) {
      written =
          Renderer.render(
              part,
              call.outputs,
              call.encoding.settings(done -> meter.update(done, part.frames())),
              found);
    }
    terminal.report(found.list());
    if (call.json) {
      found.addAll(film.warnings());
      terminal.json(summary(part, written, found.list()));
    }
  }

  static RenderSummary summary(Reel reel, List<Written> written, List<Diagnostic> warnings) {
    return new RenderSummary(
        reel.frames(),
        Math.rint(reel.seconds() * 1e9) / 1e9,
        reel.footage().rate().perSecond(),
        reel.footage().size().width(),
        reel.footage().size().height(),
        written.stream()
            .map(
                each ->
                    new RenderSummary.Output(
                        each.file().toString(),
                        each.format(),
                        each.width(),
                        each.height(),
                        each.frames(),
                        each.bytes()))
            .toList(),
        warnings.stream().map(Fault::of).toList());
  }
}

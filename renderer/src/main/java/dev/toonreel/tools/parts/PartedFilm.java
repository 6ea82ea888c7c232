package dev.toonreel.tools.parts;

import dev.toonreel.RenderOptions;
import dev.toonreel.media.Parts;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.Reel;
import dev.toonreel.render.Renderer;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Stretch;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import dev.toonreel.tools.RenderSummary;
import dev.toonreel.tools.Rendering;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** A film that is rendered in even stretches, which are then joined. */
public final class PartedFilm {
  private final Production film;
  private final String fingerprint;

  /** Loads a scene or script. */
  public PartedFilm(Studio studio, SourceText scene, Inputs inputs) {
    film = studio.load(scene, studio.library(inputs));
    try {
      this.fingerprint = new Fingerprints().of(film, studio.overrides());
      Path saved = inputs.changed().orElse(null);
      if (saved != null) {
        throw new IOException(saved + " was saved while it was being read; try again");
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns one part: its frames without sound, marked with its number and its film. */
  public Rendering part(Share share) {
    int frames = film.performance().frameCount();
    if (share.count() > frames) {
      throw InputException.of(
          "out-of-range",
          Location.CALL,
          "a film of " + frames + " frames cannot be cut into " + share.count() + " parts");
    }
    int first = share.start(frames);
    int end = share.end(frames);
    Reel reel = film.reel(new Stretch(first, end, film.rate().timeOf(end - first)), false);
    return new Rendering(reel.asPart(new PartTag(share, fingerprint).toString()), film.inputs());
  }

  /**
   * Joins parts, given in any order.
   *
   * @throws InputException naming each part that is missing, repeated, damaged or of another film
   */
  public RenderSummary join(List<Path> files, List<Path> outputs, RenderOptions options)
      throws IOException {
    Outputs.check(outputs, film.inputs().files());
    Diagnostics faults = new Diagnostics();
    PartOrder lineup = new PartOrder(fingerprint, film.performance().frameCount(), faults);
    for (Path file : files) {
      try {
        lineup.add(Parts.read(file));
      } catch (InputException e) {
        faults.addAll(e.diagnostics());
      }
    }
    Rendering whole = Rendering.of(film, options);
    return whole.summary(Renderer.join(lineup.inOrder(), whole.reel(), outputs, options));
  }
}

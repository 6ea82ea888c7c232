package dev.toonreel.tools.parts;

import dev.toonreel.media.Parts;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.Reel;
import dev.toonreel.render.RenderSettings;
import dev.toonreel.render.Renderer;
import dev.toonreel.render.Written;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Stretch;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.story.scene.Overrides;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** A film that is rendered in even stretches, which are then joined. */
public final class PartedFilm {
  private final Production film;
  private final String fingerprint;

  /** Takes a film, and the overrides that it was loaded with. */
  public PartedFilm(Production film, Overrides overrides) {
    this.film = film;
    try {
      this.fingerprint = new Fingerprints().of(film, overrides);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns one part: its frames without sound, marked with its number and its film. */
  public Reel part(Share share) {
    int frames = film.performance().frameCount();
    if (share.count() > frames) {
      throw InputException.of(
          "out-of-range",
          Location.CALL,
          "a film of " + frames + " frames cannot be cut into " + share.count() + " parts");
    }
    int first = share.start(frames);
    int end = share.end(frames);
    return film.reel(new Stretch(first, end, film.rate().timeOf(end - first)), false)
        .asPart(new PartTag(share, fingerprint).toString());
  }

  /**
   * Joins parts, given in any order.
   *
   * @throws InputException naming each part that is missing, repeated, damaged or of another film
   */
  public Written join(List<Path> files, Path output, RenderSettings settings) throws IOException {
    Outputs.check(List.of(output), film.inputs().files());
    Diagnostics faults = new Diagnostics();
    PartOrder lineup = new PartOrder(fingerprint, film.performance().frameCount(), faults);
    for (Path file : files) {
      try {
        lineup.add(Parts.read(file));
      } catch (InputException e) {
        faults.addAll(e.diagnostics());
      }
    }
    return Renderer.join(lineup.inOrder(), film.reel(false), output, settings);
  }
}

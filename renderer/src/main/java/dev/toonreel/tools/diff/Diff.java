package dev.toonreel.tools.diff;

import dev.toonreel.library.Library;
import dev.toonreel.render.Footage;
import dev.toonreel.render.Reel;
import dev.toonreel.render.studio.Production;
import dev.toonreel.render.studio.Stretch;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.trace.TraceFields;
import dev.toonreel.story.world.Actor;
import dev.toonreel.tools.Rendering;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Two scenes, plain scripts, moves or saved traces, compared. */
public final class Diff {
  private final Staging.Films films;
  private final Terms terms;
  private final Comparison comparison;
  private final BitSet differing;
  private final Set<Path> inputs;

  /**
   * Compares two sides, each a path, a move's id, or {@code -} for {@code in}.
   *
   * @throws InputException with the faults of both
   */
  public Diff(Studio studio, String oldName, String newName, InputStream in, Terms terms)
      throws IOException {
    if (oldName.equals("-") && newName.equals("-")) {
      throw InputException.of(
          "bad-option", Location.CALL, "only one side can come from standard input");
    }
    this.terms = terms;
    Library library = studio.library();
    try (Side older = Side.of(oldName, in, library);
        Side newer = Side.of(newName, in, library)) {
      films = new Staging(studio, terms, older, newer).load();
      boolean joints = terms.joints() || hasJoints(older) || hasJoints(newer);
      Comparer comparer = new Comparer(terms);
      comparison =
          comparer.compare(
              reading(oldName, older, films.older(), joints),
              reading(newName, newer, films.newer(), joints));
      differing = comparer.differing();
    }
    inputs = library.inputs().files();
    films.all().forEach(film -> inputs.addAll(film.inputs().files()));
  }

  private static boolean hasJoints(Side side) {
    return side instanceof Side.Traced saved && saved.trace().first().hasJoints();
  }

  private Reading reading(String name, Side side, @Nullable Production film, boolean joints) {
    if (side instanceof Side.Traced saved) {
      if (terms.joints() && !hasJoints(side) && !saved.trace().first().actors().isEmpty()) {
        throw InputException.of(
            "bad-trace", Location.CALL, name + " holds no joints", "save it with trace --joints");
      }
      if (terms.full() && !saved.trace().first().isFull()) {
        throw InputException.of(
            "bad-trace", Location.CALL, name + " is no full trace", "save it with trace --full");
      }
      return new Reading(
          name, saved.trace(), saved.trace().rate().orElse(films.rate()), terms, null);
    }
    Performance performance = Objects.requireNonNull(film).performance();
    Set<String> builtIn =
        performance.scene().cast().stream()
            .filter(actor -> actor.body().builtIn())
            .map(Actor::id)
            .collect(Collectors.toSet());
    return new Reading(
        name,
        new LiveTrace(performance, new TraceFields(joints, terms.full()), terms.from()),
        films.rate(),
        terms,
        builtIn);
  }

  public Comparison comparison() {
    return comparison;
  }

  public List<Diagnostic> warnings() {
    return films.all().flatMap(film -> film.warnings().stream()).distinct().toList();
  }

  /**
   * Returns a silent clip of both sides: side by side, or the old cast as a ghost over the new
   * film.
   *
   * @param shrink whether large scenes are made small enough for a pull request
   * @throws InputException if a side is a trace
   */
  public Rendering clip(boolean onion, boolean shrink) {
    Production older = films.older();
    Production newer = films.newer();
    if (older == null || newer == null) {
      throw InputException.of(
          "bad-option",
          Location.CALL,
          "a saved trace has no pictures, so -o cannot show it",
          "compare with the scene that it came from, or leave -o out");
    }

    Stretch stretch =
        (older.performance().duration() > newer.performance().duration() ? older : newer)
            .stretch(terms.from(), terms.to());
    Footage footage =
        new DiffFootage(
            new Pane(older, shrink),
            new Pane(newer, shrink),
            onion,
            comparison,
            stretch,
            differing);
    return new Rendering(
        new Reel(
            footage, stretch.firstFrame(), stretch.endFrame(), stretch.seconds(), null, List.of()),
        inputs,
        List.of());
  }
}

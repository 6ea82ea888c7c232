package dev.toonreel.tools.diff;

import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.tools.Studio;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the sides of a diff alike: at one frame rate, and moves on one body for one length. */
final class Staging {
  private final Terms terms;
  private final List<Side> sides;
  private final Diagnostics faults = new Diagnostics();
  private Studio studio;

  /** The films of the two sides, null for a saved trace, and the rate of both. */
  record Films(@Nullable Production older, @Nullable Production newer, FrameRate rate) {
    Stream<Production> all() {
      return Stream.of(older, newer).filter(Objects::nonNull);
    }
  }

  Staging(Studio studio, Terms terms, Side older, Side newer) {
    this.studio = studio;
    this.terms = terms;
    this.sides = List.of(older, newer);
  }

  /** Loads both, or throws the faults of both. */
  Films load() {
    boolean forMoves = terms.body() != null || terms.seconds() != null || !terms.with().isEmpty();
    if (forMoves && of(Side.Solo.class).findAny().isEmpty()) {
      throw InputException.of(
          "bad-option",
          Location.CALL,
          "--body, --with and --for are for moves, and neither side is one");
    }
    // A pose is the same at every rate, so a scene can be sampled at a trace's times.
    of(Side.Traced.class)
        .flatMap(side -> side.trace().rate().stream())
        .findFirst()
        .ifPresent(this::useRate);
    Map<Side, Production> films = new HashMap<>();
    of(Side.Scripted.class)
        .forEach(
            side ->
                faults
                    .attempt(() -> studio.load(side.source(), studio.library()))
                    .ifPresent(
                        film -> {
                          useRate(film.rate());
                          films.put(side, film);
                        }));
    faults.throwIfErrors();
    if (of(Side.Solo.class).findAny().isPresent()) {
      loadMoves(films);
    }
    return new Films(
        films.get(sides.get(0)),
        films.get(sides.get(1)),
        Objects.requireNonNullElse(studio.overrides().rate(), FrameRate.DEFAULT));
  }

  private void loadMoves(Map<Side, Production> films) {
    String body = Objects.requireNonNullElseGet(terms.body(), this::bodyOfTheirSet);
    // Beside a scene or trace of one actor, the move plays that actor.
    List<String> others =
        Stream.concat(
                films.values().stream()
                    .flatMap(film -> film.performance().scene().cast().stream())
                    .map(actor -> actor.id()),
                of(Side.Traced.class)
                    .flatMap(side -> side.trace().first().actors().keySet().stream()))
            .toList();
    String actor = others.size() == 1 ? others.get(0) : "actor";
    OptionalDouble asked =
        terms.seconds() == null ? OptionalDouble.empty() : OptionalDouble.of(terms.seconds());
    of(Side.Solo.class)
        .forEach(
            side ->
                faults
                    .attempt(
                        () ->
                            new SoloScene(side.move(), actor, body, terms.with(), asked)
                                .load(studio))
                    .ifPresent(film -> films.put(side, film)));
    faults.throwIfErrors();
    if (asked.isEmpty()) {
      List<Side.Solo> endless =
          of(Side.Solo.class).filter(side -> look(films, side).isPresent()).toList();
      OptionalDouble longest =
          endless.stream().flatMapToDouble(side -> look(films, side).stream()).max();
      endless.forEach(
          side ->
              films.put(
                  side,
                  new SoloScene(side.move(), actor, body, terms.with(), longest).load(studio)));
    }
  }

  private static OptionalDouble look(Map<Side, Production> films, Side side) {
    return SoloScene.endlessLook(Objects.requireNonNull(films.get(side)));
  }

  private String bodyOfTheirSet() {
    List<String> sets =
        of(Side.Solo.class)
            .flatMap(
                side ->
                    faults
                        .attempt(() -> studio.library().move(side.move(), Location.CALL))
                        .stream())
            .map(move -> move.info().set())
            .toList();
    return sets.contains("fours") ? "dog" : sets.contains("legless") ? "monster" : "person";
  }

  private void useRate(FrameRate rate) {
    studio = studio.with(studio.overrides().withRate(rate));
  }

  private <T extends Side> Stream<T> of(Class<T> kind) {
    return sides.stream().filter(kind::isInstance).map(kind::cast);
  }
}

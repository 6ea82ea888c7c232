package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.Idioms;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Say;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * All that a director works from.
 *
 * @param doings every step that was played
 * @param ceiling the share of the picture's height, from the top, that faces always keep out of
 */
record Material(
    Scene scene,
    Map<String, ActorTracks> actors,
    PropFinder props,
    Spans<Doing> doings,
    Track<Reserve> reserves,
    double ceiling) {
  /** A step, and when it ended. */
  record Doing(Action action, double start, double end) {}

  /** A line and its speaker. */
  record Spoken(String who, Speaking line) {}

  /** Without a director, the shots that a scene asks for are framed as the calm one would. */
  Idioms idioms() {
    return Idioms.of(scene.camera().director().orElse("calm"));
  }

  /** Returns the lines that are heard between two times, in order. */
  List<Spoken> lines(double from, double to) {
    return actors.values().stream()
        .flatMap(
            actor ->
                actor.conduct().face().speech().during(from, to).stream()
                    .flatMap(Optional::stream)
                    .filter(
                        line ->
                            line.end() > from + Track.INSTANT && line.start() < to - Track.INSTANT)
                    .map(line -> new Spoken(actor.actor().id(), line)))
        .sorted(Comparator.comparingDouble(each -> each.line().start()))
        .toList();
  }

  ActorTracks actor(String id) {
    return Objects.requireNonNull(actors.get(id), id);
  }

  /** Tells whether a line with a translation is said between two times. */
  boolean translates(double from, double to) {
    return doings.during(from, to).stream()
        .anyMatch(
            each ->
                each.end() > from + Sixths.STEP
                    && each.action() instanceof Say say
                    && !say.translation().isBlank());
  }
}

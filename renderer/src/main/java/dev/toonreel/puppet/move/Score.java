package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A move's timelines, arranged to give the pose at any instant. Times are the move's own, before
 * any speed.
 */
final class Score {
  /** The share below which an earlier glide no longer shows in a channel. */
  private static final double NEGLIGIBLE = 1e-12;

  /**
   * Bounds the work where scripts take a channel from each other for ever, each barely moving it.
   */
  private static final int MOST_TAKE_OVERS = 1_000;

  private final List<UnrolledScript> scripts;
  private final List<Lanes<Event.Key>> keys;
  private final List<Event.Wave> waves;
  private final Lanes<Event.ViewChange> views;
  private final Lanes<Event.PhaseChange> phases;
  private final long end;
  private final boolean endless;

  Score(List<UnrolledScript> scripts, int channels) {
    Map<Integer, Lanes<Event.Key>> tracks =
        Lanes.sort(scripts, Event.Key.class, Event.Key::channel);
    this.scripts = scripts;
    this.keys =
        IntStream.range(0, channels)
            .mapToObj(channel -> tracks.getOrDefault(channel, new Lanes<>(List.of())))
            .toList();
    this.waves =
        scripts.stream()
            .flatMap(UnrolledScript::waves)
            .filter(wave -> wave.channel() >= 0)
            .toList();
    this.views = Lanes.of(scripts, Event.ViewChange.class);
    this.phases = Lanes.of(scripts, Event.PhaseChange.class);
    this.end = scripts.stream().mapToLong(UnrolledScript::end).max().orElse(0);
    // A wave that this body skips counts too, so that a move lasts alike on every body.
    this.endless =
        scripts.stream().anyMatch(UnrolledScript::loops)
            || scripts.stream()
                .flatMap(UnrolledScript::waves)
                .anyMatch(wave -> wave.start() == end);
  }

  List<UnrolledScript> scripts() {
    return scripts;
  }

  boolean endless() {
    return endless;
  }

  double duration() {
    return endless ? Double.POSITIVE_INFINITY : Ticks.seconds(end);
  }

  boolean glides(int channel) {
    return !keys.get(channel).lanes().isEmpty();
  }

  boolean drives(int channel) {
    return glides(channel) || waves.stream().anyMatch(wave -> wave.channel() == channel);
  }

  /**
   * Returns a channel's value without waves. It walks back from the latest glide through those that
   * were taken over unfinished; the first finished one hides all before it.
   *
   * @param found the value that the move started from
   */
  double glided(int channel, double seconds, double found) {
    Lanes<Event.Key> track = keys.get(channel);
    long until = Ticks.of(seconds);
    long[] cursors = track.cursors(until);
    double value = 0;
    double share = 1;
    for (int i = 0; Math.abs(share) > NEGLIGIBLE; i++) {
      int latest = track.latest(cursors);
      if (latest < 0) {
        return value + share * found;
      }
      Lane<Event.Key> lane = track.lanes().get(latest);
      long number = cursors[latest]--;
      Event.Key key = lane.get(number);
      long start = lane.start(number);
      double progress = i < MOST_TAKE_OVERS ? key.progress(until - start) : 1;
      value += share * progress * key.value();
      share *= 1 - progress;
      until = start;
    }
    return value;
  }

  /** Adds the waves that had started by {@code startedBy}, as they are at {@code seconds}. */
  void addWaves(double[] pose, double seconds, double startedBy, double strength) {
    long last = Ticks.of(startedBy);
    for (Event.Wave wave : waves) {
      if (wave.start() <= last && wave.channel() < pose.length) {
        pose[wave.channel()] += strength * wave.valueAt(seconds);
      }
    }
  }

  Optional<View> viewAt(double seconds) {
    return views.at(Ticks.of(seconds)).map(Event.ViewChange::view);
  }

  Optional<View> firstView() {
    return views.at(views.after(-1)).map(Event.ViewChange::view);
  }

  Optional<String> phaseAt(double seconds) {
    return phases.at(Ticks.of(seconds)).map(Event.PhaseChange::name);
  }

  /** Returns the phases that take any time, up to the end of each loop's first pass. */
  List<Take.Phase> phases(double speed) {
    List<Take.Phase> found = new ArrayList<>();
    for (long start : phases.instants()) {
      long next = phases.after(start);
      double until = next == Long.MAX_VALUE ? duration() : Ticks.seconds(next);
      if (until > Ticks.seconds(start)) {
        found.add(
            new Take.Phase(
                phases.at(start).orElseThrow().name(),
                Ticks.seconds(start) / speed,
                until / speed));
      }
    }
    return List.copyOf(found);
  }
}

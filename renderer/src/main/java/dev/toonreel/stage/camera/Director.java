package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.Idioms;
import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.library.camera.Situation;
import dev.toonreel.stage.frame.Viewpoint;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one passage. Every shot that could run from one cut point to another has a cost, and so has
 * every cut; the edit is the cheapest path. The method is that of Leake et al., "Computational
 * Video Editing for Dialogue-Driven Scenes" (2017).
 */
final class Director {
  /** Over a second, so that it is still one when frames at any rate round it. */
  static final double SHORTEST = 1.05;

  /** The costs of breaking a rule. They are finite, so that there is always a path. */
  private static final double TOO_SHORT = 400;

  private static final double NOT_WIDE = 300;
  private static final double JUMP = 150;

  /**
   * The cost of staying wide past the longest shot, which is allowed while nobody speaks on the
   * stage.
   */
  private static final double HOLD = 3;

  /** Costs of cuts that are allowed, but a little abrupt or a little dull. */
  private static final double ABRUPT = 0.4;

  private static final double SAME_AGAIN = 2;
  private static final double SAME_PEOPLE = 0.7;

  /**
   * The cost of each second by which a shot without a word or a reaction is under so many, and of a
   * cut to nothing at all.
   */
  private static final double RESTLESS = 1.2;

  private static final double SETTLED = 2.4;
  private static final double POINTLESS = 2;

  /** The cost of a shot that lasts twice as long as it takes to drag. */
  private static final double DRAG = 5;

  /** A push needs this many seconds, and a feeling this strong or a narrator. */
  private static final double PUSH_SECONDS = 3;

  private static final double PUSH_FEELING = 0.75;

  /** The cheapest edit that ends with some shot. */
  private record Route(Framed shot, boolean silent, double cost, @Nullable Route before) {}

  private final Idioms idioms;
  private final Rushes rushes;
  private final Interests interests;
  private final Framer framer;
  private final Coverage coverage;

  /** For each size, the cost of all the slots before each. */
  private final Map<ShotSize, double[]> sums = new EnumMap<>(ShotSize.class);

  Director(Idioms idioms, Rushes rushes, Interests interests, Framer framer) {
    this.idioms = idioms;
    this.rushes = rushes;
    this.interests = interests;
    this.framer = framer;
    this.coverage = new Coverage(idioms, rushes, interests, framer);
    for (ShotSize size : ShotSize.values()) {
      double[] sum = new double[rushes.count() + 1];
      for (int slot = 0; slot < rushes.count(); slot++) {
        sum[slot + 1] = sum[slot] + interests.cost(slot, size);
      }
      sums.put(size, sum);
    }
  }

  /**
   * Returns the shots.
   *
   * @param points the cost of a cut at each slot where one may fall
   * @param before the view that the first must differ from, and {@code after} the last
   */
  List<Framed> cut(
      NavigableMap<Integer, Double> points, Optional<Viewpoint> before, Optional<Viewpoint> after) {
    Map<Integer, Map<Angle, Route>> paths = new HashMap<>();
    for (int from : points.headMap(rushes.count()).keySet()) {
      Collection<Route> sofar =
          Objects.requireNonNullElse(paths.remove(from), Map.<Angle, Route>of()).values();
      Map<String, Figure> figures = rushes.over(from, from);
      int reached = from;
      for (int to : points.tailMap(from, false).keySet()) {
        double seconds = rushes.time(to) - rushes.time(from);
        if ((from > 0 && sofar.isEmpty())
            || (seconds > idioms.longest() - Sixths.STEP / 2 && reached > from)) {
          break;
        }
        rushes.extend(figures, reached, to);
        reached = to;
        if (seconds < SHORTEST && to < rushes.count()) {
          continue;
        }
        Framer.Beats beats = framer.beats(from, to, figures);
        boolean silent = beats.interests().stream().noneMatch(Interest::speaks);
        for (Framed shot : coverage.shots(beats)) {
          double cost =
              cost(shot, beats)
                  + Objects.requireNonNull(points.get(to))
                  + (to == rushes.count() ? jump(shot.last(), after) : 0);
          Route path =
              from == 0
                  ? new Route(shot, silent, cost + opening(shot, before), null)
                  : extend(sofar, shot, silent, cost);
          paths
              .computeIfAbsent(to, slot -> new LinkedHashMap<>())
              .merge(shot.angle(), path, Director::cheaper);
        }
      }
    }
    Route best =
        Objects.requireNonNull(paths.get(rushes.count())).values().stream()
            .reduce(Director::cheaper)
            .orElseThrow();
    Deque<Framed> shots = new ArrayDeque<>();
    for (Route path = best; path != null; path = path.before()) {
      shots.push(path.shot());
    }
    List<Framed> all = joined(shots);
    before.ifPresent(view -> all.set(0, framer.runOn(all.get(0), view)));
    after.ifPresent(view -> all.set(all.size() - 1, framer.runOn(all.get(all.size() - 1), view)));
    return pushed(all, after);
  }

  /**
   * Of two that cost the same but for rounding the first stays, wherever in the film the passage
   * lies.
   */
  private static Route cheaper(Route one, Route other) {
    return other.cost() < one.cost() - 1e-6 ? other : one;
  }

  private double cost(Framed shot, Framer.Beats beats) {
    double[] sum = Objects.requireNonNull(sums.get(shot.angle().size()));
    double seconds = shot.end() - shot.start();
    // Where nothing is going on, there is nothing to cut to.
    boolean idle =
        beats.interests().isEmpty() && interests.situation(beats.to() - 1) == Situation.QUIET;
    double drag = idle ? 0 : Math.max(0, seconds - idioms.drags()) / idioms.drags();
    // A slide gives the eye something to do.
    boolean reads =
        beats.interests().stream().anyMatch(each -> each.extent() == Figure.Extent.WRITING);
    return sum[beats.to()]
        - sum[beats.from()]
        + coverage.cost(shot, beats)
        + idioms.cut()
        + (seconds < SHORTEST ? TOO_SHORT : 0)
        + Math.max(0, idioms.hurried() - seconds)
        + restlessness(beats, seconds)
        + (idle && beats.from() > 0 ? POINTLESS : 0)
        + (reads ? DRAG / 4 : DRAG) * drag * drag;
  }

  private double restlessness(Framer.Beats beats, double seconds) {
    Situation situation = interests.situation((beats.from() + beats.to() - 1) / 2);
    return situation == Situation.TALK
            || situation == Situation.REACTION
            || situation == Situation.OPENING
        ? 0
        : RESTLESS * Math.max(0, SETTLED - seconds);
  }

  private double opening(Framed shot, Optional<Viewpoint> before) {
    return (rushes.passage().opens() && shot.angle().size() != ShotSize.WIDE ? NOT_WIDE : 0)
        + jump(shot.first(), before);
  }

  private double jump(Viewpoint view, Optional<Viewpoint> other) {
    return other.filter(each -> !framer.differ(view, each)).isPresent() ? JUMP : 0;
  }

  private Route extend(Collection<Route> sofar, Framed shot, boolean silent, double cost) {
    return sofar.stream()
        .map(
            path ->
                new Route(
                    shot,
                    silent,
                    path.cost() + cost + between(path.shot(), shot, silent && path.silent()),
                    path))
        .reduce(Director::cheaper)
        .orElseThrow();
  }

  private double between(Framed one, Framed next, boolean silent) {
    ShotSize from = one.angle().size();
    ShotSize to = next.angle().size();
    if (!framer.differ(one.last(), next.first())) {
      return silent && from == ShotSize.WIDE && to == ShotSize.WIDE ? HOLD : JUMP;
    }
    if (one.angle().equals(next.angle())) {
      return SAME_AGAIN;
    }

    return (from == ShotSize.WIDE && to == ShotSize.CLOSE ? ABRUPT : 0)
        + (isAmongTheSame(one.angle(), next.angle()) ? SAME_PEOPLE : 0);
  }

  /** One who is in two two-shots in a row seems to jump across the picture. */
  private static boolean isAmongTheSame(Angle one, Angle next) {
    return next.subjects().size() > 1
        && (next.subjects().equals(one.subjects())
            || (one.subjects().size() == 2
                && next.subjects().size() == 2
                && !Collections.disjoint(one.subjects(), next.subjects())));
  }

  /** Makes one shot of any two in a row that are much alike. */
  private List<Framed> joined(Collection<Framed> shots) {
    List<Framed> joined = new ArrayList<>();
    for (Framed next : shots) {
      Framed shot = next;
      while (!joined.isEmpty()
          && !framer.differ(joined.get(joined.size() - 1).last(), shot.first())) {
        shot =
            framer.wide(
                framer.beats(
                    rushes.slotAt(joined.remove(joined.size() - 1).start()),
                    rushes.slotAt(shot.end())));
      }
      joined.add(shot);
    }
    return joined;
  }

  /**
   * Adds a slow push to a long close shot of strong feeling, and to a long narrated wide one; never
   * to two in a row.
   */
  private List<Framed> pushed(List<Framed> shots, Optional<Viewpoint> after) {
    List<Framed> all = new ArrayList<>(shots);
    for (int i = 0; i < all.size() && idioms.push() > 0; i++) {
      Framed shot = all.get(i);
      Optional<Viewpoint> next = i + 1 < all.size() ? Optional.of(all.get(i + 1).first()) : after;
      if (shot.move() == Framed.Drift.STILL
          && wantsPush(shot)
          && (i == 0 || all.get(i - 1).move() == Framed.Drift.STILL)) {
        all.set(
            i,
            framer
                .push(shot, idioms.push())
                .filter(moving -> jump(moving.last(), next) == 0)
                .orElse(shot));
      }
    }
    return List.copyOf(all);
  }

  private boolean wantsPush(Framed shot) {
    double seconds = shot.end() - shot.start();
    int middle = Math.min(rushes.count() - 1, rushes.slotAt(shot.start() + seconds / 2));
    return switch (shot.angle().size()) {
      case CLOSE -> seconds >= PUSH_SECONDS && interests.feeling(middle) >= PUSH_FEELING;
      case WIDE ->
          seconds >= 2 * PUSH_SECONDS
              && seconds <= idioms.longest()
              && interests.situation(middle) == Situation.NARRATION;
      default -> false;
    };
  }
}

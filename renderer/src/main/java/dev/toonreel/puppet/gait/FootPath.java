package dev.toonreel.puppet.gait;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The way that a cycle, as written, takes one foot round, and the stretch of it on the ground.
 *
 * @param samples evenly spaced over one stride
 * @param down the phase at which the foot comes down
 * @param duty the share of the stride for which it stays down
 * @param bend -1 if the knee points forward, 1 if back
 */
record FootPath(Leg leg, List<Foot> samples, double down, double duty, double bend) {
  /** A foot that travels less than this share of its leg takes no part in the walk. */
  private static final double LEAST_SWEEP = 0.05;

  /** A foot this high, as a share of its leg, as it turns round is running rather than walking. */
  private static final double RUNNING_LIFT = 0.2;

  /** A running foot is down while it is within this share of its leg of its lowest. */
  private static final double TOUCHING = 0.03;

  private static final double LEAST_DUTY = 0.1;
  private static final double MOST_DUTY = 0.75;

  /** Finds the stance: the foot's sweep from furthest ahead to furthest behind, where it is low. */
  static Optional<FootPath> find(Leg leg, List<Foot> samples, double bend) {
    int count = samples.size();
    Comparator<Integer> byX = Comparator.comparingDouble(i -> samples.get(i).x());
    List<Integer> all = IntStream.range(0, count).boxed().toList();
    int first = Collections.max(all, byX);
    int last = first + Math.floorMod(Collections.min(all, byX) - first, count);
    java.util.function.IntToDoubleFunction lift = i -> samples.get(i % count).lift() / leg.length();
    double lowest = IntStream.rangeClosed(first, last).mapToDouble(lift).min().orElseThrow();
    boolean stiff = leg.knee() == null;
    if (!stiff
        && Math.max(lift.applyAsDouble(first), lift.applyAsDouble(last)) > lowest + RUNNING_LIFT) {
      while (lift.applyAsDouble(first) > lowest + TOUCHING) {
        first++;
      }
      while (lift.applyAsDouble(last) > lowest + TOUCHING) {
        last--;
      }
    }
    // Stiff legs work like scissors: any other timing would have the free one hit the ground.
    double duty =
        stiff ? 0.5 : Curves.clamp((double) (last - first) / count, LEAST_DUTY, MOST_DUTY);
    double down = (first + last) / 2.0 / count - duty / 2;
    return Optional.of(new FootPath(leg, List.copyOf(samples), down, duty, bend))
        .filter(path -> path.sweep() > LEAST_SWEEP * leg.length());
  }

  /** Returns the foot at a phase, on a curve that rounds off the corners between key poses. */
  Foot rounded(double phase) {
    double nudge = 1.5 / samples.size();
    return at(phase - nudge).toward(at(phase + nudge), 0.5).toward(at(phase), 0.4);
  }

  private Foot at(double phase) {
    double place = Curves.wrap(phase) * samples.size();
    int before = (int) place;
    return samples
        .get(before % samples.size())
        .toward(samples.get((before + 1) % samples.size()), place - before);
  }

  /** Returns how far the foot goes back while it is down. */
  double sweep() {
    return at(down).x() - at(down + duty).x();
  }

  /** Returns the foot's x half way through the sweep; a stiff leg swings evenly about rest. */
  double centre() {
    return leg.knee() == null ? 0 : (at(down).x() + at(down + duty).x()) / 2;
  }

  /** Returns the stride that would match the sweep. */
  double stride() {
    return sweep() / duty;
  }
}

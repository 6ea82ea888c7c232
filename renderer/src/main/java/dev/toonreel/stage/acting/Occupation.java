package dev.toonreel.stage.acting;

import dev.toonreel.puppet.motion.Motion;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How far moves have an actor's body at each instant, from 0 to 1, easing in and out as they blend.
 */
final class Occupation {
  private static final double RELEASE = 0.35;

  /**
   * Degrees by which an arm may stir without being used, and the seconds for which a move is
   * watched for that.
   */
  private static final double STIR = 8;

  private static final double WATCHED = 6;

  private final Spans<Motion.Showing> moves;
  private final Map<Take, Boolean> armed = new ConcurrentHashMap<>();

  Occupation(Spans<Motion.Showing> moves) {
    this.moves = moves;
  }

  Spans<Motion.Showing> moves() {
    return moves;
  }

  /** By the script's moves. */
  double acting(double time) {
    return share(time, move -> !move.cycle());
  }

  /**
   * By those of the script's moves that use the arms. Through a nod or a wink, a hand stays on its
   * hip.
   */
  double gesturing(double time) {
    return share(
        time, move -> !move.cycle() && armed.computeIfAbsent(move.take(), Occupation::usesArms));
  }

  private static boolean usesArms(Take take) {
    if (take.endless()
        || take.duration() > WATCHED
        || take.move().info().poses().poses().stream()
            .anyMatch(pose -> pose.gesture().hasHands())) {
      return true;
    }
    List<String> names = take.channels().names();
    return DoubleStream.iterate(0, time -> time < take.duration(), time -> time + 0.05)
        .mapToObj(take::poseAt)
        .anyMatch(
            pose ->
                IntStream.range(0, names.size())
                    .anyMatch(i -> isArm(names.get(i)) && Math.abs(pose[i]) > STIR));
  }

  static boolean isArm(String channel) {
    return channel.endsWith("arm") || channel.endsWith("hand");
  }

  /** By walks, runs and jumps. */
  double travelling(double time) {
    return share(time, Motion.Showing::cycle);
  }

  /** By moves that were written to be seen from the front. */
  double frontal(double time) {
    return Math.min(1, 4 * share(time, move -> move.take().view().equals(Optional.of(View.FRONT))));
  }

  private double share(double time, Predicate<Motion.Showing> counts) {
    double sum = 0;
    for (Motion.Showing move : moves.during(time - RELEASE, time + 2 * Track.INSTANT)) {
      if (counts.test(move)) {
        sum +=
            (move.start() == 0 ? 1 : SmoothStep.at((time - move.start()) / Take.DEFAULT_BLEND))
                * (1 - SmoothStep.at((time - move.end()) / RELEASE));
      }
    }
    return Math.min(1, sum);
  }
}

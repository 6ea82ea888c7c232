package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.gait.Gait;
import dev.toonreel.puppet.gait.Shuffle;
import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.physics.Arc;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.time.SmoothStep;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Looks after the base layer's walks and runs. It ties them to the distance travelled, and shows
 * the {@link Gait} in place of the cycle as written. Other layers add to that as to any move.
 */
final class Footwork implements Solver {
  /** A gait under way since some distance along the route; lengths are in stage pixels. */
  private record Walk(Gait gait, double from, double stride, boolean backwards) {}

  private final Body body;
  private final double scale;
  private final Route route;
  private final Map<Take, Gait> gaits = new HashMap<>();

  /** The base layer alone, as written. */
  private final Mixer written;

  private @Nullable Walk walk;
  private @Nullable Shuffle shuffle;

  /** What the last change would have made the pose jump by; it fades out over the blend. */
  private double[] gap;

  private double changed;
  private double blend;

  Footwork(Body body, double height, Route route) {
    this.body = body;
    this.scale = height / Body.STANDARD_HEIGHT;
    this.route = route;
    this.written = new Mixer(body.channels());
    this.gap = new double[body.channels().size()];
  }

  /** Makes a change on the base layer, which holds until some time, here and in a mixer. */
  void follow(LayerChange cue, double now, double until, double seconds, Mixer mixer) {
    boolean involved = matters(now) || cue instanceof LayerChange.Step;
    double[] before = involved ? shown(now) : gap;
    Walk ended = walk;
    walk = null;
    for (Mixer each : List.of(mixer, written)) {
      if (cue instanceof LayerChange.Step step) {
        Walk begun = walk == null ? plan(step, until) : walk;
        each.play(
            Mixer.BASE,
            step.take(),
            now,
            seconds,
            since -> begun.gait().timeAt(phase(begun, now + since)));
        walk = begun;
      } else {
        cue.give(each, Mixer.BASE, now, seconds);
      }
    }
    changed = now;
    blend = involved ? seconds : 0;
    shuffle = null;
    if (blend > 0) {
      double[] after = plain(now);
      gap = IntStream.range(0, after.length).mapToDouble(i -> before[i] - after[i]).toArray();
      if (walk != null) {
        shuffle = walk.gait().shuffle(before, after);
      } else if (ended != null && standsAt(now)) {
        shuffle = ended.gait().shuffle(before, new double[after.length]);
      }
    }
  }

  /**
   * Picks a stride that suits the speed and, if the walk ends in a stop, gets there in whole steps.
   */
  private Walk plan(LayerChange.Step step, double until) {
    Gait gait =
        gaits
            .computeIfAbsent(step.take(), take -> Gait.of(body, take))
            .atSpeed(route.topSpeed(step.time(), until) / scale);
    double from = route.distanceAt(step.time());
    if (Double.isFinite(until) && standsAt(until) && route.distanceAt(until) > from) {
      gait = gait.covering((route.distanceAt(until) - from) / scale);
    }
    return new Walk(gait, from, gait.stride() * scale, route.at(step.time()).backwards());
  }

  /** Returns a count that goes up whenever a foot comes down during a walk. */
  DoubleToIntFunction footfalls(LayerChange.Step step, double until) {
    Walk planned = plan(step, until);
    return time -> planned.gait().footfallsBy(phase(planned, time));
  }

  private boolean standsAt(double time) {
    Arc arc = route.at(time).arc();
    return arc.vx() == 0 && arc.verticalHeading() == 0;
  }

  private double phase(Walk of, double time) {
    return of.gait().standingPhase() + (route.distanceAt(time) - of.from()) / of.stride();
  }

  /** Turns the sum of the layers as written into the pose to show. */
  @Override
  public Pose solve(Pose pose, double time) {
    if (!matters(time)) {
      return pose;
    }
    double[] shown = shown(time);
    double[] base = written.sample(time).channels();
    return pose.changed(
        channels -> Arrays.setAll(channels, i -> shown[i] + (channels[i] - base[i])));
  }

  private boolean matters(double time) {
    return walk != null || time < changed + blend;
  }

  private double[] shown(double time) {
    double[] goal = plain(time);
    if (time >= changed + blend) {
      return goal;
    }
    double u = (time - changed) / blend;
    double left = 1 - SmoothStep.at(u);
    double[] pose =
        IntStream.range(0, goal.length).mapToDouble(i -> goal[i] + left * gap[i]).toArray();
    if (shuffle != null) {
      shuffle.step(pose, goal, u, (route.distanceAt(time) - route.distanceAt(changed)) / scale);
    }
    return pose;
  }

  private double[] plain(double time) {
    if (walk == null) {
      return written.sample(time).channels();
    }
    double phase = phase(walk, time);
    double mirror = 2 * walk.gait().standingPhase() - phase;
    return walk.gait().poseAt(walk.backwards() ? mirror - Math.floor(mirror) : phase);
  }
}

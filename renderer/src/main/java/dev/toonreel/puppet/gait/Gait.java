package dev.toonreel.puppet.gait;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.time.SmoothStep;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A walk or run as one body plays it while travelling: each planted foot keeps still and flat on
 * the ground. It is immutable, and cheap to make.
 *
 * <p>Lengths are pixels of a body 540 tall; multiply by {@code height / 540} for the stage. A phase
 * counts strides, and may be any number from 0 up. A stride is one round of the legs: two steps.
 */
public final class Gait {
  /** Divisible by 8, 10 and 12, so that samples fall on evenly timed key poses. */
  private static final int SAMPLES = 120;

  /** Pixels a second that a cycle without legs is taken to cover, unless it sets {@code stride}. */
  private static final double LEGLESS_SPEED = 200;

  /** Animals hurry partly by longer strides and partly by quicker ones; this is the first part. */
  private static final double STRIDE_GROWTH = 0.42;

  /** Strides a second above which legs blur at 24 frames a second. */
  private static final double QUICKEST = 2.8;

  private static final double SHORTEST_SHARE = 0.4;
  private static final double LONGEST_SHARE = 4;

  /** How far the body must come down at a phase where a foot is at the end of its sweep. */
  private record Dip(double phase, double depth, double width) {
    double at(double other) {
      return depth * SmoothStep.at(1 - Math.abs(Math.IEEEremainder(other - phase, 1)) / width);
    }
  }

  private final Body body;
  private final Loop loop;
  private final List<FootPath> paths;

  /** The dy at the top of the bob, if the cycle never stands up straight. */
  private final double top;

  /** The stride that the cycle was written with. */
  private final double written;

  private final double stride;
  private final List<Footfall> feet;
  private final List<Dip> dips = new ArrayList<>();

  private Gait(
      Body body, Loop loop, List<FootPath> paths, double top, double written, double stride) {
    this.body = body;
    this.loop = loop;
    this.paths = paths;
    this.top = top;
    this.written = written;
    this.stride = stride;
    this.feet = paths.stream().map(path -> new Footfall(path, stride)).toList();
    for (Footfall foot : feet) {
      for (double since : new double[] {0, foot.duty()}) {
        double phase = Curves.wrap(foot.down() + since);
        double depth = foot.leg().shortfall(foot.planted(since), Legs.pose(body, calmed(phase)));
        dips.add(new Dip(phase, depth, foot.duty() / 2));
      }
    }
  }

  /** Fits a cycle, bound to this body, at the stride it was written with. One that ends loops. */
  public static Gait of(Body body, Take cycle) {
    List<Leg> legs = cycle.view().orElse(View.SIDE) == View.SIDE ? Legs.of(body) : List.of();
    Loop loop = new Loop(cycle, legs);
    List<double[]> poses =
        IntStream.range(0, legs.isEmpty() ? 0 : SAMPLES)
            .mapToObj(i -> loop.poseAt((double) i / SAMPLES))
            .toList();
    List<Posed> posed = poses.stream().map(pose -> Legs.pose(body, pose)).toList();
    List<FootPath> paths = new ArrayList<>();
    for (Leg leg : legs) {
      List<Foot> samples =
          IntStream.range(0, SAMPLES)
              .mapToObj(i -> leg.footIn(poses.get(i), posed.get(i)))
              .toList();
      double bend = poses.stream().mapToDouble(leg::bendIn).sum() > 0 ? 1 : -1;
      FootPath.find(leg, samples, bend).ifPresent(paths::add);
    }
    double top = poses.stream().mapToDouble(pose -> pose[Channels.DY]).min().orElse(0);
    double stated = cycle.move().params().getOrDefault("stride", 0.0);
    double stride =
        paths.stream()
            .mapToDouble(FootPath::stride)
            .average()
            .orElse(stated > 0 ? stated : LEGLESS_SPEED * loop.period());
    return new Gait(body, loop, List.copyOf(paths), Math.max(0, top), stride, stride);
  }

  /** Returns the distance covered in one stride. */
  public double stride() {
    return stride;
  }

  /** Returns the seconds of one stride as the cycle is written. */
  public double period() {
    return loop.period();
  }

  /** Returns the pixels a second at which feet keep still if a stride takes {@link #period}. */
  public double speed() {
    return stride / period();
  }

  /** Returns this gait with the stride that suits a speed in pixels a second. */
  public Gait atSpeed(double speed) {
    double natural = written * Math.pow(speed * period() / written, STRIDE_GROWTH);
    double calm = Math.max(natural, speed / QUICKEST);
    return withStride(Curves.clamp(calm, SHORTEST_SHARE * written, LONGEST_SHARE * written));
  }

  /** Returns this gait with the nearest stride that covers a distance above 0 in whole steps. */
  public Gait covering(double distance) {
    double steps = feet.isEmpty() ? 1 : 2;
    // The bodies with a three-quarter view have long legs, on which a stretched step is a lunge.
    double count = steps * distance / stride + (body.has(View.THREE_QUARTER) ? 0.45 : 0);
    return withStride(steps * distance / Math.max(1, Math.rint(count)));
  }

  private Gait withStride(double length) {
    return new Gait(body, loop, paths, top, written, length);
  }

  /** Returns the phase that is most like standing, with a foot planted under the body. */
  public double standingPhase() {
    return feet.isEmpty() ? 0 : feet.get(0).passing();
  }

  /** Counts the feet that have come down by a phase, from some fixed start. */
  public int footfallsBy(double phase) {
    return feet.stream().mapToInt(foot -> (int) Math.floor(phase - foot.down())).sum();
  }

  /** Returns the cycle's own time at a phase, to look up its named phases and views. */
  public double timeAt(double phase) {
    return loop.timeAt(phase);
  }

  /** Returns all the body's channels at a phase. */
  public double[] poseAt(double phase) {
    if (feet.isEmpty()) {
      return loop.poseAt(phase);
    }
    double[] pose = calmed(phase);
    pose[Channels.DY] += dip(phase, Legs.pose(body, pose));
    Posed lowered = Legs.pose(body, pose);
    double sunk = 0;
    for (Footfall foot : feet) {
      foot.place(phase, pose, lowered);
      sunk = Math.max(sunk, foot.leg().depthIn(pose, lowered));
    }
    // Legs without knees cannot give, so the body vaults over them.
    pose[Channels.DY] -= sunk;
    return pose;
  }

  /** Short steps need less bob; with all of it, they would be taken on bent knees. */
  private double[] calmed(double phase) {
    double[] pose = loop.poseAt(phase);
    double share = Math.min(1, stride / written);
    pose[Channels.DY] = top + (pose[Channels.DY] - top) * share * share;
    return pose;
  }

  private double dip(double phase, Posed posed) {
    double depth = 0;
    for (Dip dip : dips) {
      depth = Math.max(depth, dip.at(phase));
    }
    for (Footfall foot : feet) {
      double since = foot.since(phase);
      if (since <= foot.duty()) {
        depth = Math.max(depth, foot.leg().shortfall(foot.planted(since), posed));
      }
    }
    return depth;
  }

  /** Returns the footwork for a blend between two poses, one of them of this gait. */
  public Shuffle shuffle(double[] from, double[] to) {
    return new Shuffle(body, feet, stride, from, to);
  }
}

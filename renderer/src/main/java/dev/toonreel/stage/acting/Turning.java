package dev.toonreel.stage.acting;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Motion;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.time.Ramp;
import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * Which view of an actor shows. With full acting, a turn passes through the views between, and the
 * face leads.
 */
final class Turning implements Solver {
  /** Seconds by which the face is ahead of the body. */
  private static final double LEAD = 0.08;

  /** Seconds before and after a change of view over which a held prop gets across. */
  private static final double CROSSING = 0.25;

  private static final double SETTLING = 0.6;

  /** A move is watched for changes of view this often, for this many seconds. */
  private static final double LOOK_EVERY = 0.05;

  private static final double LOOK_FOR = 6;

  private record Shown(View view, boolean mirrored) {
    double turn() {
      return (mirrored ? -1 : 1) * (view == View.FRONT ? 0 : view == View.SIDE ? 1 : 0.5) + 0.0;
    }
  }

  private final Body body;
  private final Motion motion;
  private final Spans<Motion.Showing> moves;
  private final Postures postures;
  private final boolean full;
  private final View aside;
  private final Track<Ramp> turns;
  private final Track<Shown> shown;

  Turning(Body body, Motion motion, Spans<Motion.Showing> moves, Postures postures, boolean full) {
    this.body = body;
    this.motion = motion;
    this.moves = moves;
    this.postures = postures;
    this.full = full;
    this.aside = aside(body, full);
    this.turns = new Track<>(Ramp.steady(goal(0).turn()));
    this.shown = new Track<>(goal(0));
    for (double time : moments()) {
      Shown goal = goal(time + 1e-6);
      if (goal.turn() != turns.latest().to()) {
        double seconds = full ? 0.2 + 0.12 * Math.abs(goal.turn() - turns.latest().at(time)) : 0;
        turns.set(time, turns.latest().then(time, seconds, goal.turn()));
      }
      if (!full) {
        show(time, goal);
      }
    }
    for (double start : full ? turns.times() : Set.<Double>of()) {
      double end = Math.min(turns.until(start), start + turns.at(start).seconds());
      for (int tick = 0; start + tick / 120.0 < end; tick++) {
        show(start + tick / 120.0, nearest(turnAt(start + tick / 120.0)));
      }
    }
  }

  /** Returns the view of one who stands facing left or right. */
  static View aside(Body body, boolean full) {
    return full && body.has(View.THREE_QUARTER) ? View.THREE_QUARTER : View.SIDE;
  }

  private void show(double time, Shown next) {
    if (!next.equals(shown.latest())) {
      shown.set(time, next);
    }
  }

  private NavigableSet<Double> moments() {
    NavigableSet<Double> times = new TreeSet<>(motion.turningPoints());
    postures.changes().forEach(times::add);
    for (Motion.Showing move : moves.all()) {
      double seconds =
          move.cycle() || move.take().view().isEmpty()
              ? 0
              : Math.min(LOOK_FOR, move.end() - move.start());
      for (int i = 0; i * LOOK_EVERY <= seconds; i++) {
        times.add(move.start() + i * LOOK_EVERY);
      }
      times.add(move.end());
    }
    return times.subSet(0.0, false, Double.POSITIVE_INFINITY, false);
  }

  private Shown goal(double time) {
    Facing facing = motion.positionAt(time).facing();
    List<Motion.Showing> playing = moves.at(time);
    View usual = facing == Facing.FRONT ? View.FRONT : View.SIDE;
    View asked =
        playing.stream()
            .flatMap(move -> move.take().viewAt(time - move.start()).stream())
            .reduce((earlier, later) -> later)
            .orElse(usual);
    View view = asked;
    if (postures.share(time + 0.02) > 0) {
      view = aside;
    } else if (full && facing != Facing.FRONT && playing.stream().anyMatch(Motion.Showing::cycle)) {
      view = View.SIDE;
    } else if (full && (asked != View.FRONT || (facing != Facing.FRONT && aside != View.SIDE))) {
      view = aside;
    }
    return new Shown(
        view,
        view == View.FRONT ? !full && facing == Facing.LEFT : motion.sideAt(time) == Facing.LEFT);
  }

  private Shown nearest(double turn) {
    double half = aside == View.SIDE ? 0 : 0.25;
    View view =
        Math.abs(turn) < 0.5 - half ? View.FRONT : Math.abs(turn) < 0.5 + half ? aside : View.SIDE;
    return new Shown(view, view != View.FRONT && turn < 0);
  }

  /** Returns the turn from -1, which is left, through front to 1. */
  double turnAt(double time) {
    return turns.at(time).at(time);
  }

  /** Returns how far a carried prop is held out, which is not at all as the body flips. */
  double outAt(double time) {
    double nearest = CROSSING;
    for (double change : shown.timesDuring(time - CROSSING, time + CROSSING)) {
      if (shown.at(change).mirrored() != shown.at(change - 1e-6).mirrored()) {
        nearest = Math.min(nearest, Math.abs(time - change));
      }
    }
    return Math.sin(Math.PI / 2 * nearest / CROSSING);
  }

  /**
   * Returns how far it has settled into its view, from 0 to 1; not at all in one that a turn only
   * passes through.
   */
  double settledAt(double time) {
    return SmoothStep.at(
        (Math.min(time - shown.since(time), shown.until(time) - time) - 0.1) / SETTLING);
  }

  /**
   * Returns what takes the jumps out of the path of something in the mouth, or in a hand that
   * cannot get across the body.
   */
  Point2D slipAt(double time, Placement placement, Anchor grip) {
    double x = 0;
    double y = 0;
    for (double change : shown.timesDuring(time - CROSSING, time + CROSSING)) {
      Point2D before = grip(shown.at(change - 1e-6), placement, grip);
      Point2D after = grip(shown.at(change), placement, grip);
      double share =
          (time < change - Track.INSTANT ? 0.5 : -0.5) * (1 - Math.abs(time - change) / CROSSING);
      x += share * (after.getX() - before.getX());
      y += share * (after.getY() - before.getY());
    }
    return new Point2D.Double(x, y);
  }

  private Point2D grip(Shown as, Placement at, Anchor grip) {
    Pose rest = Pose.atRest(body, as.view(), new Placement(0, 0, at.height(), as.mirrored()));
    return Extremity.arm(rest, grip)
        .map(arm -> arm.root(rest))
        .orElseGet(() -> rest.posed().anchor(grip));
  }

  @Override
  public Pose solve(Pose pose, double time) {
    if (!full && postures.share(time) == 0) {
      return pose;
    }
    Shown now = shown.at(time);
    Placement at = pose.placement();
    Pose turned = pose.with(now.view(), new Placement(at.x(), at.y(), at.height(), now.mirrored()));
    double ahead = full ? 2 * turned.forward() * (turnAt(time + LEAD) - now.turn()) : 0;
    // Between two views the body narrows a little, as one that turns in depth would.
    return turned
        .with(turned.expression().withTurn(Boxes.clamp(ahead, -1, 1)))
        .plus("sx", -0.16 * Math.abs(turnAt(time) - now.turn()));
  }
}

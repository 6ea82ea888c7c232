package dev.toonreel.puppet.pose;

import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.View;
import java.awt.geom.Point2D;
import java.util.List;

/** Keeps the feet where they were while some passes move the body over them. */
public record Planting(List<Solver> passes) implements Solver {
  /** A leg that is drawn or posed with a clearer bend than this keeps bending that way. */
  private static final double CLEAR_BEND = 14;

  /**
   * Stage pixels by which the body comes down for a leg that is too short, unless it means to rise.
   */
  private static final double GIVE = 5;

  @Override
  public Pose solve(Pose before, double time) {
    Pose pose = before;
    for (Solver pass : passes) {
      pose = pass.solve(pose, time);
    }
    int torso = pose.body().channels().indexOf("torso");
    boolean moved = pose.channel(torso) != before.channel(torso);
    for (int channel = Channels.DX; channel <= Channels.ROT; channel++) {
      moved |= pose.channel(channel) != before.channel(channel);
    }
    if (!moved) {
      return pose;
    }
    List<Extremity> legs = Extremity.legs(before);
    Pose planted = planted(pose, legs, before);
    double lifted =
        legs.stream()
            .mapToDouble(leg -> leg.tip(before).getY() - leg.tip(planted).getY())
            .max()
            .orElse(0);
    double rising = Math.max(0, before.channel(Channels.DY) - pose.channel(Channels.DY));
    double give = Math.min(lifted, GIVE - rising);
    return give > 0.05 ? planted(pose.shifted(0, give), legs, before) : planted;
  }

  /**
   * Puts the feet of a moved pose some way from where they were before. On four legs, the front
   * ones step.
   */
  static Pose stepped(Pose before, Pose moved, MovePose.Stride left, MovePose.Stride right) {
    Pose pose = new Planting(List.of((unused, time) -> moved)).solve(before, 0);
    for (Extremity leg : Extremity.legs(before)) {
      MovePose.Stride stride = leg.upper().contains("left") ? left : right;
      if (!leg.upper().startsWith("back")
          && (stride.ahead() != 0 || stride.up() != 0 || stride.pitch() != 0)) {
        double length = leg.length(before);
        double ahead = stride.ahead() * (before.view() == View.FRONT ? -0.4 * way(leg, before) : 1);
        double pitch =
            before.view() == View.FRONT ? 0.4 * stride.pitch() * -way(leg, before) : stride.pitch();
        // A foot that tips stands on its toe or its heel, so the ankle rises.
        double tip =
            before.placement().height()
                * (pitch < 0 ? 0.09 : 0.03)
                * Math.abs(Math.sin(Math.toRadians(pitch)));
        Point2D from = leg.tip(before);
        Point2D to =
            new Point2D.Double(
                from.getX() + before.forward() * ahead * length,
                from.getY() - Math.max(stride.up() * length, tip));
        pose = leg.pitched(leg.reach(pose, to, way(leg, before)), leg.pitch(before) + pitch);
      }
    }
    return pose;
  }

  private static Pose planted(Pose moved, List<Extremity> legs, Pose before) {
    Pose pose = moved;
    for (Extremity leg : legs) {
      pose = leg.pitched(leg.reach(pose, leg.tip(before), way(leg, before)), leg.pitch(before));
    }
    return pose;
  }

  /** Returns the way that a knee gives: forward, or outward when seen from the front. */
  private static double way(Extremity leg, Pose pose) {
    double bend = leg.bend(pose);
    if (Math.abs(bend) > CLEAR_BEND) {
      return Math.signum(bend);
    }
    return (pose.view() == View.FRONT
            ? leg.upper().contains("left")
            : leg.upper().startsWith("front"))
        ? 1
        : -1;
  }
}

package dev.toonreel.puppet.pose;

import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.View;
import java.util.List;

/** Keeps the feet where they were while some passes move the body over them. */
public record Planting(List<Solver> passes) implements Solver {
  /** A leg that is drawn or posed with a clearer bend than this keeps bending that way. */
  private static final double CLEAR_BEND = 14;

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
    if (moved) {
      for (Extremity leg : Extremity.legs(before)) {
        pose = leg.pitched(leg.reach(pose, leg.tip(before), way(leg, before)), leg.pitch(before));
      }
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

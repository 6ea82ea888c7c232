package dev.toonreel.puppet.pose;

import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.View;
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

package dev.toonreel.stage.acting;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.motion.Motion;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.time.Spans;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** A crouch before a jump, which itself takes off at once, and a settle after a stop. */
final class Momentum implements Solver {
  private static final double CROUCH = 0.26;
  private static final double SETTLE = 0.7;

  private final NavigableSet<Double> takeOffs = new TreeSet<>();

  /** The speed that was lost at each stop, in units a second. */
  private final NavigableMap<Double, Double> stops = new TreeMap<>();

  Momentum(Motion motion, Spans<Motion.Showing> moves) {
    for (double time : motion.turningPoints()) {
      Position before = motion.positionAt(time - 1e-6);
      Position after = motion.positionAt(time);
      // A leap has a crouch of its own.
      boolean crouched =
          moves.at(time - 1e-3).stream()
              .anyMatch(move -> move.take().move().id().startsWith("cycle_jump"));
      if (before.grounded() && !after.grounded() && after.vy() > 0 && !crouched) {
        takeOffs.add(time);
      } else if (before.grounded() && after.grounded() && before.vx() != 0 && after.vx() == 0) {
        stops.put(time, before.vx());
      }
    }
  }

  @Override
  public Pose solve(Pose pose, double time) {
    Pose moved = pose;
    Double takeOff = takeOffs.higher(time);
    if (takeOff != null && takeOff - time < CROUCH) {
      double depth = Math.sin(Math.PI * Math.pow(1 - (takeOff - time) / CROUCH, 1.6));
      moved =
          moved
              .plus("dy", Extremity.legs(pose).isEmpty() ? 0 : 42 * depth)
              .plus("sy", -0.06 * depth)
              .plus("torso", -14 * depth)
              .plus("head", 8 * depth)
              .plus("left arm", -30 * depth)
              .plus("right arm", -30 * depth);
    }
    Map.Entry<Double, Double> stop = stops.floorEntry(time);
    if (stop != null && time - stop.getKey() < SETTLE) {
      double u = (time - stop.getKey()) / SETTLE;
      double swing =
          Boxes.clamp(stop.getValue(), -6, 6)
              * pose.forward()
              * Math.sin(2 * Math.PI * u)
              * (1 - u)
              * (1 - u);
      moved = moved.plus("torso", -2.2 * swing).plus("head", -1.2 * swing).plus("dx", 2 * swing);
    }
    return moved;
  }
}

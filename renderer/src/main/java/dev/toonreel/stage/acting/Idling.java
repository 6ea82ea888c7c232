package dev.toonreel.stage.acting;

import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.time.SmoothStep;

/** Breathing, and now and then a shift of weight from one foot to the other. */
record Idling(String id, Pulses pulses, Postures postures) implements Solver {
  private static final double BREATH = 3.8;
  private static final double SHIFT_EVERY = 4.5;
  private static final double SHIFT_TAKES = 0.9;

  @Override
  public Pose solve(Pose pose, double time) {
    double breath =
        pulses.smooth(
            time,
            pulse ->
                Math.sin(
                    2
                        * Math.PI
                        * ((time - pulse.start()) / BREATH + pulse.random(id, -1).nextDouble())));
    double weight =
        pulses.smooth(time, pulse -> weight(pulse, time - pulse.start())) * pose.forward();
    double standing = 1 - postures.share(time);
    return pose.plus("sy", 0.006 * breath)
        .plus("dx", 6 * weight * standing)
        .plus("torso", 1.3 * weight + 0.4 * breath)
        .plus("head", -2 * weight + 0.5 * breath)
        .plus("tail", 5 * breath);
  }

  private double weight(Pulses.Pulse pulse, double since) {
    long count = (long) (since / SHIFT_EVERY);
    double from = pulse.random(id, -2 - count).nextDouble(-1, 1);
    double to = pulse.random(id, -3 - count).nextDouble(-1, 1);
    return from
        + (to - from) * SmoothStep.at((since - (count + 1) * SHIFT_EVERY) / SHIFT_TAKES + 1);
  }
}

package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.physics.Tuning;

/**
 * How an actor handles.
 *
 * @param gravity a downward magnitude, in units a second squared; 0 hovers
 */
public record ControllerSettings(
    double coyoteTime, double airControl, double jumpBuffer, int airJumps, double gravity) {
  public static final ControllerSettings DEFAULT =
      new ControllerSettings(
          Tuning.DEFAULT.coyoteTime(),
          Tuning.DEFAULT.airControl(),
          Tuning.DEFAULT.jumpBuffer(),
          Tuning.DEFAULT.airJumps(),
          Tuning.DEFAULT.gravity());

  Tuning inPixels(double unit) {
    return new Tuning(coyoteTime, airControl, jumpBuffer, airJumps, gravity * unit);
  }
}

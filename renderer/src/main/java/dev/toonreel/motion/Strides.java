package dev.toonreel.motion;

/** How far one period of a walk or run carries an actor, estimated from the length of its legs. */
final class Strides {
  /** The leg's share of the height, for a body whose settings do not give it. */
  private static final double USUAL_LEG = 0.33;

  /** Degrees that a leg swings to each side of the vertical. */
  private static final double WALK_SWING = 22;

  private static final double RUN_SWING = 35;

  private Strides() {}

  /** Returns stage pixels: two steps, each from the leg's furthest forward to its furthest back. */
  static double length(MoverSetup actor, Gait gait) {
    double stated = actor.body().settings().getOrDefault("leg", USUAL_LEG);
    double leg = (stated > 0 ? stated : USUAL_LEG) * actor.height();
    return 4 * leg * Math.sin(Math.toRadians(gait == Gait.RUN ? RUN_SWING : WALK_SWING));
  }
}

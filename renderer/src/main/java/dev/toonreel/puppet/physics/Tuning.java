package dev.toonreel.puppet.physics;

/**
 * How a character handles.
 *
 * @param coyoteTime seconds after walking off an edge in which a jump still works
 * @param airControl the share of a change of wanted speed that acts in the air
 * @param jumpBuffer seconds for which a jump that comes too early waits for the landing
 * @param airJumps extra jumps between two landings
 * @param gravity a downward magnitude; 0 hovers
 */
public record Tuning(
    double coyoteTime, double airControl, double jumpBuffer, int airJumps, double gravity) {
  /** The defaults, with gravity in units. */
  public static final Tuning DEFAULT = new Tuning(0.15, 0.3, 0, 0, 9.81);
}

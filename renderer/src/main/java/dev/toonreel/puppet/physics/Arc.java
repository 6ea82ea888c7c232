package dev.toonreel.puppet.physics;

/**
 * Free motion from one instant on: a straight line or a parabola, in closed form.
 *
 * @param gravity what pulls during this stretch, so 0 on the ground
 */
public record Arc(
    double start, double x, double y, double vx, double vy, double gravity, boolean grounded) {
  public double xAt(double time) {
    return x + vx * (time - start);
  }

  public double yAt(double time) {
    return yAfter(time - start);
  }

  public double vyAt(double time) {
    return vy - gravity * (time - start);
  }

  double yAfter(double seconds) {
    return y + (vy - gravity * seconds / 2) * seconds;
  }

  /** Returns the seconds from the start until x is reached; infinite if it is not ahead. */
  public double secondsToX(double target) {
    return (target - x) * Math.signum(vx) > 0 ? (target - x) / vx : Double.POSITIVE_INFINITY;
  }

  /**
   * Returns the seconds from the start until a height is reached; infinite if it is not ahead. A
   * rising arc is followed only as far as its apex.
   */
  public double secondsToY(double target) {
    double rise = target - y;
    double squared = vy * vy - 2 * gravity * rise;
    if (rise * verticalHeading() <= 0 || squared < 0) {
      return Double.POSITIVE_INFINITY;
    }
    // Unlike the schoolbook root, this form loses no digits at high speed and allows gravity 0.
    return 2 * Math.abs(rise) / (Math.abs(vy) + Math.sqrt(squared));
  }

  double secondsToApex() {
    return vy > 0 ? vy / gravity : Double.POSITIVE_INFINITY;
  }

  /** Returns 1 going up, -1 going or about to go down, else 0. */
  public double verticalHeading() {
    return Math.signum(vy != 0 ? vy : -gravity);
  }
}

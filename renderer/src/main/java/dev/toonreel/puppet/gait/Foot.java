package dev.toonreel.puppet.gait;

/**
 * Where a foot is, in a body 540 tall that faces right.
 *
 * @param x how far its ankle is ahead of where it stands at rest
 * @param lift how far its ankle is above where it stands at rest
 * @param pitch degrees that its toe is turned up
 */
record Foot(double x, double lift, double pitch) {
  static Foot planted(double x) {
    return new Foot(x, 0, 0);
  }

  Foot raised(double by) {
    return new Foot(x, lift + by, pitch);
  }

  Foot toward(Foot other, double share) {
    return new Foot(
        x + (other.x - x) * share,
        lift + (other.lift - lift) * share,
        pitch + (other.pitch - pitch) * share);
  }
}

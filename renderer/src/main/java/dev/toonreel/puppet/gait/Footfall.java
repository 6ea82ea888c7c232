package dev.toonreel.puppet.gait;

import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.time.SmoothStep;

/**
 * One foot's round for a given stride. While it is down it goes back exactly as fast as the body
 * goes forward; in between it follows the path that the cycle gives it.
 */
final class Footfall {
  /** The longest sweep, in leg lengths. Longer strides are made by staying down for less time. */
  private static final double LONGEST_SWEEP = 0.95;

  /** The share of the swing over which a foot leaves its print, and again comes to the next. */
  private static final double EASING = 0.25;

  /** A swinging foot clears the ground by at least this share of its leg. */
  private static final double CLEARANCE = 0.09;

  /** Above this share of its leg, a foot out of reach may as well fall short as rise. */
  private static final double HIGH = 0.3;

  /** The share of its length over which a swinging leg eases into being straight. */
  private static final double GIVE = 0.05;

  private final FootPath path;
  private final Leg leg;
  private final double stride;
  private final double sweep;
  private final double duty;
  private final double down;

  Footfall(FootPath path, double stride) {
    this.path = path;
    this.leg = path.leg();
    this.stride = stride;
    this.sweep =
        Math.min(stride * path.duty(), Math.max(path.sweep(), LONGEST_SWEEP * leg.length()));
    this.duty = sweep / stride;
    this.down = path.down() + (path.duty() - duty) / 2;
  }

  Leg leg() {
    return leg;
  }

  double bend() {
    return path.bend();
  }

  /** Returns the phase at which the foot comes down. */
  double down() {
    return down;
  }

  /** Returns the share of the stride for which it stays down. */
  double duty() {
    return duty;
  }

  /** Returns the phase at which the planted foot is nearest to where it stands at rest. */
  double passing() {
    return Curves.wrap(down + Curves.clamp(planted(0).x() / stride, 0, duty));
  }

  /** Returns the phase since the foot last came down. */
  double since(double phase) {
    return Curves.wrap(phase - down);
  }

  /** Returns where the print is, some phase after the foot came down on it. */
  Foot planted(double since) {
    return Foot.planted(path.centre() + sweep / 2 - stride * since);
  }

  /** Sets the leg's channels for a phase. */
  void place(double phase, double[] pose, Posed body) {
    double since = since(phase);
    Foot target = since <= duty ? planted(since) : swinging(since);
    double shortfall = leg.shortfall(target, body);
    if (leg.knee() == null) {
      // A stiff leg has but one height for each x.
      leg.place(target.raised(shortfall), bend(), pose, body);
    } else {
      // Rising keeps a low foot over its print.
      double low = 1 - SmoothStep.at(target.lift() / (HIGH * leg.length()));
      double give = GIVE * leg.length() * Curves.arch((since - duty) / (1 - duty));
      target = leg.eased(target.raised(low * Math.max(0, shortfall)), give, body);
      leg.place(target, bend(), pose, body);
      // Without an ankle, raising the foot also tips it, so it takes a few tries.
      for (int tries = leg.foot() == null ? 4 : 1; tries > 0; tries--) {
        target = target.raised(Math.max(0, leg.depthIn(pose, body)));
        leg.place(target, bend(), pose, body);
      }
    }
  }

  private Foot swinging(double since) {
    double u = (since - duty) / (1 - duty);
    if (leg.knee() == null) {
      // A stiff leg cannot lift its foot, so it hurries past the upright, where it is longest.
      return planted(since).toward(planted(since - 1), SmoothStep.at(u));
    }
    Foot written = path.rounded(path.down() + path.duty() + u * (1 - path.duty()));
    double scale = sweep / path.sweep();
    Foot free =
        new Foot(
            path.centre() + scale * (written.x() - path.centre()),
            Math.min(1, scale) * written.lift(),
            Math.min(1, scale) * written.pitch());
    // Short stances come with long strides, whose prints race away: leave those sooner.
    double easing = Math.min(EASING, duty / (1 - duty) / 2);
    Foot print = planted(u < 0.5 ? since : since - 1);
    Foot foot = print.toward(free, SmoothStep.at(Math.min(u, 1 - u) / easing));
    return foot.raised(Math.max(0, CLEARANCE * leg.length() * Curves.arch(u) - foot.lift()));
  }
}

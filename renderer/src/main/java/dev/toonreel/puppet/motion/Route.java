package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.physics.Arc;
import dev.toonreel.time.Track;
import java.util.List;

/** An actor's path and facing through time. It grows only when one of them changes. */
final class Route {
  /**
   * A stretch of unchanging motion.
   *
   * @param side the facing, or the last one that was not front
   * @param backwards whether it walks the way that it does not face
   * @param distance stage pixels travelled sideways before it
   */
  record Stretch(
      Arc arc, double start, Facing facing, Facing side, boolean backwards, double distance) {
    double distanceAt(double time) {
      return distance + Math.abs(arc.vx()) * Math.max(0, time - start);
    }
  }

  private final Track<Stretch> stretches;

  Route(Arc arc, Facing facing) {
    Facing side = facing == Facing.FRONT ? Facing.RIGHT : facing;
    stretches = new Track<>(new Stretch(arc, 0, facing, side, false, 0));
  }

  void record(double time, Arc arc, Facing facing, boolean backwards) {
    Stretch last = stretches.latest();
    if (facing != last.facing() || backwards != last.backwards() || !continues(last.arc(), arc)) {
      Facing side = facing == Facing.FRONT ? last.side() : facing;
      stretches.set(time, new Stretch(arc, time, facing, side, backwards, last.distanceAt(time)));
    }
  }

  /** Tells whether an arc is just more of an earlier one, as from one floor tile to the next. */
  private static boolean continues(Arc earlier, Arc later) {
    return earlier.equals(later)
        || (earlier.grounded()
            && later.grounded()
            && earlier.vx() == later.vx()
            && earlier.y() == later.y()
            && earlier.xAt(later.start()) == later.x());
  }

  /** Returns the stretch at a time; at the instant of a change, the one after it. */
  Stretch at(double time) {
    return stretches.at(Math.max(0, time));
  }

  List<Double> starts() {
    return stretches.values().stream().map(Stretch::start).toList();
  }

  double distanceAt(double time) {
    return at(time).distanceAt(time);
  }

  /** Returns the greatest sideways speed, in stage pixels a second, from one time up to another. */
  double topSpeed(double from, double until) {
    return stretches.during(from, until - 2 * Track.INSTANT).stream()
        .mapToDouble(stretch -> Math.abs(stretch.arc().vx()))
        .max()
        .orElseThrow();
  }
}

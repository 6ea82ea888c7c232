package dev.toonreel.motion;

import static dev.toonreel.physics.Controller.INSTANT;

import dev.toonreel.physics.Arc;
import java.util.ArrayList;
import java.util.List;

/** An actor's path and facing through time. It grows only when one of them changes. */
final class Track {
  /**
   * A stretch of unchanging motion.
   *
   * @param side the facing, or the last one that was not front
   * @param distance stage pixels travelled sideways before it
   */
  record Stretch(Arc arc, double start, Facing facing, Facing side, double distance) {
    double distanceAt(double time) {
      return distance + Math.abs(arc.vx()) * Math.max(0, time - start);
    }
  }

  private final List<Stretch> stretches;

  Track(Arc arc, Facing facing) {
    Facing side = facing == Facing.FRONT ? Facing.RIGHT : facing;
    stretches = new ArrayList<>(List.of(new Stretch(arc, 0, facing, side, 0)));
  }

  private Track(List<Stretch> stretches) {
    this.stretches = stretches;
  }

  void record(double time, Arc arc, Facing facing) {
    Stretch last = stretches.get(stretches.size() - 1);
    if (facing == last.facing() && continues(last.arc(), arc)) {
      return;
    }
    Facing side = facing == Facing.FRONT ? last.side() : facing;
    if (last.start() == time) {
      stretches.remove(stretches.size() - 1);
    }
    stretches.add(new Stretch(arc, time, facing, side, last.distanceAt(time)));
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
    return stretches.get(indexAt(time));
  }

  private int indexAt(double time) {
    int low = 0;
    int high = stretches.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (stretches.get(middle).start() <= time + INSTANT) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  double distanceAt(double time) {
    return at(time).distanceAt(time);
  }

  /** Returns the greatest sideways speed, in stage pixels a second, from one time up to another. */
  double topSpeed(double from, double until) {
    return stretches
        .subList(indexAt(from), indexAt(Math.max(from, until - 2 * INSTANT)) + 1)
        .stream()
        .mapToDouble(stretch -> Math.abs(stretch.arc().vx()))
        .max()
        .orElseThrow();
  }

  Track frozen() {
    return new Track(List.copyOf(stretches));
  }
}

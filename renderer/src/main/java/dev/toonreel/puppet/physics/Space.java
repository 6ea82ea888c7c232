package dev.toonreel.puppet.physics;

import static dev.toonreel.puppet.physics.Box.meet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * A level as a character of one height meets it. Each solid is grown by the character's box, so
 * that the character itself is just the point between its feet.
 */
public record Space(Level level, double height) {
  /** The character's width, as a share of its height. */
  public static final double WIDTH = 0.3;

  /** A point on an arc where the motion may change, some seconds after the arc's start. */
  record Waypoint(double seconds, double x, double y, double vy) {}

  Box grown(Box solid) {
    double half = WIDTH * height / 2;
    return new Box(solid.left() - half, solid.bottom() - height, solid.right() + half, solid.top());
  }

  /** Returns the height of what supports a character there, or would catch it if it fell. */
  public OptionalDouble floorBelow(double x, double y) {
    return grownSolids()
        .filter(box -> box.spansX(x, 0) && box.top() <= y + Box.TOUCH)
        .mapToDouble(Box::top)
        .max();
  }

  /** Returns how far a character gets on a level line from x towards a target. */
  public double reach(double x, double y, double target) {
    double reached = target;
    for (Box box : grownSolids().filter(each -> each.spansY(y, 0)).toList()) {
      if (box.left() >= x - Box.TOUCH) {
        reached = Math.min(reached, box.left());
      } else {
        reached = Math.max(reached, box.right());
      }
    }
    return reached;
  }

  /** Returns the first height from y upwards at which the character is inside nothing. */
  double roomAbove(double x, double y) {
    double free = y;
    for (Box box :
        grownSolids()
            .filter(each -> each.spansX(x, 0))
            .sorted(Comparator.comparingDouble(Box::bottom))
            .toList()) {
      if (box.spansY(free, 0)) {
        free = box.top();
      }
    }
    return free;
  }

  Stream<Box> grownSolids() {
    return level.solids().stream().map(this::grown);
  }

  /** Returns what a character there is in contact with. */
  Contacts contacts(double x, double y) {
    List<Box> touched = new ArrayList<>();
    for (Box solid : level.solids()) {
      Box box = grown(solid);
      if (box.touches(x, y)) {
        touched.add(box);
      }
    }
    return new Contacts(x, y, touched);
  }

  /** The grown solids that touch one point. */
  record Contacts(double x, double y, List<Box> boxes) {
    /** Returns the x of a wall on one side (1 is right), for a character heading up or down. */
    OptionalDouble wall(double side, double headingY) {
      for (Box box : boxes) {
        double face = side > 0 ? box.left() : box.right();
        if (side != 0 && meet(x, face) && box.spansY(y, headingY)) {
          return OptionalDouble.of(face);
        }
      }
      return OptionalDouble.empty();
    }

    /** Returns the y of a ceiling (side 1) or floor (-1), for a character heading sideways. */
    OptionalDouble deck(double side, double headingX) {
      for (Box box : boxes) {
        double face = side > 0 ? box.bottom() : box.top();
        if (meet(y, face) && box.spansX(x, headingX)) {
          return OptionalDouble.of(face);
        }
      }
      return OptionalDouble.empty();
    }
  }

  /**
   * Sweeps an arc to its apex, or to where it first meets a solid or comes to the end of one that
   * it slides along. The waypoint lies exactly on that face, whatever the speed.
   */
  Waypoint sweep(Arc arc) {
    double apex = arc.secondsToApex();
    Waypoint first = new Waypoint(apex, arc.x() + arc.vx() * apex, arc.yAfter(apex), 0);
    for (Box solid : level.solids()) {
      Box box = grown(solid);
      first = crossingX(arc, box, box.left(), first);
      first = crossingX(arc, box, box.right(), first);
      first = crossingY(arc, box, box.bottom(), first);
      first = crossingY(arc, box, box.top(), first);
    }
    return first;
  }

  private static Waypoint crossingX(Arc arc, Box box, double x, Waypoint first) {
    double seconds = arc.secondsToX(x);
    return seconds < first.seconds() && box.touches(x, arc.yAfter(seconds))
        ? new Waypoint(seconds, x, arc.yAfter(seconds), arc.vy() - arc.gravity() * seconds)
        : first;
  }

  private static Waypoint crossingY(Arc arc, Box box, double y, Waypoint first) {
    double seconds = arc.secondsToY(y);
    double x = arc.x() + arc.vx() * seconds;
    return seconds < first.seconds() && box.touches(x, y)
        ? new Waypoint(seconds, x, y, arc.vy() - arc.gravity() * seconds)
        : first;
  }
}

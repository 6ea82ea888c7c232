package dev.toonreel.puppet.physics;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A jump that lands on a chosen point. Times count from take-off.
 *
 * <p>Most leaps go sideways for the whole flight. One that starts or ends hard against a solid goes
 * straight up until {@code setOff}, or straight down from {@code pullUp}.
 */
public record Leap(double x, double y, double vx, double vy, double setOff, double pullUp) {
  /** Multiples of the natural clearance, in the order tried: higher for walls, lower for roofs. */
  private static final List<Double> CLEARANCES = List.of(1.0, 1.4, 2.0, 0.6, 0.3, 0.1, 0.02);

  /** The natural clearance as a share of the distance, which gives a take-off at 45 degrees. */
  private static final double LOFT = 0.25;

  /** The least and most natural clearance, as shares of the character's height. */
  private static final double LOWEST = 0.15;

  private static final double HIGHEST = 0.75;

  /** How many of the solids on the way are tried as the one to clear, besides the tallest. */
  private static final int HURDLES_TRIED = 8;

  /** Returns the heights at which a character can stand at x, the top-most first. */
  public static List<Double> footholds(Space space, double x) {
    return space
        .grownSolids()
        .filter(box -> box.spansX(x, 0))
        .map(Box::top)
        .distinct()
        .filter(top -> space.grownSolids().noneMatch(b -> b.spansX(x, 0) && b.spansY(top, 0)))
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  /** Finds the most natural free arc from where a character stands to a foothold. */
  public static Optional<Leap> plan(Controller from, double x, double y) {
    if (from.tuning().gravity() == 0) {
      return Optional.empty();
    }
    double height = from.space().height();
    double natural =
        Math.max(LOWEST * height, Math.min(HIGHEST * height, LOFT * Math.abs(x - from.x())));
    List<Double> hurdles = hurdles(from, x, Math.max(from.y(), y));
    for (Shape shape : Shape.values()) {
      for (double hurdle : hurdles) {
        for (double clearance : CLEARANCES) {
          Leap leap = over(from, x, y, hurdle, clearance * natural, shape);
          if (leap.isFree(from)) {
            return Optional.of(leap);
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Which ends of the flight are vertical, the most natural first. */
  private enum Shape {
    PARABOLA,
    UP_FIRST,
    DOWN_LAST,
    UP_AND_DOWN
  }

  private static List<Double> hurdles(Controller from, double x, double least) {
    double left = Math.min(from.x(), x);
    double right = Math.max(from.x(), x);
    DoubleStream tops =
        from.space()
            .grownSolids()
            .filter(box -> box.right() > left && box.left() < right && box.top() > least)
            .mapToDouble(Box::top);
    List<Double> all =
        DoubleStream.concat(DoubleStream.of(least), tops).sorted().distinct().boxed().toList();
    return Stream.concat(all.stream().limit(HURDLES_TRIED), Stream.of(all.get(all.size() - 1)))
        .distinct()
        .toList();
  }

  private static Leap over(
      Controller from, double x, double y, double hurdle, double clearance, Shape shape) {
    double gravity = from.tuning().gravity();
    double apex = hurdle + clearance;
    double up = Math.sqrt(2 * (apex - from.y()) / gravity);
    double down = Math.sqrt(2 * (apex - y) / gravity);
    double above = Math.sqrt(2 * clearance / gravity);
    double setOff = shape == Shape.UP_FIRST || shape == Shape.UP_AND_DOWN ? up - above : 0;
    double pullUp = up + (shape == Shape.DOWN_LAST || shape == Shape.UP_AND_DOWN ? above : down);
    return new Leap(x, y, (x - from.x()) / (pullUp - setOff), gravity * up, setOff, pullUp);
  }

  /** Flies the leap on a stand-in; anything that it hits on the way shows in where it ends up. */
  private boolean isFree(Controller from) {
    double gravity = from.tuning().gravity();
    double flight = (vy + Math.sqrt(vy * vy + 2 * gravity * (from.y() - y))) / gravity;
    Controller standIn = new Controller(from.space(), from.tuning(), from.x(), from.y());
    standIn.jump(vy);
    standIn.advanceTo(setOff);
    standIn.carry(vx);
    standIn.advanceTo(Math.min(pullUp, flight - Controller.TICK));
    boolean early = standIn.landings() > 0;
    standIn.advanceTo(pullUp);
    standIn.carry(0);
    standIn.advanceTo(flight);
    return !early && standIn.grounded() && Box.meet(standIn.x(), x) && Box.meet(standIn.y(), y);
  }
}

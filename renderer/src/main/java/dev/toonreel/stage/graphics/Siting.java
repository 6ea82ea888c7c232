package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds room for a box, as near to one of its homes as it can be without covering anything. Costs
 * are in pixels of distance.
 *
 * @param taken faces and other graphics
 * @param air the room that it leaves round them if it has to move
 */
record Siting(Rectangle2D room, List<Rectangle2D> taken, double air) {
  /** Covering anything costs more than any distance or any smaller type. */
  private static final double COVERING = 100_000;

  /** In a crowd, only so many obstacles suggest places; all of them are avoided. */
  private static final int SUGGESTING = 24;

  /**
   * A place that suits a box: the point that lies some shares across and down it goes to x and y.
   */
  record Home(double x, double y, double across, double down, double cost) {}

  /** A box, and how bad it is there. */
  record Berth(Rectangle2D box, double cost) {
    boolean isClear() {
      return cost < COVERING;
    }
  }

  Siting {
    taken = taken.stream().filter(room::intersects).toList();
  }

  Berth best(double width, double height, List<Home> homes) {
    return homes.stream()
        .map(home -> best(width, height, home))
        .min(Comparator.comparingDouble(Berth::cost))
        .orElseThrow();
  }

  private Berth best(double width, double height, Home home) {
    Rectangle2D ideal =
        Boxes.inside(
            room, home.x() - home.across() * width, home.y() - home.down() * height, width, height);
    Berth best = new Berth(ideal, home.cost() + covering(ideal));
    if (best.isClear()) {
      return best;
    }
    Set<Double> xs = new LinkedHashSet<>(List.of(ideal.getX()));
    Set<Double> ys = new LinkedHashSet<>(List.of(ideal.getY()));
    for (Rectangle2D box : taken.subList(0, Math.min(SUGGESTING, taken.size()))) {
      xs.addAll(List.of(box.getMaxX() + air, box.getMinX() - air - width));
      ys.addAll(List.of(box.getMaxY() + air, box.getMinY() - air - height));
    }
    for (double y : ys) {
      for (double x : xs) {
        Rectangle2D box = Boxes.inside(room, x, y, width, height);
        double cost =
            home.cost() + Math.abs(box.getX() - ideal.getX()) + Math.abs(box.getY() - ideal.getY());
        if (cost < best.cost()) {
          cost += covering(box);
          best = cost < best.cost() ? new Berth(box, cost) : best;
        }
      }
    }
    return best;
  }

  private double covering(Rectangle2D box) {
    double area = 0;
    for (Rectangle2D other : taken) {
      area += Boxes.overlap(box, other);
    }
    return area > 0 ? COVERING + area / 10 : 0;
  }
}

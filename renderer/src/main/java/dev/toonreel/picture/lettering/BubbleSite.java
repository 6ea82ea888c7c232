package dev.toonreel.picture.lettering;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the best spot for a bubble near one speaker. Costs are in pixels of needless distance. */
final class BubbleSite {
  /** The room left for the tail. */
  private static final double GAP = 54;

  /** The air kept around other faces and boxes. */
  private static final double AIR = 14;

  /** Touching a face or a box costs more than any distance or any smaller type. */
  private static final double TOUCHING = 10_000;

  private static final double BESIDE = 110;
  private static final double BELOW = 420;
  private static final double TAIL_ACROSS = 1_500;

  /** In a crowd, only the nearest obstacles suggest spots; all of them are avoided. */
  private static final int NEIGHBOURS = 10;

  /** A bubble at one spot, and how bad that is. */
  record Spot(Bubble bubble, double cost) {}

  private final Rectangle2D picture;
  private final Rectangle2D speaker;
  private final Rectangle2D face;
  private final List<Rectangle2D> obstacles;
  private final List<Rectangle2D> listeners;

  BubbleSite(
      Rectangle2D picture, Rectangle2D speaker, List<Rectangle2D> faces, List<Rectangle2D> taken) {
    this.picture = picture;
    this.speaker = speaker;
    face = Bubble.inSight(speaker, picture);
    listeners = faces.stream().filter(box -> !box.equals(speaker)).toList();
    obstacles =
        Stream.concat(faces.stream(), taken.stream())
            .filter(box -> !box.equals(speaker) && box.intersects(picture))
            .sorted(Comparator.comparingDouble(box -> Boxes.distance(box, face)))
            .toList();
  }

  /** Returns the best spot, if any costs less than a bound. */
  Optional<Spot> best(TextBlock text, double bound) {
    double width = Bubble.width(text);
    double height = Bubble.height(text);
    // A little towards the middle of the picture, where the listener usually is.
    double lean = Math.min(60, width / 5) * (face.getCenterX() <= picture.getCenterX() ? 1 : -1);
    double idealX = face.getCenterX() + lean - width / 2;
    double besideY = face.getMinY() + face.getHeight() * 0.3 - height / 2;
    List<Double> xs =
        new ArrayList<>(
            List.of(
                idealX,
                face.getMaxX() + GAP,
                face.getMinX() - GAP - width,
                face.getCenterX() - 50,
                face.getCenterX() + 50 - width));
    List<Double> ys =
        new ArrayList<>(List.of(face.getMinY() - GAP - height, besideY, face.getMaxY() + GAP));
    for (Rectangle2D box : obstacles.subList(0, Math.min(NEIGHBOURS, obstacles.size()))) {
      xs.addAll(List.of(box.getMaxX() + AIR, box.getMinX() - AIR - width));
      ys.addAll(List.of(box.getMinY() - AIR - height, box.getMaxY() + AIR));
    }
    // Many of these are one spot once they are kept in the picture.
    Set<Double> lefts = new LinkedHashSet<>();
    Set<Double> tops = new LinkedHashSet<>();
    xs.forEach(x -> lefts.add(new Bubble(text, x, 0, picture).box().getX()));
    ys.forEach(y -> tops.add(new Bubble(text, 0, y, picture).box().getY()));
    Spot best = null;
    double least = bound;
    for (double y : tops) {
      List<Rectangle2D> level =
          obstacles.stream()
              .filter(box -> box.getMaxY() > y && box.getMinY() < y + height)
              .toList();
      for (double x : lefts) {
        Rectangle2D box = new Rectangle2D.Double(x, y, width, height);
        double cost = remoteness(box, idealX, besideY) + hiding(box);
        for (int i = 0; i < level.size() && cost < least; i++) {
          cost += covering(box, level.get(i));
        }
        if (cost < least) {
          Bubble bubble = new Bubble(text, x, y, picture);
          cost += confusion(bubble, box);
          best = cost < least ? new Spot(bubble, cost) : best;
          least = Math.min(least, cost);
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private double remoteness(Rectangle2D box, double idealX, double besideY) {
    double gap = Boxes.distance(box, face);
    double cost = gap > GAP ? 1.5 * (gap - GAP) : 3 * (GAP - gap);
    if (face.isEmpty() && face.getY() > 0 && face.getY() < picture.getMaxY()) {
      // A voice from the wings: level with it, so that the tail points out of the picture.
      return cost + Math.abs(box.getY() - besideY);
    }
    if (box.getMaxY() <= face.getMinY()) {
      return cost + 0.2 * Math.min(300, Math.abs(box.getX() - idealX));
    }
    return cost
        + (box.getMinY() >= face.getMaxY()
            ? BELOW + 0.2 * Math.abs(box.getX() - idealX)
            : BESIDE + 0.3 * Math.abs(box.getY() - besideY));
  }

  /** Returns the cost of what a box hides of the speaker. */
  private double hiding(Rectangle2D box) {
    // Where the speaker fills the picture, hair matters less than eyes and mouth.
    Rectangle2D features =
        new Rectangle2D.Double(
            speaker.getX() + 0.15 * speaker.getWidth(),
            speaker.getY() + 0.35 * speaker.getHeight(),
            0.7 * speaker.getWidth(),
            0.6 * speaker.getHeight());
    double cost = covering(box, speaker) + 4 * covering(box, features);
    return box.intersects(speaker) ? cost + box.getY() - speaker.getY() : cost;
  }

  /** Returns the cost of seeming to be another's: by a tail across it, or by hanging under it. */
  private double confusion(Bubble bubble, Rectangle2D box) {
    double cost = 0;
    Optional<Tail> tail = bubble.tail(speaker);
    Line2D aim = new Line2D.Double();
    tail.ifPresent(
        it ->
            aim.setLine(
                it.root(),
                new Point2D.Double(
                    Boxes.clamp(it.tip().getX(), face.getMinX(), face.getMaxX()),
                    Boxes.clamp(it.tip().getY(), face.getMinY(), face.getMaxY()))));
    for (Rectangle2D obstacle : obstacles) {

      if (tail.isPresent() && aim.intersects(obstacle) && !obstacle.contains(aim.getP2())) {
        cost += TAIL_ACROSS;
      }
    }
    return listeners.stream().anyMatch(other -> isUnder(box, other)) ? cost + BELOW : cost;
  }

  /** A bubble under a face hides that actor's body, and seems to be its own. */
  private static boolean isUnder(Rectangle2D box, Rectangle2D face) {
    return box.getMinY() >= face.getMaxY()
        && box.getMinX() < face.getCenterX()
        && face.getCenterX() < box.getMaxX();
  }

  private static double covering(Rectangle2D box, Rectangle2D obstacle) {
    double area = Boxes.overlap(box, obstacle);
    return area > 0 ? TOUCHING * (1 + area / (obstacle.getWidth() * obstacle.getHeight())) : 0;
  }
}

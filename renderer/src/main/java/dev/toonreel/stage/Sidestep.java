package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out where people go who stand in front of a slide. Nobody passes another. */
record Sidestep(Troupe troupe, List<LiveActor> cast) {
  /** Stage pixels between a face and a slide, and between two faces. */
  private static final double AIR = 70;

  /**
   * Returns the x for each who must move to clear a screen, by the nearer side if there is room;
   * nothing if they cannot.
   */
  Optional<Map<LiveActor, Double>> round(Rectangle2D box) {
    Map<LiveActor, Double> moves = new LinkedHashMap<>();
    boolean parted =
        Stream.of(-1, 1)
            .allMatch(
                way ->
                    move(
                        cast.stream()
                            .filter(actor -> (actor.x() <= box.getCenterX()) == (way < 0))
                            .toList(),
                        box,
                        way,
                        moves));
    return parted ? Optional.of(moves) : past(box, -1).or(() -> past(box, 1));
  }

  /** Returns the same for all to be on one side of a box: -1 is its left. */
  Optional<Map<LiveActor, Double>> past(Rectangle2D box, int way) {
    Map<LiveActor, Double> moves = new LinkedHashMap<>();
    return move(cast, box, way, moves) ? Optional.of(moves) : Optional.empty();
  }

  /** Each pushes the next one out. Distances count outwards. */
  private boolean move(
      List<LiveActor> group, Rectangle2D box, int way, Map<LiveActor, Double> moves) {
    double limit = way * box.getCenterX() + box.getWidth() / 2;
    double edge = way < 0 ? 0 : troupe.stageWidth();
    boolean pushed = false;
    for (LiveActor actor :
        group.stream().sorted(Comparator.comparingDouble(each -> way * each.x())).toList()) {
      Rectangle2D face = actor.pose().posed().face();
      double half = face.getWidth() / 2;
      // One who cannot move is in the way only if it really is.
      boolean level =
          isLoose(actor)
              ? face.getMinY() < box.getMaxY() + AIR / 2 && face.getMaxY() > box.getMinY()
              : Boxes.grown(face, 8).intersects(box);
      if ((level || pushed) && way * actor.x() - half < limit + AIR / 2) {
        double goal = limit + AIR + half;
        if (goal + half > edge || !isLoose(actor)) {
          return false;
        }
        moves.put(actor, way * goal);
        limit = goal + half;
        pushed = true;
      }
    }
    return true;
  }

  /** One who sits, is on the way somewhere or stands behind a counter stays. */
  private boolean isLoose(LiveActor actor) {
    return !actor.seat().isSeated()
        && !actor.mover().travelling()
        && troupe.furniture().between(actor.depth(), -1, actor.x()).isEmpty();
  }
}

package dev.toonreel.story.script;

import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Size;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.DoubleStream;

/** Stands the cast in one row, as large as the stage allows. */
final class Lineup {
  private static final double MARGIN = 30;
  private static final double WIDEST_GAP = 300;

  /** A tail may pass this share of the body's width behind a neighbour; a face never does. */
  private static final double BODY_SHARE = 0.85;

  /** Widths are rounded up to this, so that a touch to the artwork seldom moves anyone. */
  private static final double GRAIN = 10;

  private static final double TALL_STAGE_SCALE = 1.4;
  private static final double SMALL_CAST_HEIGHT = 400;
  private static final double LARGEST_SCALE = 1.8;
  private static final double SMALLEST_SCALE = 0.25;

  /** The rest of the stage's height is for the bubbles. */
  private static final double TALLEST_SHARE = 0.6;

  private Lineup() {}

  /** Returns those who are ever seen, from left to right. */
  static List<Standing> of(List<Part> cast, Arrivals arrivals, Size size) {
    List<Part> parts =
        ordered(
            cast.stream().filter(part -> arrivals.isEverSeen(part.member())).toList(), arrivals);
    double[] rooms = parts.stream().mapToDouble(Lineup::room).toArray();
    double needed = 2 * DoubleStream.of(rooms).sum();
    double usable = size.stageWidth() - 2 * MARGIN;
    double tallest = parts.stream().mapToDouble(Part::height).max().orElse(1);
    double wished =
        Math.max(
            size.stageHeight() >= 1.25 * size.stageWidth() ? TALL_STAGE_SCALE : 1,
            Math.min(LARGEST_SCALE, SMALL_CAST_HEIGHT / tallest));
    double scale =
        Math.min(
            Math.min(wished, TALLEST_SHARE * size.stageHeight() / tallest),
            Math.max(SMALLEST_SCALE, usable / needed));
    // A crowd that does not fit even at the smallest size closes up, and overlaps.
    double spacing = Math.min(scale, usable / needed);
    double gap = Math.min(WIDEST_GAP, (usable - needed * spacing) / (parts.size() + 1));
    double edge = (size.stageWidth() - needed * spacing - gap * (parts.size() - 1)) / 2;
    List<Standing> row = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      double height = Math.max(3, Math.rint(part.height() * scale));
      double reach = Math.max(part.atRest(View.SIDE, height).bounds().getMaxX(), 0.2 * height);
      row.add(new Standing(part, edge + rooms[i] * spacing, height, rooms[i] * spacing, reach));
      edge += 2 * rooms[i] * spacing + gap;
    }
    return row;
  }

  /** Whoever enters stands at that end of the row, and so crosses nobody. */
  private static List<Part> ordered(List<Part> parts, Arrivals arrivals) {
    Deque<Part> row =
        new ArrayDeque<>(
            parts.stream().filter(part -> !arrivals.startsOff(part.member())).toList());
    for (int i = 0; i < parts.size(); i++) {
      Member member = parts.get(i).member();
      if (arrivals.startsOff(member)) {
        String side = arrivals.side(member);
        if (side.isEmpty() ? 2 * i + 1 < parts.size() : side.equals("left")) {
          row.addFirst(parts.get(i));
        } else {
          row.addLast(parts.get(i));
        }
      }
    }
    return List.copyOf(row);
  }

  private static double room(Part part) {
    double room = 0;
    for (View view : View.values()) {
      Posed posed = part.atRest(view, part.height());
      room =
          Math.max(room, Math.max(farthest(posed.face()), BODY_SHARE * farthest(posed.bounds())));
    }
    return GRAIN * Math.max(1, Math.ceil(room / GRAIN));
  }

  private static double farthest(Rectangle2D box) {
    return Math.max(box.getMaxX(), -box.getMinX());
  }
}

package dev.toonreel.library.place;

import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Measures the spots of one place from the boxes of the layers that name them. */
final class Spots {
  private static final double SEAT_HEIGHT = 125;
  private static final double BED_HEIGHT = 140;

  /** The depth of someone who stands by a thing on the back wall. */
  private static final double BY_THE_WALL = 110;

  static final double DEEPEST = 400;

  /** How far past a surface's end its seat may stand. */
  private static final double REACH = 120;

  private final Boards boards;
  private final Map<String, Spot> found = new LinkedHashMap<>();

  Spots(Boards boards) {
    this.boards = boards;
  }

  /**
   * Adds a spot.
   *
   * @param box on the stage
   * @param painted if so, the box is that of a whole chair or bed; else it was drawn to measure
   */
  Spot add(SetLabel layer, Notes notes, Rectangle2D box, boolean painted) {
    Spot.Kind kind = layer.spot().orElseThrow();
    boolean hangs = kind == Spot.Kind.SCREEN || (kind == Spot.Kind.MARK && painted);
    double above = boards.ground() - box.getMaxY();
    double depth =
        notes
            .depth()
            .orElse(Math.min(hangs ? BY_THE_WALL : DEEPEST, painted ? Math.max(0, above) : above));
    double top = boards.ground() - depth - box.getMinY();
    double usual =
        switch (kind) {
          case SEAT -> Math.min(0.55 * top, SEAT_HEIGHT * (1 - depth / 1000));
          case BED -> Math.min(top, BED_HEIGHT * (1 - depth / 1000));
          case SURFACE, DOOR, SCREEN, MARK -> top;
        };
    double x = box.getCenterX();
    if (kind == Spot.Kind.MARK) {
      x = Math.max(Cutter.MARGIN, Math.min(boards.width() - Cutter.MARGIN, x));
    }
    String name = layer.spotName();
    for (int copy = 2; found.containsKey(name); copy++) {
      name = layer.spotName() + "_" + copy;
    }
    Spot spot =
        new Spot(
            name,
            kind,
            Stream.concat(Stream.of(layer.noun()), notes.words().stream()).distinct().toList(),
            x,
            depth,
            painted ? usual : top,
            box.getWidth(),
            notes.facing().orElse(x > boards.width() / 2 ? Spot.Facing.LEFT : Spot.Facing.RIGHT),
            notes.roles(),
            notes.station().orElse(""),
            kind == Spot.Kind.SCREEN ? above - depth : 0);
    found.put(name, spot);
    return spot;
  }

  /** Returns those that are on the stage, each surface with the seat that stands at it. */
  List<Spot> all() {
    List<Spot> shown =
        found.values().stream()
            .filter(spot -> spot.x() >= 0 && spot.x() <= boards.width())
            .toList();
    return shown.stream().map(spot -> withStation(spot, shown)).toList();
  }

  private static Spot withStation(Spot spot, List<Spot> all) {
    if (spot.kind() != Spot.Kind.SURFACE) {
      return spot;
    }
    Optional<Spot> named =
        all.stream().filter(each -> each.name().equals(spot.station())).findFirst();
    Optional<Spot> nearest =
        all.stream()
            .filter(each -> each.kind() == Spot.Kind.SEAT)
            .filter(each -> Math.abs(each.x() - spot.x()) < spot.width() / 2 + REACH)
            .min(Comparator.comparingDouble(each -> Math.abs(each.x() - spot.x())));
    return new Spot(
        spot.name(),
        spot.kind(),
        spot.words(),
        spot.x(),
        spot.depth(),
        spot.height(),
        spot.width(),
        spot.facing(),
        spot.roles(),
        named.or(() -> nearest).map(Spot::name).orElse(""),
        spot.bottom());
  }
}

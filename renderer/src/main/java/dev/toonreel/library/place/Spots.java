package dev.toonreel.library.place;

import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Measures the spots of one place from the boxes of the layers that name them. */
final class Spots {
  private static final double SEAT_HEIGHT = 125;
  private static final double BED_HEIGHT = 140;

  /** The depth of someone who stands by a thing on the back wall. */
  private static final double BY_THE_WALL = 110;

  static final double DEEPEST = 400;

  /** The widest gap between a surface and its seat. */
  private static final double REACH = 60;

  private final Boards boards;
  private final Map<String, Spot> found = new LinkedHashMap<>();

  /** The names of those whose notes say which way they face. */
  private final Set<String> turned = new HashSet<>();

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
    if (notes.facing().isPresent()) {
      turned.add(name);
    }
    return spot;
  }

  /** Returns those that are on the stage, with seats and the surfaces that they stand at paired. */
  List<Spot> all() {
    List<Spot> shown =
        found.values().stream()
            .filter(spot -> spot.x() >= 0 && spot.x() <= boards.width())
            .toList();
    return shown.stream()
        .map(
            spot ->
                switch (spot.kind()) {
                  case SURFACE -> withStation(spot, shown);
                  case SEAT -> turned.contains(spot.name()) ? spot : facingItsTable(spot, shown);
                  case BED, DOOR, SCREEN, MARK -> spot;
                })
        .toList();
  }

  private static Spot withStation(Spot surface, List<Spot> all) {
    Optional<Spot> named =
        all.stream().filter(each -> each.name().equals(surface.station())).findFirst();
    Optional<Spot> station = named.or(() -> beside(surface, Spot.Kind.SEAT, all));
    return surface.with(surface.facing(), station.map(Spot::name).orElse(""));
  }

  private static Spot facingItsTable(Spot seat, List<Spot> all) {
    return beside(seat, Spot.Kind.SURFACE, all)
        .map(table -> seat.with(table.x() < seat.x() ? Spot.Facing.LEFT : Spot.Facing.RIGHT, ""))
        .orElse(seat);
  }

  /** Returns the nearest of a kind that is within reach of a spot. */
  private static Optional<Spot> beside(Spot spot, Spot.Kind kind, List<Spot> all) {
    return all.stream()
        .filter(each -> each.kind() == kind)
        .filter(each -> Math.abs(each.x() - spot.x()) < (each.width() + spot.width()) / 2 + REACH)
        .min(Comparator.comparingDouble(each -> Math.abs(each.x() - spot.x())));
  }
}

package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.svg.Group;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts artwork along its named layers into strips, in the order in which they are drawn. */
final class Cutter {
  private static final double WIDE = 1920;
  private static final double NARROW = 1080;

  /** How near to the stage's edge the middle of a spot may be. */
  static final double MARGIN = 110;

  private static final double FAR_PARALLAX = 0.75;
  private static final Color BEYOND_A_DOOR = new Color(0x4a4058);

  /**
   * How a layer lies and moves. The layers inside it inherit this.
   *
   * @param shift to the right, in drawing space
   * @param depth empty if nothing gives it one
   */
  record Lie(double shift, Optional<Double> depth, double parallax, SetMotion motion) {}

  /**
   * Marks that lie alike.
   *
   * @param window the pane, if they end a view of the outside
   */
  record Strip(List<Mark> marks, Lie lie, Tone tone, @Nullable Shape window) {}

  private final Map<String, Notes> notes;
  private final AffineTransform fit;
  private final Boards boards;
  private final Light light;
  private final Spots spots;
  private final boolean hasDoorways;
  private final double squeeze;

  Cutter(Group root, Map<String, Notes> notes, AffineTransform fit, Boards boards, Light light) {
    this.notes = notes;
    this.fit = fit;
    this.boards = boards;
    this.light = light;
    spots = new Spots(boards);
    hasDoorways = all(root).anyMatch(group -> name(group).is("doorway"));
    double furthest =
        all(root)
            .filter(group -> name(group).spot().isPresent() && paints(group))
            .flatMap(group -> group.box(fit).stream())
            .mapToDouble(box -> Math.abs(box.getCenterX() - boards.width() / 2))
            .max()
            .orElse(0);
    // A picture with no more than a door may be of a house, and the door must stay on it.
    boolean furnished =
        all(root)
            .flatMap(group -> name(group).spot().stream())
            .anyMatch(Set.of(Spot.Kind.SEAT, Spot.Kind.BED, Spot.Kind.SURFACE)::contains);
    boolean arranged = notes.values().stream().anyMatch(each -> each.narrow().isPresent());
    squeeze =
        arranged || !furnished || boards.is(Boards.Aspect.WIDE)
            ? 1
            : Math.min(1, (boards.width() / 2 - MARGIN) / furthest);
  }

  List<Strip> cut(Group root) {
    return cut(root, new Lie(0, Optional.empty(), 1, Fixed.IN_PLACE), Tone.PLAIN, false);
  }

  /** Returns the spots that were met while cutting. */
  List<Spot> spots() {
    return spots.all();
  }

  private List<Strip> cut(Group group, Lie outer, Tone outerTone, boolean inSpot) {
    SetLabel name = name(group);
    Notes own = notes.getOrDefault(name.words(), Notes.NONE);
    if (!name.showsIn(light) || !own.only().map(boards::is).orElse(true)) {
      return List.of();
    }
    Tone tone = name.tone().orElse(outerTone);
    Lie lie = name.words().isEmpty() ? outer : lie(group, name, own, outer);
    List<Strip> strips = new ArrayList<>();
    // The "door handle" inside a door is part of that door.
    boolean isSpot =
        name.spot().isPresent() && !(paints(group) && (inSpot || isOutOfReach(group, name)));
    if (isSpot) {
      lie = furnish(group, name, own, lie, strips);
    }
    append(strips, new Strip(group.marks(), lie, tone, null));
    for (Group child : group.children()) {
      cut(child, lie, tone, inSpot || isSpot).forEach(strip -> append(strips, strip));
    }
    strips.replaceAll(strip -> withEffects(strip, group));
    if (name.is("outside")) {
      Lie here = lie;
      all(group)
          .flatMap(each -> Stream.ofNullable(each.outline()))
          .findFirst()
          .ifPresent(pane -> strips.add(new Strip(List.of(), here, tone, pane)));
    }
    return strips;
  }

  private Lie lie(Group group, SetLabel name, Notes own, Lie outer) {
    double narrowness = Math.max(0, (WIDE - boards.width()) / (WIDE - NARROW));
    Optional<Double> front =
        Optional.of(Scenery.FRONT).filter(depth -> name.is("front", "foreground"));
    Optional<SetMotion> ambient =
        name.motion()
            .flatMap(kind -> group.box(new AffineTransform()).map(box -> new Ambient(kind, box)));
    return new Lie(
        outer.shift() + narrowness * own.narrow().orElse(0.0),
        own.depth().or(() -> front).or(outer::depth),
        own.parallax().orElse(name.is("distance") ? FAR_PARALLAX : outer.parallax()),
        ambient.orElse(outer.motion()));
  }

  /** A door in a far-off house, or a bed in a loft, is only scenery. */
  private boolean isOutOfReach(Group group, SetLabel name) {
    return name.spot()
            .filter(kind -> kind != Spot.Kind.SCREEN && kind != Spot.Kind.MARK)
            .isPresent()
        && group
            .box(fit)
            .filter(box -> boards.ground() - box.getMaxY() > Spots.DEEPEST)
            .isPresent();
  }

  /** Notes a spot, and returns how its own artwork lies. */
  private Lie furnish(Group group, SetLabel name, Notes own, Lie lie, List<Strip> strips) {
    Rectangle2D drawn = group.box(new AffineTransform()).orElse(null);
    if (drawn == null) {
      return lie;
    }
    boolean painted = paints(group);
    double aside = Boxes.around(drawn, fit).getCenterX() - boards.width() / 2;
    double shift = painted && squeeze < 1 ? aside * (squeeze - 1) / fit.getScaleX() : lie.shift();
    Spot spot = spots.add(name, own, Boxes.around(drawn, shifted(fit, shift)), painted);
    if (!painted) {
      return lie;
    }
    boolean onTheWall = spot.kind() == Spot.Kind.SCREEN || spot.kind() == Spot.Kind.MARK;
    Optional<Double> depth = onTheWall ? lie.depth() : Optional.of(spot.depth());
    if (spot.kind() != Spot.Kind.DOOR) {
      return new Lie(shift, depth, 1, lie.motion());
    }
    if (!hasDoorways) {
      Mark beyond = new Fill(Sketch.inset(drawn, 1), BEYOND_A_DOOR);
      Optional<Double> behind = Optional.of(spot.depth() + 2);
      Shape outline =
          all(group).flatMap(each -> Stream.ofNullable(each.outline())).findFirst().orElse(drawn);
      boolean whole = Boxes.around(outline).contains(beyond.bounds());
      strips.add(
          new Strip(
              List.of(whole ? new Fill(outline, BEYOND_A_DOOR) : beyond),
              new Lie(shift, behind, 1, Fixed.IN_PLACE),
              Tone.PLAIN,
              null));
    }
    double hinge = spot.facing() == Spot.Facing.LEFT ? drawn.getMaxX() : drawn.getMinX();
    return new Lie(shift, depth, 1, new Leaf(spot.name(), new Point2D.Double(hinge, 0)));
  }

  static AffineTransform shifted(AffineTransform fit, double shift) {
    AffineTransform shifted = new AffineTransform(fit);
    shifted.translate(shift, 0);
    return shifted;
  }

  private static void append(List<Strip> strips, Strip next) {
    if (next.marks().isEmpty() && next.window() == null) {
      return;
    }
    Strip last = strips.isEmpty() ? null : strips.get(strips.size() - 1);
    if (last != null
        && last.window() == null
        && next.window() == null
        && last.lie().equals(next.lie())
        && last.tone() == next.tone()) {
      last.marks().addAll(next.marks());
    } else {
      strips.add(new Strip(new ArrayList<>(next.marks()), next.lie(), next.tone(), next.window()));
    }
  }

  private static Strip withEffects(Strip strip, Group group) {
    List<Mark> marks = strip.marks();
    for (Effect effect : group.effects()) {
      marks = marks.isEmpty() ? marks : effect.on(marks);
    }
    return new Strip(marks, strip.lie(), strip.tone(), strip.window());
  }

  private SetLabel name(Group group) {
    return SetLabel.of(group, notes);
  }

  private static boolean paints(Group group) {
    return all(group).anyMatch(each -> !each.marks().isEmpty());
  }

  static Stream<Group> all(Group group) {
    return Stream.concat(Stream.of(group), group.children().stream().flatMap(Cutter::all));
  }
}

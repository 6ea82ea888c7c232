package dev.toonreel.story.blocking;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.world.Spacing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is on stage and where, and the steps that take them elsewhere. */
final class Floor {
  /** Nobody moves aside by less than this. */
  private static final double SLACK = 4;

  /** A walk of more than these seconds speeds up, to at most a brisk one. */
  private static final double LONG_WALK = 3;

  private static final double BRISK = 320;

  /** In the order of their coming. */
  final Set<Whereabouts> present = new LinkedHashSet<>();

  /** The cast's size against its bodies' own. */
  double scale = 1;

  private final Map<Persona, Whereabouts> positions = new LinkedHashMap<>();
  private final double width;

  Floor(Map<Persona, Guise> cast, double width) {
    cast.forEach((who, guise) -> positions.put(who, new Whereabouts(who, guise)));
    this.width = width;
  }

  Whereabouts of(Persona who) {
    return Objects.requireNonNull(positions.get(who));
  }

  Collection<Whereabouts> all() {
    return positions.values();
  }

  boolean has(Whereabouts who) {
    return present.contains(who);
  }

  /** Walks, runs or leaps; with {@code alone}, nobody else moves, so a name is a fixed spot. */
  List<Node> go(Whereabouts who, Deed deed, boolean alone) {
    Whereabouts whom = deed.whom() == null ? null : of(deed.whom());
    Double mark = Spacing.MARKS.get(deed.what());
    double from = who.x;
    double wanted =
        whom != null
            ? Spacing.beside(from, whom.x, who.reach() + whom.reach() + Spacing.GAP)
            : width * (mark != null ? mark : Double.parseDouble(deed.what()));
    List<Whereabouts> displaced = squeezeIn(who, wanted, whom);
    String verb = deed.is(Act.JUMP) ? "leap" : deed.pace() == Spacing.RUNNING ? "run" : "walk";
    boolean named =
        who.x == wanted && (whom != null ? alone && !displaced.contains(whom) : mark != null);
    Keys step = who.step(deed.at());
    if (named) {
      step.text(verb, whom != null ? whom.persona.id() : deed.what());
    } else {
      step.number(verb, who.x / width);
    }
    step.number(
        "for", verb.equals("walk") ? seconds(Math.abs(who.x - from), deed) : deed.seconds());
    List<Node> steps = makingRoom(step.node(), displaced);
    if (whom != null && !named) {
      steps.add(who.step(deed.at()).text("face", whom.persona.id()).node());
    }
    return steps;
  }

  /** Walks in to the actor's own place; whoever has taken it steps aside meanwhile. */
  List<Node> enter(Whereabouts who, Deed deed) {
    List<Node> steps = makingRoom(cross("enter", who, deed), squeezeIn(who, who.home, null));
    if (who.x != who.home) {
      steps.add(walkToPlace(who, deed.at()));
    }
    return steps;
  }

  List<Node> exit(Whereabouts who, Deed deed) {
    Node step = cross("exit", who, deed);
    present.remove(who);
    who.x = who.home;
    // A hidden actor's words go at the foot of the picture, not in a bubble that points at nothing.
    return who.heardOff
        ? List.of(step, new Keys(deed.at()).text("hide", who.persona.id()).node())
        : List.of(step);
  }

  double entranceTime(Whereabouts who, Deed deed) {
    return seconds(toWings(who, deed), deed).orElse(toWings(who, deed) / Spacing.WALKING);
  }

  private Node cross(String verb, Whereabouts who, Deed deed) {
    OptionalDouble seconds = seconds(toWings(who, deed), deed);
    return who.step(deed.at()).text(verb, side(who, deed)).number("for", seconds).node();
  }

  private String side(Whereabouts who, Deed deed) {
    return !deed.what().isEmpty() ? deed.what() : who.x < width / 2 + 1 ? "left" : "right";
  }

  private double toWings(Whereabouts who, Deed deed) {
    double toEdge = side(who, deed).equals("left") ? who.x : width - who.x;
    return Spacing.wings(toEdge + who.room, who.height);
  }

  /** Returns the time to give a walk; empty for one at the usual speed. */
  private static OptionalDouble seconds(double distance, Deed deed) {
    double unhurried = Math.max(Spacing.WALKING, Math.min(BRISK, distance / LONG_WALK));
    double speed = deed.pace() == 1 ? unhurried : Spacing.WALKING * deed.pace();
    return deed.seconds().isPresent() || speed == Spacing.WALKING || distance < 1
        ? deed.seconds()
        : OptionalDouble.of(Math.ceil(10 * distance / speed - 1e-6) / 10);
  }

  private List<Node> makingRoom(Node step, List<Whereabouts> displaced) {
    List<List<Node>> strands = new ArrayList<>(List.of(List.of(step)));
    displaced.forEach(other -> strands.add(List.of(walkToPlace(other, step.at()))));
    return new ArrayList<>(Keys.together(strands, step.at()));
  }

  private Node walkToPlace(Whereabouts who, Location at) {
    return who.step(at).number("walk", who.x / width).node();
  }

  /** Puts one as near to a spot as the row allows, and returns those who had to move aside. */
  private List<Whereabouts> squeezeIn(
      Whereabouts who, double wanted, @Nullable Whereabouts partner) {
    List<Whereabouts> others = new ArrayList<>(present);
    others.remove(who);
    others.sort(Comparator.comparingDouble(other -> other.x));
    int place = (int) others.stream().filter(other -> other.x < wanted).count();
    double spot = wanted;
    if (partner != null) {
      boolean left = who.x < partner.x;
      double apart = who.room + partner.room;
      place = others.indexOf(partner) + (left ? 0 : 1);
      spot = left ? Math.min(wanted, partner.x - apart) : Math.max(wanted, partner.x + apart);
    }
    List<Whereabouts> toLeft = others.subList(0, place);
    List<Whereabouts> toRight = others.subList(place, others.size());
    Collections.reverse(toLeft);
    spot =
        Math.max(widthOf(toLeft) + who.room, Math.min(width - widthOf(toRight) - who.room, spot));
    who.x = Math.abs(spot - wanted) < SLACK ? wanted : spot;
    present.add(who);
    return Stream.concat(push(who, toLeft, -1).stream(), push(who, toRight, 1).stream()).toList();
  }

  private static List<Whereabouts> push(Whereabouts pusher, List<Whereabouts> outwards, int way) {
    List<Whereabouts> moved = new ArrayList<>();
    Whereabouts inner = pusher;
    for (Whereabouts other : outwards) {
      double nearest = inner.x + way * (inner.room + other.room);
      if (way * (nearest - other.x) > SLACK) {
        other.x = nearest;
        moved.add(other);
      }
      inner = other;
    }
    return moved;
  }

  private static double widthOf(List<Whereabouts> some) {
    return some.stream().mapToDouble(who -> 2 * who.room).sum();
  }
}

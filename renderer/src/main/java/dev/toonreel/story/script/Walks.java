package dev.toonreel.story.script;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.script.Term.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Writes the steps that take an actor somewhere, and keeps the {@link Floor} up to date. */
final class Walks {
  private static final Map<String, Double> MARKS = Map.of("left", 0.2, "center", 0.5, "right", 0.8);

  /** In stage pixels a second. A walk of more than three seconds speeds up, short of a run. */
  private static final double WALKING = 200;

  private static final double BRISK = 320;
  private static final double LONG_WALK = 3;

  private final Floor floor;
  private final Arrivals arrivals;

  Walks(Floor floor, Arrivals arrivals) {
    this.floor = floor;
    this.arrivals = arrivals;
  }

  /**
   * Walks, runs or leaps; with {@code alone}, nobody else moves meanwhile, so a name is a fixed
   * spot.
   */
  List<Node> go(Member who, Deed deed, boolean alone) {
    Member whom = deed.whom();
    double from = floor.x(who);
    double wanted =
        whom != null
            ? floor.beside(who, whom)
            : floor.width()
                * Optional.ofNullable(MARKS.get(deed.what()))
                    .orElseGet(() -> Double.parseDouble(deed.what()));
    List<Member> displaced = floor.squeezeIn(who, wanted, whom);
    double spot = floor.x(who);
    boolean runs = deed.pace() == DeedReader.RUNNING;
    String verb = deed.verb() == Sort.JUMP ? "leap" : runs ? "run" : "walk";
    boolean named =
        spot == wanted
            && (whom != null ? alone && !displaced.contains(whom) : MARKS.containsKey(deed.what()));
    Keys step = Steps.by(who, deed.at());
    if (named) {
      step.text(verb, whom != null ? whom.id() : deed.what());
    } else {
      step.number(verb, spot / floor.width());
    }

    if (deed.verb() != Sort.JUMP) {
      step.number("for", runs ? deed.seconds() : seconds(Math.abs(spot - from), deed));
    }
    List<Node> steps = new ArrayList<>(makingRoom(step.node(), displaced));
    if (whom != null && !named) {
      steps.add(Steps.by(who, deed.at()).text("face", whom.id()).node());
    }
    return steps;
  }

  private List<Node> makingRoom(Node step, List<Member> displaced) {
    Stream<Node> aside = displaced.stream().map(other -> walkToPlace(other, step.at()));
    return Steps.together(Stream.concat(Stream.of(step), aside).map(List::of).toList(), step.at());
  }

  private Node walkToPlace(Member who, Location at) {
    return Steps.by(who, at).number("walk", floor.x(who) / floor.width()).node();
  }

  private String side(Member who, Deed deed) {
    return deed.what().isEmpty() ? floor.nearerSide(who) : deed.what();
  }

  /** Returns how long an entrance takes. */
  double entranceTime(Member who, Deed deed) {
    double distance = floor.toWings(who, side(who, deed));
    return seconds(distance, deed).orElse(distance / WALKING);
  }

  /** Walks in to the actor's own place; whoever has taken it steps aside meanwhile. */
  List<Node> enter(Member who, Deed deed) {
    String side = side(who, deed);
    Node step =
        Steps.by(who, deed.at())
            .text("enter", side)
            .number("for", seconds(floor.toWings(who, side), deed))
            .node();
    double own = floor.x(who);
    List<Member> displaced = floor.squeezeIn(who, own, null);
    List<Node> steps = new ArrayList<>(makingRoom(step, displaced));
    if (floor.x(who) != own) {
      steps.add(walkToPlace(who, deed.at()));
    }
    return steps;
  }

  List<Node> exit(Member who, Deed deed) {
    String side = side(who, deed);
    Node step =
        Steps.by(who, deed.at())
            .text("exit", side)
            .number("for", seconds(floor.toWings(who, side), deed))
            .node();
    floor.remove(who);
    // A hidden actor's words go at the foot of the picture, not in a bubble that points at nothing.
    return arrivals.isEverHeardOff(who)
        ? List.of(step, new Keys(deed.at()).text("hide", who.id()).node())
        : List.of(step);
  }

  /** Returns the time to give a walk; empty for one at the usual speed. */
  private static OptionalDouble seconds(double distance, Deed deed) {
    if (deed.seconds().isPresent()) {
      return deed.seconds();
    }
    double speed =
        deed.pace() == 1
            ? Math.max(WALKING, Math.min(BRISK, distance / LONG_WALK))
            : WALKING * deed.pace();
    return speed == WALKING || distance < 1
        ? OptionalDouble.empty()
        : OptionalDouble.of(Math.ceil(10 * distance / speed - 1e-6) / 10);
  }
}

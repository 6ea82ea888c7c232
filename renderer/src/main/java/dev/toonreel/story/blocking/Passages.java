package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Node;
import dev.toonreel.story.blocking.Player.Rest;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.world.Spacing;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the steps that take someone on, off and about the stage. */
record Passages(SetFloor floor, Berths berths, Remarks remarks) {
  private static final double FEW_STEPS = 130;
  private static final double STROLL = 520;

  /** Comes in to where the next deed is, else to its home. */
  List<Node> enter(Player who, Deed deed, @Nullable Deed next) {
    who.moveTo(floor.wayIn(deed.what(), who.home), null, Rest.STANDING);
    Optional<Double> goal = goal(who, next);
    who.x = goal.orElseGet(() -> berths.homes().arrival(who));
    who.present = true;
    floor.trodden.add(new Point2D.Double(who.x, who.room));
    double from = floor.wayIn(deed.what(), who.x);
    String way =
        deed.what().isEmpty() && floor.door().isPresent() ? "door" : from == 0 ? "left" : "right";
    List<Node> steps =
        new ArrayList<>(
            List.of(
                gaited(
                    who.step(deed.at()).text("enter", way).number("x", floor.share(who.x)), deed)));
    if (goal.isEmpty()) {
      turnToOthers(who, from, deed, steps);
    }
    return steps;
  }

  private Optional<Double> goal(Player who, @Nullable Deed next) {
    if (next != null && next.is(Act.WALK, Act.STAY)) {
      return berths.standingBy(who, next);
    }
    if (next != null && hasErrand(next)) {
      return berths.standingBy(who, next);
    }
    Spot seat =
        next != null && next.is(Act.SIT) ? berths.find(who, next, Rest.SITTING).spot() : who.post;
    return Optional.ofNullable(seat)
        .map(each -> floor.roomFor(who, Spacing.beside(who.x, each.x(), 120)));
  }

  /** Tells whether a deed is done at a surface, or with one who can be come at from any side. */
  private boolean hasErrand(Deed deed) {
    return deed.is(Act.PUT, Act.TAKE, Act.HAND, Act.GIVE, Act.GREET)
        && (deed.whom() != null
            ? berths.players().apply(deed.whom()).spot == null
            : floor.called(deed.where()).stream()
                .anyMatch(spot -> spot.kind() == Spot.Kind.SURFACE));
  }

  private void turnToOthers(Player who, double from, Deed deed, List<Node> steps) {
    String way = floor.facing(who);
    if (!way.equals(who.x < from ? "left" : "right")) {
      steps.add(who.step(Stager.unasked(deed.at())).text("face", way).node());
    }
  }

  List<Node> exit(Player who, Deed deed) {
    boolean door = floor.door().isPresent();
    String side =
        floor.others(who).findAny().isEmpty()
            ? (who.x < floor.width / 2 ? "left" : "right")
            : floor.facing(who).equals("left") ? "right" : "left";
    who.present = false;
    who.post = null;
    who.directed();
    who.moveTo(who.x, null, Rest.STANDING);
    return List.of(
        gaited(
            who.step(deed.at())
                .text("exit", !deed.what().isEmpty() ? deed.what() : door ? "door" : side),
            deed),
        new Keys(Stager.unasked(deed.at())).text("hide", who.persona.id()).node());
  }

  List<Node> walk(Player who, Deed deed) {
    if (who.persona.equals(deed.whom())) {
      return List.of();
    }
    who.base = null;
    Optional<Berths.Berth> station = berths.station(who, deed);
    if (station.isPresent()) {
      who.moveTo(station.get().x(), station.get().spot(), Rest.STANDING);
      return List.of(gaited(who.step(deed.at()).text("walk", station.get().name()), deed));
    }
    Optional<Double> goal = berths.standingBy(who, deed);
    if (goal.isEmpty() && !deed.is(Act.WALK)) {
      return List.of();
    } else if (goal.isEmpty() && deed.where() != null && !deed.where().isGround()) {
      remarks.lacking(deed, deed.where(), who.persona.name() + " only walks a few steps");
    }
    double from = who.x;
    double roomier = from < floor.width / 2 ? 1 : -1;
    double closer = floor.nearest(who).map(other -> Math.signum(other.x - from)).orElse(roomier);
    double there =
        goal.orElseGet(
            () ->
                floor.roomFor(
                    who,
                    from
                        + (deed.what().equals("closer")
                            ? closer * FEW_STEPS
                            : deed.what().equals("back")
                                ? -closer * FEW_STEPS
                                : deed.what().equals("around")
                                    ? -closer * STROLL / 2
                                    : roomier * STROLL)));
    List<Node> steps = new ArrayList<>(List.of(leg(who, there, deed)));
    if (deed.what().equals("around")) {
      steps.add(leg(who, floor.roomFor(who, from), deed));
    }
    if (deed.whom() != null && goal.isPresent()) {
      steps.add(who.step(Stager.unasked(deed.at())).text("face", deed.whom().id()).node());
    } else if (goal.isEmpty()) {
      turnToOthers(who, deed.what().equals("around") ? there : from, deed, steps);
    }
    return steps;
  }

  private Node leg(Player who, double x, Deed deed) {
    who.directed();
    who.moveTo(x, null, Rest.STANDING);
    floor.trodden.add(new Point2D.Double(x, who.room));
    return gaited(who.step(deed.at()).number("walk", floor.share(x)), deed);
  }

  List<Node> settle(Player who, Deed deed) {
    Rest rest = deed.is(Act.SIT) ? Rest.SITTING : Rest.LYING;
    Berths.Berth berth =
        who.rest == rest && deed.where() == null && deed.whom() == null
            ? new Berths.Berth(who.on, who.x, who.spot)
            : berths.find(
                who,
                who.rest == Rest.LYING && who.spot == null && deed.where() == null
                    ? deed.toward(null, new Feature("on", List.of(Feature.GROUND), "", false))
                    : deed,
                rest);
    Keys step = who.step(deed.at());
    String verb = deed.is(Act.SIT) ? "sit" : "lie";
    boolean elsewhere = berth.name().equals(Feature.GROUND) && berth.x() != who.x;
    who.settle(berth, rest);
    who.directed();
    floor.jostle(who);
    return List.of(
        (elsewhere ? step.number(verb, floor.share(berth.x())) : step.text(verb, berth.name()))
            .node());
  }

  private static Node gaited(Keys step, Deed deed) {
    String gait =
        deed.how() == How.BACKWARDS
            ? "backwards"
            : deed.how() == How.SNEAK ? "sneak" : deed.pace() > 1 ? "run" : "";
    return (gait.isEmpty() ? step : step.text("gait", gait)).number("for", deed.seconds()).node();
  }
}

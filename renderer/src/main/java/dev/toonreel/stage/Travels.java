package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Errand;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Enter;
import dev.toonreel.story.step.Exit;
import dev.toonreel.story.step.Face;
import dev.toonreel.story.step.Go;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.LeapTo;
import dev.toonreel.story.step.Takeoff;
import dev.toonreel.story.step.Velocity;
import dev.toonreel.story.world.Spacing;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Turns the travelling steps into commands for a mover. */
final class Travels {
  private final Function<String, LiveActor> actors;
  private final Props props;

  private final Agenda agenda;
  private final Map<String, Action.Travel> firstSteps = new HashMap<>();

  Travels(Function<String, LiveActor> actors, Props props, Agenda agenda) {
    this.actors = actors;
    this.props = props;

    this.agenda = agenda;
  }

  Optional<Double> go(Go go, Call call) {
    return start(call, actor -> go(actor, aim(go.target(), actor), go.run(), call));
  }

  Optional<Double> enter(Enter enter, Call call) {
    return start(
        call,
        actor -> {
          actor.place(actor.wings(enter.side()), OptionalDouble.of(actor.actor().setup().y()));
          actor.setVisible(true);
          return go(actor, enter.x().orElse(actor.actor().setup().x()), enter.run(), call);
        });
  }

  Optional<Double> exit(Exit exit, Call call) {
    return start(call, actor -> go(actor, actor.wings(exit.side()), exit.run(), call));
  }

  Optional<Double> takeOff(Takeoff jump, Call call) {
    return start(
        call,
        actor ->
            jump.push().isPresent()
                ? actor.mover().wallJump(jump.speed(), jump.push().getAsDouble(), call.at())
                : actor.mover().jump(jump.speed(), call.at()));
  }

  Optional<Double> leap(LeapTo leap, Call call) {
    return start(call, actor -> actor.mover().leap(aim(leap.target(), actor), leap.y(), call.at()));
  }

  Optional<Double> velocity(Velocity velocity, Call call) {
    return start(
        call,
        actor -> {
          actor.mover().velocity(velocity.speed());
          return () -> true;
        });
  }

  void face(Face face) {
    LiveActor actor = actors.apply(face.who());
    String towards = face.towards();
    actor.face(towards == null ? face.facing() : actor.towards(whereIs(towards)));
  }

  /** Only the rehearsal can tell how long travel takes, so the errand ends the call. */
  private Optional<Double> start(Call call, Function<LiveActor, Errand> command) {
    Action.Travel travel = call.as(Action.Travel.class);
    LiveActor actor = actors.apply(travel.who());
    firstSteps.putIfAbsent(travel.who(), travel);
    actor.travel(mover -> command.apply(actor), call.done());
    return Optional.empty();
  }

  private Errand go(LiveActor actor, double x, boolean run, Call call) {
    Errand errand = actor.mover().travel(x, run, call.step().length(), call.at());
    if (Double.isFinite(call.deadline())) {
      agenda.at(call.deadline(), Agenda.FIRST, () -> halt(actor, errand));
    }
    return errand;
  }

  private static void halt(LiveActor actor, Errand errand) {
    actor.travel(
        mover -> {
          if (!errand.done()) {
            mover.velocity(0);
          }
          return () -> true;
        },
        () -> {});
  }

  /** Returns where to go. One who is near enough to an actor or prop already just turns to it. */
  private double aim(Goal target, LiveActor actor) {
    if (!(target instanceof Goal.Named beside)) {
      return ((Goal.Mark) target).x();
    }
    double there = whereIs(beside.id());
    double room =
        actor.reach()
            + (props.has(beside.id())
                ? props.width(beside.id()) / 2
                : actors.apply(beside.id()).reach() + Spacing.GAP);
    actor.mover().face(actor.towards(there));
    return Spacing.beside(actor.mover().x(), there, room);
  }

  /** Returns the present x of an actor or prop. */
  double whereIs(String id) {
    if (!props.has(id)) {
      return actors.apply(id).mover().x();
    }
    Props.State state = props.latest(id);
    String holder = state.holder();
    return holder == null ? state.x() : whereIs(holder);
  }

  /** Returns the first travelling step of each actor that has had one. */
  Map<String, Action.Travel> firstSteps() {
    return firstSteps;
  }
}

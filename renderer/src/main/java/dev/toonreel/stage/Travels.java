package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Errand;
import dev.toonreel.puppet.motion.Mover;
import dev.toonreel.story.scene.Action;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Turns the travelling steps into commands for a mover. */
final class Travels {
  /** Stage pixels left between an actor and whatever it goes up to. */
  private static final double GAP = 50;

  private final Function<String, LiveActor> players;
  private final Props props;

  private final Agenda agenda;
  private final Map<String, Action.Travel> firstSteps = new HashMap<>();

  Travels(Function<String, LiveActor> players, Props props, Agenda agenda) {
    this.players = players;
    this.props = props;

    this.agenda = agenda;
  }

  void travel(Action.Travel travel, Call call) {
    LiveActor player = players.apply(travel.who());
    firstSteps.putIfAbsent(travel.who(), travel);
    player.travel(mover -> start(travel, player, mover, call), call.done());
  }

  private Errand start(Action.Travel travel, LiveActor player, Mover mover, Call call) {
    if (travel instanceof Action.Go go) {
      return go(player, aim(go.target(), player), go.run(), call);
    } else if (travel instanceof Action.Enter enter) {
      player.place(player.wings(enter.side()), OptionalDouble.of(player.actor().setup().y()));
      player.setVisible(true);
      return go(player, enter.x().orElse(player.actor().setup().x()), enter.run(), call);
    } else if (travel instanceof Action.Exit exit) {
      return go(player, player.wings(exit.side()), exit.run(), call);
    } else if (travel instanceof Action.Jump jump) {
      return mover.jump(jump.speed(), call.at());
    } else if (travel instanceof Action.WallJump jump) {
      return mover.wallJump(jump.speed(), jump.push(), call.at());
    } else if (travel instanceof Action.Leap leap) {
      return mover.leap(aim(leap.target(), player), leap.y(), call.at());
    }
    mover.velocity(((Action.Velocity) travel).speed());
    return () -> true;
  }

  private Errand go(LiveActor player, double x, boolean run, Call call) {
    Errand errand = player.mover().travel(x, run, call.step().length(), call.at());
    if (Double.isFinite(call.deadline())) {
      agenda.at(call.deadline(), Agenda.FIRST, () -> halt(player, errand));
    }
    return errand;
  }

  private static void halt(LiveActor player, Errand errand) {
    player.travel(
        mover -> {
          if (!errand.done()) {
            mover.velocity(0);
          }
          return () -> true;
        },
        () -> {});
  }

  /** Returns where to go. One who is near enough to an actor or prop already just turns to it. */
  private double aim(Action.Target target, LiveActor player) {
    if (!(target instanceof Action.Beside beside)) {
      return ((Action.Mark) target).x();
    }
    double there = whereIs(beside.id());
    double room =
        player.reach()
            + (props.has(beside.id())
                ? props.width(beside.id()) / 2
                : players.apply(beside.id()).reach() + GAP);
    double ahead = there - player.mover().x();
    player.mover().face(player.towards(there));
    return Math.abs(ahead) <= room ? player.mover().x() : there - Math.signum(ahead) * room;
  }

  /** Returns the present x of an actor or prop. */
  double whereIs(String id) {
    if (!props.has(id)) {
      return players.apply(id).mover().x();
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

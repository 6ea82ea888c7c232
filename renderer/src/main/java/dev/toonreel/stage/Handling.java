package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Reach;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Handle;
import dev.toonreel.story.world.Prop;
import java.awt.geom.Point2D;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Picking props up, putting them down and handing them over. */
record Handling(Troupe troupe, Approach approach, Meetings meetings, PropTable table) {
  /** Seconds in which a prop settles from where it was into where it is. */
  private static final double GLIDE = 0.25;

  /** A surface within so many stage pixels is where things are put down. */
  private static final double HANDY = 450;

  /** Gets a prop into an actor's hand, from wherever it is. */
  Bit take(String id, LiveActor actor, Call call) {
    return Bit.later(
        () -> {
          Props.State state = troupe.props().latest(id);
          if (!state.visible()) {
            return makeRoom(actor, call).then(Bit.later(() -> produce(id, actor, call)));
          }
          if (actor.id().equals(state.holder())) {
            return Bit.NOTHING;
          }
          return makeRoom(actor, call)
              .then(
                  Bit.later(
                      () -> {
                        Anchor grip = approach.freeHand(actor);
                        if (troupe.props().latest(id).where() instanceof Props.Held held) {
                          return pass(
                              id,
                              new Meetings.Party(actor, grip),
                              new Meetings.Party(troupe.actor(held.holder()), held.grip()),
                              true,
                              call);
                        }
                        Landmark site = troupe.ofProp(id);
                        actor.mind().watch(approach.attention().sight(site));
                        return approach
                            .within(actor, grip, site.point(), site, call)
                            .then(approach.reach(actor, grip, site.point(), Hand.OPEN, site, call))
                            .then(Bit.now(() -> grasp(id, actor, grip, site.point())))
                            .then(approach.withdrawing(actor, grip, call))
                            .then(Bit.now(actor.mind()::stopWatching));
                      }));
        });
  }

  /** What nobody has seen yet comes out of a pocket. */
  private Bit produce(String id, LiveActor actor, Call call) {
    Anchor grip = approach.freeHand(actor);
    return new Routines(troupe)
        .play("pocket", actor, grip, call)
        .then(
            Bit.now(
                () -> {
                  troupe.props().move(id, new Props.Held(actor.id(), grip), true, 0);
                  troupe.props().popUp(id);
                  actor.took(troupe.props().latest(id).prop(), grip);
                  approach.withdraw(actor, grip);
                }))
        .then(troupe.heard(Foley.APPEAR))
        .then(troupe.pause(0.4, call));
  }

  /** One whose hands are full puts something down first. */
  private Bit makeRoom(LiveActor actor, Call call) {
    return Bit.later(
        () ->
            troupe
                .props()
                .heldBy(actor.id(), approach.freeHand(actor))
                .map(other -> put(other.prop().id(), null, actor, call))
                .orElse(Bit.NOTHING));
  }

  /**
   * What is out of reach comes the rest of the way by itself, and no faster than a hand would bring
   * it.
   */
  void grasp(String id, LiveActor actor, Anchor grip, Point2D point) {
    double miss = Reach.plan(actor.pose(), grip, point, actor.seat().isSeated()).miss();
    troupe.props().move(id, new Props.Held(actor.id(), grip), true, GLIDE + miss / 500);
    actor.took(troupe.props().latest(id).prop(), grip);
  }

  Bit put(String id, @Nullable Goal onto, LiveActor actor, Call call) {
    return take(id, actor, call)
        .then(
            holding(
                id,
                actor,
                held -> {
                  Prop prop = troupe.props().latest(id).prop();
                  Optional<Spot> handy =
                      troupe
                          .furniture()
                          .nearest(
                              troupe
                                  .furniture()
                                  .all(Spot.Kind.SURFACE)
                                  .filter(
                                      spot ->
                                          Math.abs(spot.x() - actor.x())
                                              < spot.width() / 2 + HANDY),
                              actor.id(),
                              actor.x());
                  Landmark site =
                      (onto == null ? handy.map(troupe::of) : troupe.locate(onto, actor, call))
                          .or(() -> troupe.locate(Goal.GROUND, actor, call))
                          .orElseThrow();
                  Props.Resting rest =
                      table.restOn(
                          site,
                          prop,
                          Arms.chest(actor.pose()).getX()
                              + actor.forward() * 0.7 * Arms.length(actor.pose()));
                  Point2D point = rest.grip(prop);
                  return approach
                      .within(actor, held.grip(), point, site, call)
                      .then(approach.reach(actor, held.grip(), point, Hand.GRIP, site, call))
                      .then(
                          holding(
                              id,
                              actor,
                              still ->
                                  Bit.now(() -> troupe.props().move(id, rest, true, GLIDE))
                                      .then(troupe.heard(Foley.PUT))))
                      .then(Bit.now(() -> approach.reach(actor, held.grip(), point, Hand.OPEN, 0)))
                      .then(approach.withdrawing(actor, held.grip(), call))
                      .then(Bit.now(actor.mind()::stopWatching));
                }));
  }

  /**
   * Goes on only if the actor still holds the prop, which a step beside this one may have changed.
   */
  Bit holding(String id, LiveActor actor, Function<Props.Held, Bit> next) {
    return Bit.later(
        () ->
            troupe.props().latest(id).where() instanceof Props.Held held
                    && held.holder().equals(actor.id())
                ? next.apply(held)
                : Bit.NOTHING);
  }

  Bit give(Handle step, Call call) {
    LiveActor actor = troupe.subject(call);
    LiveActor other = troupe.actor(((Goal.Named) Objects.requireNonNull(step.to())).id());
    return take(step.prop(), actor, call)
        .then(makeRoom(other, call))
        .then(
            holding(
                step.prop(),
                actor,
                held ->
                    pass(
                        step.prop(),
                        new Meetings.Party(actor, held.grip()),
                        new Meetings.Party(other, approach.freeHand(other)),
                        false,
                        call)));
  }

  private Bit pass(
      String id, Meetings.Party first, Meetings.Party second, boolean toFirst, Call call) {
    Meetings.Party taker = toFirst ? first : second;
    Meetings.Party giver = toFirst ? second : first;
    return meetings.meet(
        first,
        second,
        0,
        Hand.GRIP,
        call,
        point ->
            Bit.now(
                () -> {
                  grasp(id, taker.actor(), taker.grip(), point);
                  approach.reach(giver.actor(), giver.grip(), point, Hand.OPEN, 0);
                }));
  }
}

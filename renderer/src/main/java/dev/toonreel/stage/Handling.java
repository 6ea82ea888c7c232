package dev.toonreel.stage;

import dev.toonreel.library.acting.Handbook;
import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Use;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Gesture;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Reach;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import dev.toonreel.stage.acting.Posture;
import dev.toonreel.stage.acting.Sight;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Handle;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.world.Prop;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What actors do with props. */
record Handling(Troupe troupe, Approach approach, Meetings meetings) {
  /** Seconds in which a prop settles from where it was into where it is. */
  private static final double GLIDE = 0.25;

  /** A surface within so many stage pixels is where things are put down. */
  private static final double HANDY = 450;

  /** Puts a prop in an actor's right hand at once, which lets go of any other. */
  void hold(String id, LiveActor actor, Call call) {
    troupe
        .props()
        .heldBy(actor.id(), Anchor.GRIP)
        .ifPresent(other -> drop(other.prop().id(), actor, call));
    troupe.props().move(id, new Props.Held(actor.id(), Anchor.GRIP), true, 0);
    actor.carry(troupe.props().latest(id).prop(), Anchor.GRIP);
  }

  void drop(String id, LiveActor actor, Call call) {
    Props.State was = troupe.props().latest(id);
    if (!actor.id().equals(was.holder())) {
      troupe
          .diagnostics()
          .warning(
              "not-held",
              call.at(),
              "at "
                  + Numbers.text(call.start())
                  + " s "
                  + actor.id()
                  + " is not holding "
                  + id
                  + ", so nothing drops");
      return;
    }
    // Just in front of the toes, where the legs do not hide it.
    double toes =
        (actor.actor().body().set() == JointSet.FOURS ? 0.3 : 0.08) * actor.actor().height();
    double x = actor.x() + actor.forward() * (toes + was.prop().width() / 2);
    double seconds = troupe.full() ? 0.35 : 0;
    troupe
        .props()
        .move(
            id,
            new Props.Resting(
                x,
                troupe.scene().world().surfaceBelow(actor.x(), actor.mover().y()) - actor.depth(),
                actor.depth(),
                null),
            was.visible(),
            seconds);
    troupe.sound().effect(Foley.PUT, troupe.now() + seconds);
  }

  void show(Show show, Call call) {
    Props.State was = troupe.props().latest(show.id());
    Props.Where where = was.where();
    if (show.x().isPresent() || show.y().isPresent()) {
      where =
          new Props.Resting(
              show.x().orElse(was.last().x()),
              show.y().orElse(was.last().y() + was.last().depth()),
              0,
              null);
    }
    if (!was.visible()) {
      troupe.sound().effect(Foley.APPEAR, troupe.now());
    }
    troupe.props().move(show.id(), where, true, 0);
    if (where instanceof Props.Held held) {
      troupe.actor(held.holder()).carry(was.prop(), held.grip());
    }
    Goal spot = show.spot();
    if (spot != null) {
      place(show.id(), spot, show.x(), call);
    }
  }

  /** Has a prop on a spot at once, as near to an x as there is room. */
  void place(String id, Goal goal, OptionalDouble near, Call call) {
    Props.State state = troupe.props().latest(id);
    Optional<Landmark> site =
        goal instanceof Goal.Spotted spotted
            ? troupe
                .furniture()
                .find(spotted.word(), "", near.orElse(state.last().x()))
                .map(troupe::of)
            : goal instanceof Goal.Named named && troupe.props().has(named.id())
                ? Optional.of(troupe.ofProp(named.id()))
                : Optional.empty();
    if (site.isEmpty() && !goal.equals(Goal.GROUND)) {
      troupe.diagnostics().warning("no-spot", call.at(), "this place has no such spot for " + id);
    }
    site.ifPresent(
        each ->
            troupe
                .props()
                .move(id, restOn(each, state.prop(), near.orElse(each.x())), state.visible(), 0));
  }

  /** Returns where a prop stands on something, near an x and clear of what is there already. */
  private Props.Resting restOn(Landmark site, Prop prop, double near) {
    if (site.top().isEmpty() || site.name().equals(Posture.GROUND)) {
      return new Props.Resting(
          site.x(),
          site.top().orElse(troupe.furniture().ground() - site.depth()),
          site.depth(),
          null);
    }
    double half = prop.width() / 2;
    List<Props.State> there =
        troupe
            .props()
            .latest()
            .filter(
                other ->
                    other.visible()
                        && !other.prop().id().equals(prop.id())
                        && other.where() instanceof Props.Resting rest
                        && site.name().equals(rest.on()))
            .toList();
    double x =
        IntStream.range(0, 24)
            .mapToDouble(i -> site.over(near + (i % 2 == 0 ? 15 : -15) * i, half + 12))
            .filter(
                each ->
                    there.stream()
                        .allMatch(
                            other ->
                                Math.abs(other.resting().x() - each)
                                    > half + other.prop().width() / 2))
            .findFirst()
            .orElse(site.over(near, half + 12));
    return new Props.Resting(x, site.top().getAsDouble(), site.depth() - 0.5, site.name());
  }

  /** Gets a prop into an actor's hand, from wherever it is. */
  Bit take(String id, LiveActor actor, Call call) {
    return Bit.later(
        () -> {
          Props.State state = troupe.props().latest(id);
          if (!state.visible()) {
            show(new Show(id, OptionalDouble.empty(), OptionalDouble.empty(), null, null), call);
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
  private void grasp(String id, LiveActor actor, Anchor grip, Point2D point) {
    double miss = Reach.plan(actor.pose(), grip, point, actor.isSeated()).miss();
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
                      restOn(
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
  private Bit holding(String id, LiveActor actor, Function<Props.Held, Bit> next) {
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

  Bit hurl(Handle step, Call call) {
    LiveActor actor = troupe.subject(call);
    return take(step.prop(), actor, call)
        .then(
            holding(
                step.prop(),
                actor,
                held -> {
                  Goal to =
                      step.to() == null || step.to() instanceof Goal.Worded
                          ? new Goal.Mark(
                              Boxes.clamp(
                                  actor.x() + actor.forward() * 650, 80, troupe.stageWidth() - 80))
                          : step.to();
                  return troupe
                      .locate(to, actor, call)
                      .map(
                          site -> {
                            actor.mind().watch(approach.attention().sight(site));
                            return approach
                                .facing(actor, site.x(), call)
                                .then(routine("wind_up", actor, held.grip(), call))
                                .then(
                                    holding(
                                        step.prop(),
                                        actor,
                                        still ->
                                            flight(step.prop(), actor, held.grip(), site, call)));
                          })
                      .orElse(Bit.NOTHING);
                }));
  }

  private Bit flight(String id, LiveActor actor, Anchor grip, Landmark site, Call call) {
    Prop prop = troupe.props().latest(id).prop();
    List<Handbook.KeyPose> windUp = Handbook.shipped().routine("wind_up");
    Point2D from =
        pose(windUp.get(windUp.size() - 1), grip, actor)
            .solve(actor.pose(), troupe.now())
            .posed()
            .anchor(grip);
    Props.Resting landing = restOn(site, prop, site.x());
    LiveActor catcher =
        site.actor() == null
                || troupe
                    .props()
                    .heldBy(site.actor().id(), approach.freeHand(site.actor()))
                    .isPresent()
            ? null
            : site.actor();
    Anchor hand = catcher == null ? grip : approach.freeHand(catcher);
    Point2D to = catcher == null ? landing.grip(prop) : catchingPoint(catcher, hand, actor.x());
    double seconds = 0.5 + from.distance(to) / 3000;
    troupe.props().move(id, new Props.Flying(from, to, troupe.now(), seconds, landing), true, 0.1);
    troupe.sound().effect(Foley.THROW, troupe.now());
    if (catcher == null) {
      return troupe
          .pause(seconds, call)
          .then(Bit.now(() -> troupe.props().move(id, landing, true, 0.1)))
          .then(troupe.heard(Foley.PUT));
    }
    catcher.mind().watch(approach.attention().sight(troupe.of(actor)));
    approach.reach(catcher, hand, to, Hand.OPEN, seconds - 0.1);
    return troupe
        .pause(seconds, call)
        .then(Bit.now(() -> grasp(id, catcher, hand, to)))
        .then(troupe.heard(Foley.CATCH))
        .then(approach.withdrawing(catcher, hand, call));
  }

  private static Point2D catchingPoint(LiveActor catcher, Anchor hand, double from) {
    catcher.turn(catcher.towards(from));
    Pose pose = catcher.pose();
    return Extremity.arm(pose, hand)
        .map(
            arm ->
                Arms.place(
                    pose,
                    hand,
                    new Point2D.Double(
                        arm.root(pose).getX() + pose.forward() * 0.8 * arm.length(pose),
                        arm.root(pose).getY() + 0.1 * arm.length(pose)),
                    0))
        .orElse(pose)
        .posed()
        .anchor(hand);
  }

  Bit use(Handle step, Call call) {
    LiveActor actor = troupe.subject(call);
    Props.State state = troupe.props().latest(step.prop());
    Use use = state.prop().use();
    if (state.holder() == null
        && state.visible()
        && (!state.prop().portable() || (use == Use.TYPE && state.resting().on() != null))) {
      return work(actor, troupe.ofProp(step.prop()), call);
    }
    return take(step.prop(), actor, call)
        .then(
            holding(
                step.prop(),
                actor,
                held -> {
                  actor
                      .mind()
                      .watch(
                          use == Use.PHONE || use == Use.DRINK
                              ? Sight.NONE
                              : Sight.inHand(step.prop()));
                  List<Handbook.KeyPose> poses =
                      Handbook.shipped().routine(Names.normal(use.name()));
                  return routine(Names.normal(use.name()), actor, held.grip(), call)
                      .then(
                          poses.get(poses.size() - 1).stays()
                              ? Bit.NOTHING
                              : approach
                                  .withdrawing(actor, held.grip(), call)
                                  .then(Bit.now(actor.mind()::stopWatching)));
                }));
  }

  /** Works at something that stays where it is, with small quick moves of the hand. */
  private Bit work(LiveActor actor, Landmark site, Call call) {
    Anchor grip = approach.freeHand(actor);
    double level =
        Math.max(
            site.point().getY(),
            Math.min(
                Arms.chest(actor.pose()).getY() + 0.6 * Arms.length(actor.pose()),
                troupe.props().latest(site.name()).resting().y() - 22));
    Point2D point = new Point2D.Double(site.over(actor.x(), 0.2 * site.width()), level);
    Bit bit =
        approach
            .within(actor, grip, point, site, call)
            .then(approach.reach(actor, grip, point, Hand.POINT, site, call));
    for (int i = 0; i < 8; i++) {
      Point2D tap =
          new Point2D.Double(
              point.getX() + i * 7 % 3 * 8 - 8, point.getY() - (i % 2 == 0 ? 14 : 0));
      bit =
          bit.then(Bit.now(() -> approach.reach(actor, grip, tap, Hand.POINT, 0.13)))
              .then(troupe.pause(0.13, call));
    }
    return bit.then(approach.withdrawing(actor, grip, call));
  }

  private Bit routine(String name, LiveActor actor, Anchor grip, Call call) {
    Bit bit = Bit.NOTHING;
    for (Handbook.KeyPose key : Handbook.shipped().routine(name)) {
      bit =
          bit.then(
                  Bit.now(
                      () ->
                          actor
                              .conduct()
                              .hand(grip)
                              .key(troupe.now(), key.over(), pose(key, grip, actor), key.tilt())))
              .then(troupe.pause(key.over() + key.hold(), call));
    }
    return bit;
  }

  private static Gesture pose(Handbook.KeyPose key, Anchor grip, LiveActor actor) {
    Gesture pose = grip == Anchor.GRIP ? key.pose() : key.pose().swapped();
    return actor.isSeated() ? pose.seated() : pose;
  }
}

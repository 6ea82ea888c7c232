package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.Numbers;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.step.Antic;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Hide;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.world.Prop;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Props that are somewhere at once, with nobody seen to move them. */
record PropTable(Troupe troupe) {
  /** Stage pixels from the middle of a seat. */
  private static final double AT_HAND = 160;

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
              show.y()
                  .orElse(
                      Goal.GROUND.equals(show.spot()) || show.antic().isPresent()
                          ? troupe.furniture().ground()
                          : was.last().y() + was.last().depth()),
              0,
              null);
    }
    if (!was.visible() && !troupe.furniture().isNewAt(troupe.now())) {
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
    if (!was.visible()
        && troupe.full()
        && !troupe.furniture().isNewAt(troupe.now())
        && show.antic().isEmpty()) {
      troupe.props().popUp(show.id());
    }
    show.antic()
        .ifPresent(
            antic -> {
              Props.Where now = troupe.props().latest(show.id()).where();
              if (antic.kind().swarms()) {
                troupe.props().move(show.id(), now, false, 0);
              }
              play(
                  show.id(),
                  antic,
                  false,
                  was.visible() && !now.equals(was.where()) ? foot(was) : null);
            });
  }

  void hide(Hide hide) {
    Props.State was = troupe.props().latest(hide.id());
    troupe.props().move(hide.id(), was.where(), false, 0);
    hide.antic()
        .filter(antic -> was.visible())
        .ifPresent(antic -> play(hide.id(), antic, true, null));
  }

  private void play(String id, Antic antic, boolean leaves, @Nullable Point2D from) {
    troupe.props().play(id, new Stunt(antic, leaves, troupe.now(), from, troupe.scene().size()));
  }

  private Point2D foot(Props.State state) {
    String holder = state.holder();
    return holder != null
        ? Arms.chest(troupe.actor(holder).pose())
        : new Point2D.Double(state.resting().x(), state.resting().y());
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
                .move(
                    id, restOn(each, state.prop(), near.orElse(handy(each))), state.visible(), 0));
  }

  /** Returns where on a surface a thing is within reach of whoever sits at it. */
  private double handy(Landmark site) {
    Spot surface = site.spot();
    return troupe
        .furniture()
        .all(Spot.Kind.SEAT)
        .filter(seat -> surface != null && seat.name().equals(surface.station()))
        .mapToDouble(seat -> seat.x() + Math.signum(site.x() - seat.x()) * AT_HAND)
        .findFirst()
        .orElse(site.x());
  }

  /** Returns where a prop stands on something, near an x and clear of what is there already. */
  Props.Resting restOn(Landmark site, Prop prop, double near) {
    if (site.top().isEmpty() || site.isGround()) {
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
}

package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Numbers;
import dev.toonreel.stage.acting.Posture;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.world.Perspective;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What all the handlers of steps share during one rehearsal. */
record Troupe(
    Scene scene,
    Agenda agenda,
    Map<String, LiveActor> actors,
    Props props,
    Furniture furniture,
    FilmSound sound,
    Diagnostics diagnostics) {
  double now() {
    return agenda.now();
  }

  boolean full() {
    return scene.acting().full();
  }

  double stageWidth() {
    return scene.size().stageWidth();
  }

  LiveActor actor(String id) {
    return Objects.requireNonNull(actors.get(id), id);
  }

  LiveActor subject(Call call) {
    return actor(call.as(Action.Act.class).who());
  }

  Bit pause(double seconds, Call call) {
    return whenDone -> agenda.at(now() + seconds, call.step().order(), whenDone);
  }

  Bit heard(Foley action) {
    return Bit.now(() -> sound.effect(action, now()));
  }

  /** Warns "at 1.5 s, ada WHAT". */
  void warn(String code, Call call, LiveActor actor, String what, @Nullable String fix) {
    diagnostics.warning(
        code, call.at(), "at " + Numbers.text(now()) + " s, " + actor.id() + " " + what, fix);
  }

  /** Finds a target; a spot that this place lacks gets a warning. */
  Optional<Landmark> locate(Goal goal, LiveActor by, Call call) {
    if (goal instanceof Goal.Named named) {
      return Optional.of(props.has(named.id()) ? ofProp(named.id()) : of(actor(named.id())));
    }
    if (goal instanceof Goal.Spotted spotted) {
      Optional<Spot> spot = furniture.find(spotted.word(), by.id(), by.x());
      if (spot.isEmpty()) {
        warn(
            "no-spot",
            call,
            by,
            "finds no " + spotted.word() + " in this place",
            "toonreel pack list places --json lists each place's spots");
      }
      return spot.map(this::of);
    }
    if (goal instanceof Goal.Mark mark) {
      return Optional.of(onGround(mark.x(), 0, by));
    }
    return Optional.of(onGround(by.x() + by.forward() * 0.3 * by.actor().height(), by.depth(), by));
  }

  private Landmark onGround(double x, double depth, LiveActor by) {
    double level = scene.world().surfaceBelow(x, by.mover().y()) - depth;
    return new Landmark(
        Posture.GROUND,
        x,
        depth,
        0,
        new Point2D.Double(x, level),
        OptionalDouble.of(level),
        null,
        null);
  }

  Landmark of(LiveActor actor) {
    return new Landmark(
        actor.id(),
        actor.x(),
        actor.depth(),
        0,
        actor.pose().posed().anchor(Anchor.EYES),
        OptionalDouble.empty(),
        null,
        actor);
  }

  Landmark of(Spot spot) {
    Rectangle2D box = spot.box(furniture.ground());
    boolean flat =
        spot.kind() == Spot.Kind.SEAT
            || spot.kind() == Spot.Kind.BED
            || spot.kind() == Spot.Kind.SURFACE;
    return new Landmark(
        spot.name(),
        spot.x(),
        spot.depth(),
        spot.width(),
        new Point2D.Double(spot.x(), flat ? box.getY() : box.getCenterY()),
        flat ? OptionalDouble.of(box.getY()) : OptionalDouble.empty(),
        spot,
        null);
  }

  Landmark ofProp(String id) {
    Props.State state = props.latest(id);
    if (state.where() instanceof Props.Held held) {
      LiveActor holder = actor(held.holder());
      return new Landmark(
          id,
          holder.x(),
          holder.depth(),
          state.prop().width(),
          Arms.chest(holder.pose()),
          OptionalDouble.empty(),
          null,
          holder);
    }
    Props.Resting rest = state.resting();
    Optional<Spot> spot = props.spots(state, furniture.ground()).stream().findFirst();
    double scale = Perspective.scale(rest.depth());
    return new Landmark(
        id,
        rest.x(),
        rest.depth(),
        scale * state.prop().width(),
        rest.grip(state.prop()),
        OptionalDouble.of(
            spot.map(furniture::topOf).orElse(rest.y() - scale * state.prop().height())),
        spot.orElse(null),
        null);
  }
}

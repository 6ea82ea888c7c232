package dev.toonreel.stage;

import dev.toonreel.library.place.Spot;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.story.world.Perspective;
import dev.toonreel.story.world.Prop;
import dev.toonreel.time.Ramp;
import dev.toonreel.time.Track;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where each prop is at each time. It is written during the rehearsal, and then only read. */
final class Props {
  /** A way for a prop to be somewhere. */
  sealed interface Where {
    Placed picture(Prop prop, double time, Function<String, ActorState> actors);
  }

  /**
   * Standing with its bottom centre on a point.
   *
   * @param on the spot or prop under it, if any
   */
  record Resting(double x, double y, double depth, @Nullable String on) implements Where {
    @Override
    public Placed picture(Prop prop, double time, Function<String, ActorState> actors) {
      return picture(prop);
    }

    private Placed picture(Prop prop) {
      return prop.standingAt(x, y, Perspective.scale(depth));
    }

    Point2D grip(Prop prop) {
      return picture(prop).transform().transform(prop.handle(), null);
    }
  }

  record Held(String holder, Anchor grip) implements Where {
    @Override
    public Placed picture(Prop prop, double time, Function<String, ActorState> actors) {
      return prop.heldBy(actors.apply(holder).grip(grip, prop.tilts()));
    }
  }

  /** Shrunk to nothing at its grip, from where it pops up. */
  private record Speck(Where where) implements Where {
    @Override
    public Placed picture(Prop prop, double time, Function<String, ActorState> actors) {
      Placed whole = where.picture(prop, time, actors);
      Point2D grip = whole.transform().transform(prop.handle(), null);
      AffineTransform speck = AffineTransform.getTranslateInstance(grip.getX(), grip.getY());
      speck.scale(0.05, 0.05);
      speck.translate(-grip.getX(), -grip.getY());
      return new Placed(whole.drawing(), Transforms.product(speck, whole.transform()));
    }
  }

  /**
   * Thrown from one point to another, turning once on the way.
   *
   * @param caught whether by one who faces the thrower
   */
  record Flying(
      Point2D from, Point2D to, double start, double seconds, Resting landing, boolean caught)
      implements Where {
    /** Stage pixels a second squared; less than life's, so that the eye can follow. */
    private static final double GRAVITY = 2400;

    @Override
    public Placed picture(Prop prop, double time, Function<String, ActorState> actors) {
      double u = Math.min(1, (time - start) / seconds);
      AffineTransform at =
          AffineTransform.getTranslateInstance(
              from.getX() + u * (to.getX() - from.getX()),
              from.getY()
                  + u * (to.getY() - from.getY())
                  - GRAVITY / 2 * seconds * seconds * u * (1 - u));
      at.rotate(2 * Math.PI * u * Math.signum(to.getX() - from.getX()));
      // It turns round in mid spin, where that does not show, to suit the hand or the place that
      // gets it.
      boolean left = to.getX() < from.getX();
      at.scale((u < 0.5 ? left : caught && !left) ? -1 : 1, 1);
      at.scale(Perspective.scale(landing.depth()), Perspective.scale(landing.depth()));
      return prop.heldBy(at);
    }
  }

  /**
   * A prop, which has been gliding since some time from where it was before, so as not to jump; and
   * where it {@code last} rested.
   */
  record State(
      Prop prop,
      Where where,
      boolean visible,
      Where before,
      Ramp glide,
      Resting last,
      Optional<Stunt> stunt) {
    /** Returns where it rests, or will; only for one that nobody holds. */
    Resting resting() {
      return where instanceof Flying flying ? flying.landing() : (Resting) where;
    }

    @Nullable String holder() {
      return where instanceof Held held ? held.holder() : null;
    }
  }

  private final Map<String, Track<State>> states = new LinkedHashMap<>();
  private final Map<String, List<Spot>> spots = new HashMap<>();
  private final Function<String, LiveActor> actors;
  private final Agenda agenda;

  Props(List<Prop> props, Function<String, LiveActor> actors, Agenda agenda) {
    this.actors = actors;
    this.agenda = agenda;
    for (Prop prop : props) {
      Resting rest = new Resting(prop.x(), prop.y(), 0, null);
      states.put(
          prop.id(),
          new Track<>(
              new State(prop, rest, !prop.hidden(), rest, Ramp.steady(1), rest, Optional.empty())));
    }
  }

  boolean has(String id) {
    return states.containsKey(id);
  }

  State latest(String id) {
    return track(id).latest();
  }

  Stream<State> latest() {
    return states.values().stream().map(Track::latest);
  }

  Optional<State> heldBy(String who, Anchor grip) {
    return latest().filter(state -> state.where().equals(new Held(who, grip))).findFirst();
  }

  /** Returns the spots of the furniture that stands on the stage. */
  List<Spot> spots(double ground) {
    return latest().flatMap(state -> spots(state, ground).stream()).toList();
  }

  /** A prop's spots go by its id. */
  List<Spot> spots(State state, double ground) {
    if (!state.visible() || !(state.where() instanceof Resting rest)) {
      return List.of();
    }
    return spots.computeIfAbsent(state.prop().id(), id -> state.prop().spots()).stream()
        .map(spot -> spot.moved(rest.x(), rest.depth(), Perspective.scale(rest.depth())))
        .toList();
  }

  /**
   * Has a prop elsewhere from now on, and lets go of the hand that had it.
   *
   * @param seconds over which it glides there
   */
  void move(String id, Where where, boolean visible, double seconds) {
    State was = latest(id);
    track(id)
        .set(
            agenda.now(),
            new State(
                was.prop(),
                where,
                visible,
                was.where(),
                new Ramp(agenda.now(), was.visible() ? seconds : 0, 0, 1),
                where instanceof Resting rest ? rest : was.last(),
                Optional.empty()));
    if (was.where() instanceof Held held && was.visible()) {
      actors.apply(held.holder()).letGo(held.grip());
    }
  }

  /** Has a prop that has just been shown grow from nothing. */
  void popUp(String id) {
    State now = latest(id);
    track(id)
        .set(
            agenda.now(),
            new State(
                now.prop(),
                now.where(),
                true,
                new Speck(now.where()),
                new Ramp(agenda.now(), 0.2, 0, 1),
                now.last(),
                now.stunt()));
  }

  /** Has a prop that has just been shown or hidden play an antic. */
  void play(String id, Stunt stunt) {
    State now = latest(id);
    track(id)
        .set(
            agenda.now(),
            new State(
                now.prop(),
                now.where(),
                now.visible(),
                now.before(),
                now.glide(),
                now.last(),
                Optional.of(stunt)));
  }

  /** Returns every prop at a time, given the actors then. */
  List<PropState> at(double time, Function<String, ActorState> actors) {
    return states.values().stream().map(track -> playing(track.at(time), time, actors)).toList();
  }

  private static PropState playing(State state, double time, Function<String, ActorState> actors) {
    PropState rest = at(state, time, actors);
    return state
        .stunt()
        .map(
            stunt ->
                new PropState(
                    rest.prop(),
                    rest.visible() || stunt.lingers(time),
                    stunt.move(rest.picture(), time),
                    rest.grip(),
                    rest.depth(),
                    rest.holder(),
                    rest.hand(),
                    rest.on(),
                    stunt.around(rest.picture(), time)))
        .orElse(rest);
  }

  /** Returns the box of each visible prop at a time, by its id; the camera follows no antic. */
  Map<String, Rectangle2D> boxesAt(double time, Function<String, ActorState> actors) {
    Map<String, Rectangle2D> boxes = new LinkedHashMap<>();
    states.forEach(
        (id, track) -> {
          State state = track.at(time);
          if (state.visible() || state.stunt().filter(stunt -> stunt.lingers(time)).isPresent()) {
            boxes.put(id, Stunt.box(at(state, time, actors).picture()));
          }
        });
    return boxes;
  }

  private static PropState at(State state, double time, Function<String, ActorState> actors) {
    Prop prop = state.prop();
    Placed picture = state.where().picture(prop, time, actors);
    double share = state.glide().at(time);
    if (share < 1) {
      picture =
          new Placed(
              picture.drawing(),
              Transforms.between(
                  state.before().picture(prop, time, actors).transform(),
                  picture.transform(),
                  share));
    }
    Point2D grip = picture.transform().transform(prop.handle(), null);
    if (state.where() instanceof Held held) {
      return new PropState(
          prop,
          state.visible(),
          picture,
          grip,
          actors.apply(held.holder()).depth(),
          held.holder(),
          held.grip(),
          null,
          List.of());
    }
    boolean flies = state.where() instanceof Flying;
    // In the air it passes in front of the cast.
    return new PropState(
        prop,
        state.visible(),
        picture,
        grip,
        flies ? -1 : state.resting().depth(),
        null,
        Anchor.GRIP,
        flies ? null : state.resting().on(),
        List.of());
  }

  private Track<State> track(String id) {
    return Objects.requireNonNull(states.get(id), id);
  }
}

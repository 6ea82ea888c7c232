package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Mover;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Numbers;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.world.Prop;
import dev.toonreel.story.world.World;
import dev.toonreel.time.Track;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where each prop is at each time. It is written during the rehearsal, and then only read. */
final class Props {
  /** A prop standing at a point, or in its holder's hand. */
  record State(Prop prop, double x, double y, @Nullable String holder, boolean visible) {}

  private final Map<String, Track<State>> states = new LinkedHashMap<>();
  private final Function<String, LiveActor> actors;
  private final World world;
  private final Diagnostics diagnostics;

  Props(
      List<Prop> props, Function<String, LiveActor> actors, World world, Diagnostics diagnostics) {
    this.actors = actors;
    this.world = world;
    this.diagnostics = diagnostics;
    props.forEach(
        prop ->
            states.put(
                prop.id(), new Track<>(new State(prop, prop.x(), prop.y(), null, !prop.hidden()))));
  }

  boolean has(String id) {
    return states.containsKey(id);
  }

  State latest(String id) {
    return timeline(id).latest();
  }

  double width(String id) {
    return latest(id).prop().width();
  }

  /** Returns every prop at a time, given the actors then. */
  List<PropState> at(double time, Function<String, ActorState> actors) {
    List<PropState> all = new ArrayList<>();
    for (Track<State> track : states.values()) {
      State state = track.at(time);
      Prop prop = state.prop();
      String holder = state.holder();
      Placed picture =
          holder == null
              ? prop.standingAt(state.x(), state.y())
              : prop.heldBy(actors.apply(holder).pose().posed().grip(Anchor.GRIP));
      all.add(
          new PropState(
              prop,
              state.visible(),
              picture,
              picture.transform().transform(prop.handle(), null),
              holder));
    }
    return all;
  }

  /** Puts a prop in an actor's hand, which lets go of any other. */
  void hold(String id, LiveActor actor, Call call) {
    String who = actor.actor().id();
    states.keySet().stream()
        .filter(other -> who.equals(latest(other).holder()))
        .forEach(other -> drop(other, actor, call));
    State was = latest(id);
    set(call.start(), new State(was.prop(), was.x(), was.y(), who, true));
  }

  void drop(String id, LiveActor actor, Call call) {
    State was = latest(id);
    String who = actor.actor().id();
    if (!who.equals(was.holder())) {
      diagnostics.warning(
          "not-held",
          call.at(),
          "at "
              + Numbers.text(call.start())
              + " s "
              + who
              + " is not holding "
              + id
              + ", so nothing drops");
      return;
    }
    Mover mover = actor.mover();
    // Just in front of the toes, where the legs do not hide it.
    double toes =
        (actor.actor().body().set() == JointSet.FOURS ? 0.3 : 0.08) * actor.actor().height();
    double x =
        mover.x() + (mover.facing() == Facing.LEFT ? -1 : 1) * (toes + was.prop().width() / 2);
    set(
        call.start(),
        new State(was.prop(), x, world.surfaceBelow(mover.x(), mover.y()), null, was.visible()));
  }

  void show(Show show, double time) {
    State was = latest(show.id());
    boolean moved = show.x().isPresent() || show.y().isPresent();
    set(
        time,
        new State(
            was.prop(),
            show.x().orElse(was.x()),
            show.y().orElse(was.y()),
            moved ? null : was.holder(),
            true));
  }

  void hide(String id, double time) {
    State was = latest(id);
    set(time, new State(was.prop(), was.x(), was.y(), was.holder(), false));
  }

  private void set(double time, State state) {
    Track<State> timeline = timeline(state.prop().id());
    State was = timeline.latest();
    timeline.set(time, state);
    if (was.holder() != null && was.visible()) {
      actors.apply(was.holder()).carrying().hold(null);
    }
    if (state.holder() != null && state.visible()) {
      actors.apply(state.holder()).carrying().hold(state.prop());
    }
  }

  private Track<State> timeline(String id) {
    return Objects.requireNonNull(states.get(id), id);
  }
}

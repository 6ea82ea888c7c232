package dev.toonreel.stage.camera;

import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Aim;
import dev.toonreel.story.step.Blackout;
import dev.toonreel.story.step.NewPlace;
import dev.toonreel.story.step.Shoot;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;

/**
 * The camera's steps in a rehearsal, and what it will need to know of the others. They can be
 * worked out only once all have moved.
 */
public final class CameraPlan {
  private final Scene scene;
  private final Transitions transitions;
  private final NavigableMap<Double, Charge> charges = new TreeMap<>();
  private final List<BiConsumer<Operator, Edit>> moves = new ArrayList<>();
  private final List<Material.Doing> doings = new ArrayList<>();
  private final Track<Reserve> reserves = new Track<>(Reserve.NONE);

  private double ceiling;

  public CameraPlan(Scene scene) {
    this.scene = scene;
    this.transitions = new Transitions(scene.place());
    charges.put(0.0, usual());
  }

  private Charge usual() {
    return scene.camera().director().isPresent() ? Charge.DIRECTOR : Charge.OPERATOR;
  }

  /** Notes a step that starts, and returns what to tell when it has ended. */
  public DoubleConsumer watch(Call call) {
    int index = doings.size();
    Action action = call.step().action();
    doings.add(new Material.Doing(action, call.start(), call.cut()));
    return end ->
        doings.set(index, new Material.Doing(action, call.start(), Math.min(end, call.cut())));
  }

  /** Has the director leave room from a time on, in place of any that it left before. */
  public void reserve(double time, Reserve reserve) {
    reserves.set(time, reserve);
  }

  /** Has the director keep faces out of a share of the picture's height, from the top. */
  public void keepBelow(double share) {
    ceiling = share;
  }

  public void aim(Aim aim, Call call) {
    double time = call.start();
    boolean takesOver =
        !chargeAt(time).equals(Charge.OPERATOR) && transitions.visitAt(time).since() < time;
    give(time, Charge.OPERATOR);
    moves.add(
        (operator, edit) -> {
          if (takesOver) {
            edit.viewAt(time - Edit.JUST_BEFORE).ifPresent(view -> operator.hold(time, view));
          }
          operator.aim(time, aim, call.step().length().orElse(0));
        });
  }

  public void shoot(Shoot shot, Call call) {
    give(call.start(), shot.size() == null ? usual() : new Charge.Ordered(shot.size(), shot.of()));
    moves.add((operator, edit) -> operator.reset(call.start()));
    if (Double.isFinite(call.cut())) {
      charges.put(call.cut(), usual());
    }
  }

  private Charge chargeAt(double time) {
    return Objects.requireNonNull(charges.floorEntry(time)).getValue();
  }

  /** Puts somebody in charge, which also cancels the end of an earlier shot's {@code for}. */
  private void give(double time, Charge charge) {
    charges.tailMap(time - Track.INSTANT, true).clear();
    charges.put(time, charge);
  }

  /** Starts a fade, and returns its length. */
  public double fade(Blackout fade, Call call) {
    return transitions.fade(fade.closes(), call);
  }

  /**
   * Starts to close the picture before a change of place, and returns how long that takes; 0 if it
   * stays open.
   */
  public double close(NewPlace next, Call call) {
    return transitions.close(next.transition(), call);
  }

  /** Changes the place, and returns for how long the old one still shows. */
  public double cut(NewPlace next, Call call) {
    give(call.start(), usual());
    Transitions.Visit visit = transitions.cut(next, call);
    moves.add(
        (operator, edit) -> {
          transitions.leave(visit, operator.viewAt(call.start()));
          operator.reset(call.start());
        });
    return Transitions.overlap(next.transition());
  }

  public CameraTrack finish(Map<String, ActorTracks> actors, PropFinder props, double duration) {
    // What takes no time, such as a change of mood, is still to be seen for a moment.
    Spans<Material.Doing> spans =
        new Spans<>(doings, Material.Doing::start, each -> each.end() + Interests.MOMENT);
    Operator operator = new Operator(scene.size(), actors, duration);
    Edit edit =
        new Edit(
            new Material(scene, actors, props, spans, reserves, ceiling),
            charges,
            transitions,
            operator,
            duration);
    moves.forEach(move -> move.accept(operator, edit));
    transitions.finish();
    return new CameraTrack(transitions, operator, edit, duration);
  }
}

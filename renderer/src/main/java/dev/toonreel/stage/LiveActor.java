package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Errand;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Mover;
import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.acting.Carrying;
import dev.toonreel.stage.acting.Countenance;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Spacing;
import dev.toonreel.story.world.World;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One actor during the rehearsal. Everything it is told happens at the agenda's present time. */
final class LiveActor {
  /** The layer of the gestures that go with speech. Scripts' layers are in lower case. */
  private static final String GESTURES = "Gestures";

  private record Waiting(Errand errand, Runnable then) {}

  private final Actor actor;
  private final Agenda agenda;
  private final Mover mover;
  private final double stageWidth;
  private final Rectangle2D profile;
  private final Track<Boolean> visible;
  private final Track<String> moods;
  private final Track<Optional<Speaking>> speech = new Track<>(Optional.empty());
  private final Map<String, Double> actingUntil = new HashMap<>();
  private final List<Waiting> waiting = new ArrayList<>();
  private final Carrying carrying;
  private final NavigableSet<Double> placings = new TreeSet<>();
  private String standingMood;
  private double asleepUntil;
  private double nextLook = Double.NaN;
  private boolean turnedByScript;

  LiveActor(
      Actor actor, World world, @Nullable Facing entrance, Agenda agenda, Diagnostics diagnostics) {
    this.actor = actor;
    this.agenda = agenda;
    this.stageWidth = world.size().stageWidth();
    this.profile =
        Pose.atRest(actor.body(), View.SIDE, new Placement(0, 0, actor.height(), false))
            .posed()
            .bounds();
    this.visible = new Track<>(!actor.hidden());
    this.carrying = new Carrying(actor, agenda);
    this.standingMood = actor.mood();
    this.moods = new Track<>(standingMood);
    this.mover = new Mover(actor.setup(), world.terrain(), diagnostics);
    if (entrance != null) {
      mover.place(wings(entrance), OptionalDouble.of(actor.setup().y()));
    }
  }

  Actor actor() {
    return actor;
  }

  /** Returns the mover, brought up to the present. */
  Mover mover() {
    mover.advanceTo(agenda.now());
    return mover;
  }

  /** Returns how far the body reaches in front of its feet. */
  double reach() {
    return Spacing.reach(profile, actor.height());
  }

  Carrying carrying() {
    return carrying;
  }

  /** Puts the actor somewhere at once. */
  void place(double x, OptionalDouble y) {
    placings.add(agenda.now());
    mover().place(x, y);
  }

  /** Returns an x on one side where the actor and what it holds are just out of sight. */
  double wings(Facing side) {
    double extent = Math.max(Math.max(profile.getMaxX(), -profile.getMinX()), carrying.reach());
    double margin = Spacing.wings(extent, actor.height());
    return side == Facing.LEFT ? -margin : stageWidth + margin;
  }

  void play(String layer, Take take, double blend, double cut) {
    stopGestures();
    double until = Math.min(cut, agenda.now() + take.duration());
    actingUntil.put(layer, until);
    carrying.play(layer, take, until);
    if (layer.equals(Mixer.BASE)) {
      asleepUntil = "asleep".equals(take.move().info().mood()) ? until : 0;
    }
    mover().play(layer, take, blend, cut);
    lookAtErrands();
  }

  /** Ends the move on a layer, or on all of them if none is named. */
  void stop(@Nullable String layer) {
    if (layer == null) {
      actingUntil.clear();
      mover().stopAll();
    } else {
      actingUntil.remove(layer);
      mover().stop(layer);
    }
    carrying.stop(layer);
    asleepUntil = actingUntil.containsKey(Mixer.BASE) ? asleepUntil : 0;
  }

  /** Turns as the script says, and stays so until it next speaks or travels. */
  void face(Facing facing) {
    turnedByScript = true;
    mover().face(facing);
  }

  Facing towards(double x) {
    double ahead = x - mover().x();
    return Math.abs(ahead) < 1 ? mover.facing() : ahead < 0 ? Facing.LEFT : Facing.RIGHT;
  }

  /** Turns to another of its own accord, if it is free to. */
  void attend(LiveActor other) {
    boolean free = actor.listens() && !turnedByScript && asleepUntil <= agenda.now() && isVisible();
    if (free && other.isVisible() && !mover().travelling()) {
      Facing facing = towards(other.mover().x());
      if (facing != mover.facing()) {
        mover.face(facing);
      }
    }
  }

  void feel(String mood) {
    standingMood = mood;
    moods.set(agenda.now(), mood);
  }

  void speak(Speaking line, @Nullable String mood) {
    speech.set(line.start(), Optional.of(line));
    moods.set(line.start(), mood == null ? standingMood : mood);
  }

  /** Gestures along with a line, unless the script has it doing something else or keeping still. */
  void gesture(Speaking line, Location at) {
    turnedByScript = false;
    boolean acting = actingUntil.values().stream().anyMatch(until -> until > agenda.now());
    if (!acting
        && actor.setup().idle() != null
        && !mover().travelling()
        && agenda.now() < line.end()) {
      mover.play(
          GESTURES,
          actor.repertoire().take("talk", Map.of(), 1, at),
          Take.DEFAULT_BLEND,
          line.end());
      speech.set(line.start(), Optional.of(line.nodding()));
    }
  }

  private void stopGestures() {
    if (speech.latest().filter(line -> line.nods() && line.end() > agenda.now()).isPresent()) {
      mover().stop(GESTURES);
    }
  }

  /** Starts to travel, and goes on with the script when that is done. */
  void travel(Function<Mover, Errand> command, Runnable then) {
    turnedByScript = false;
    stopGestures();
    waiting.add(new Waiting(command.apply(mover()), then));
    if (mover.travelling()) {
      carrying.stop(Mixer.BASE);
    }
    lookAtErrands();
  }

  /** Ends the errands that are done, and comes back when the next one could be. */
  private void lookAtErrands() {
    Mover present = mover();
    List<Waiting> done = waiting.stream().filter(each -> each.errand().done()).toList();
    waiting.removeAll(done);
    done.forEach(each -> each.then().run());
    double next = present.nextStop();
    if (!waiting.isEmpty() && next != nextLook) {
      nextLook = next;
      agenda.at(next, Agenda.FIRST, () -> lookAgain(next));
    }
  }

  private void lookAgain(double time) {
    if (time == nextLook) {
      nextLook = Double.NaN;
      lookAtErrands();
    }
  }

  void show(Show show) {
    if (show.x().isPresent() || show.y().isPresent()) {
      place(show.x().orElse(mover().x()), show.y());
      lookAtErrands();
    }
    Facing facing = show.facing();
    if (facing != null) {
      face(facing);
    }
    setVisible(true);
  }

  void setVisible(boolean now) {
    visible.set(agenda.now(), now);
  }

  boolean isVisible() {
    return visible.latest();
  }

  ActorTracks finish(double end) {
    return new ActorTracks(
        actor,
        mover.finish(end),
        visible,
        new Countenance(actor.id(), moods, speech),
        carrying,
        placings);
  }
}

package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Errand;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Mover;
import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.acting.Conduct;
import dev.toonreel.stage.acting.Posture;
import dev.toonreel.stage.acting.Pulses;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Perspective;
import dev.toonreel.story.world.Prop;
import dev.toonreel.story.world.Spacing;
import dev.toonreel.story.world.World;
import dev.toonreel.time.Ramp;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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
  private final boolean full;
  private final Conduct conduct;
  private final Mind mind;
  private final Seat seat;
  private final Track<Body> dressed;
  private final Map<String, Double> actingUntil = new HashMap<>();
  private final List<Waiting> waiting = new ArrayList<>();

  private double asleepUntil;
  private double nextLook = Double.NaN;
  private boolean turnedByScript;

  private @Nullable ActorTracks tracks;

  LiveActor(
      Actor actor,
      Scene scene,
      @Nullable Facing entrance,
      Agenda agenda,
      Pulses pulses,
      Diagnostics diagnostics) {
    World world = scene.world();
    this.full = scene.acting().full();
    this.actor = actor;
    this.agenda = agenda;
    this.stageWidth = world.size().stageWidth();
    this.profile =
        Pose.atRest(actor.body(), View.SIDE, new Placement(0, 0, actor.height(), false))
            .posed()
            .bounds();
    this.dressed = new Track<>(actor.body());
    this.conduct = Conduct.of(actor, agenda, pulses);
    this.seat = new Seat(conduct.postures(), agenda);
    this.mind = new Mind(conduct, actor.mood(), agenda, full);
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

  String id() {
    return actor.id();
  }

  Conduct conduct() {
    return conduct;
  }

  Seat seat() {
    return seat;
  }

  Mind mind() {
    return mind;
  }

  double x() {
    return mover().x();
  }

  /** Returns the depth that it is at, or is on its way to. */
  double depth() {
    return conduct.depth().latest().to();
  }

  /** Returns the sign of the way that it faces; front counts as right. */
  double forward() {
    return mover().facing() == Facing.LEFT ? -1 : 1;
  }

  /** Goes to a depth, starting after some seconds and taking some more. */
  void goTo(double depth, double after, double seconds) {
    if (depth != depth()) {
      conduct
          .depth()
          .set(
              agenda.now(),
              new Ramp(agenda.now() + after, seconds, conduct.depthAt(agenda.now()), depth));
    }
  }

  /** Puts the actor somewhere at once, on its feet. */
  void place(double x, OptionalDouble y, double depth) {
    conduct.placings().add(agenda.now());
    mover().place(x, y);
    conduct.depth().set(agenda.now(), Ramp.steady(depth));
    if (seat.isSeatedOnSomething()) {
      conduct.postures().leave(agenda.now(), 0);
    }
  }

  void place(double x, double depth, Facing facing) {
    place(x, OptionalDouble.empty(), depth);
    mover().face(facing);
    lookAtErrands();
  }

  /** Returns how it would stand at rest somewhere. */
  Pose standing(double x, double depth, Facing facing) {
    return Pose.atRest(
        actor.body(),
        facing == Facing.FRONT ? View.FRONT : ActorTracks.aside(actor.body(), full),
        new Placement(
            x,
            mover().y() - depth,
            actor.height() * Perspective.scale(depth),
            facing == Facing.LEFT));
  }

  /** Returns how it is now, but for its moves and gestures. */
  Pose pose() {
    return pose(mover().facing());
  }

  /** Returns how it would be after turning to an x, if it can. */
  Pose poseTowards(double x) {
    return pose(seat.isSeatedOnSomething() ? mover().facing() : towards(x));
  }

  private Pose pose(Facing facing) {
    return seat.posture()
        .map(
            posture ->
                posture
                    .held()
                    .on(standing(x(), depth(), facing == Facing.FRONT ? Facing.RIGHT : facing)))
        .orElseGet(() -> standing(x(), depth(), facing));
  }

  void settle(Posture posture, double seconds) {
    if (seat.posture().filter(Posture::played).isPresent()) {
      stop(Mixer.BASE);
    }
    seat.take(posture, seconds);
  }

  /** Starts to carry a prop that is in its hand at once. */
  void carry(Prop prop, Anchor grip) {
    boolean grasps = full || grip != Anchor.GRIP;
    if (grip == Anchor.GRIP) {
      conduct.carrying().hold(prop, !grasps);
    }
    if (grasps) {
      conduct.hand(grip).carry(agenda.now(), isSetting() ? 0 : 0.3, prop, actor().height());
    }
  }

  private boolean isSetting() {
    return agenda.now() == 0 || conduct.placings().contains(agenda.now());
  }

  /** Notes a prop that its hand has reached. */
  void took(Prop prop, Anchor grip) {
    if (grip == Anchor.GRIP) {
      conduct.carrying().hold(prop, false);
    }
  }

  void letGo(Anchor grip) {
    if (grip == Anchor.GRIP) {
      conduct.carrying().hold(null, false);
    }
    conduct.hand(grip).free(agenda.now(), isSetting() ? 0 : 0.5);
  }

  /** Returns an x on one side where the actor and what it holds are just out of sight. */
  double wings(Facing side) {
    double extent =
        Math.max(Math.max(profile.getMaxX(), -profile.getMinX()), conduct.carrying().reach());
    double margin = Spacing.wings(extent, actor.height());
    return side == Facing.LEFT ? -margin : stageWidth + margin;
  }

  void play(String layer, Take take, double blend, double cut) {
    stopGestures();
    double until = Math.min(cut, agenda.now() + take.duration());
    actingUntil.put(layer, until);
    conduct.carrying().play(layer, take, until);
    if (layer.equals(Mixer.BASE)) {
      asleepUntil = "asleep".equals(take.move().info().mood()) ? until : 0;
      seat.follow(take, blend, until);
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
    conduct.carrying().stop(layer);
    if (layer == null || layer.equals(Mixer.BASE)) {
      seat.endMove();
    }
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

  /** Turns for the business in hand, unless its seat or its travel decides. */
  void turn(Facing facing) {
    if (!seat.isSeatedOnSomething() && !mover().travelling() && facing != mover.facing()) {
      mover.face(facing);
    }
  }

  /** Turns to another of its own accord, if it is free to. */
  void attend(LiveActor other) {
    if (mayTurn() && other.isVisible()) {
      turn(towards(other.mover().x()));
    }
  }

  void attendToCamera() {
    if (mayTurn() && !seat.isSeated()) {
      turn(Facing.FRONT);
    }
  }

  /** Tells whether neither the script nor a prop has its attention. */
  boolean isFree() {
    return mayTurn() && actingUntil.values().stream().noneMatch(until -> until > agenda.now());
  }

  private boolean mayTurn() {
    return isListening()
        && !turnedByScript
        && !mind.isLookingAsTold()
        && !conduct.left().isWorking()
        && !conduct.right().isWorking();
  }

  boolean isListening() {
    return actor.listens()
        && asleepUntil <= agenda.now()
        && isVisible()
        && !(full && mind.mood().equals("asleep"));
  }

  boolean isOnStage() {
    return isVisible() && x() > 0 && x() < stageWidth;
  }

  /** Gestures along with a line, unless the script has it doing something else or keeping still. */
  void gesture(Speaking line, Location at) {
    turnedByScript = false;
    if (full) {
      conduct.face().speech().set(line.start(), Optional.of(line.nodding()));
      return;
    }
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
      conduct.face().speech().set(line.start(), Optional.of(line.nodding()));
    }
  }

  private void stopGestures() {
    if (conduct
        .face()
        .speech()
        .latest()
        .filter(line -> line.nods() && line.end() > agenda.now())
        .isPresent()) {
      mover().stop(GESTURES);
    }
  }

  /** Starts to travel, and goes on with the script when that is done. */
  void travel(Function<Mover, Errand> command, Runnable then) {
    turnedByScript = false;
    stopGestures();
    waiting.add(new Waiting(command.apply(mover()), then));
    if (mover.travelling()) {
      conduct.carrying().stop(Mixer.BASE);
      mind.setOff();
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
      place(show.x().orElse(mover().x()), show.y(), 0);
      lookAtErrands();
    }
    Facing facing = show.facing();
    if (facing != null) {
      face(facing);
      // With full acting that is only how it is found.
      turnedByScript = !full;
    }
    setVisible(true);
  }

  void setVisible(boolean now) {
    conduct.visible().set(agenda.now(), now);
  }

  boolean isVisible() {
    return conduct.visible().latest();
  }

  ActorTracks finish(double end) {
    tracks = new ActorTracks(actor, mover.finish(end), conduct, dressed, full);
    return tracks;
  }

  void change(UnaryOperator<Body> clothes) {
    dressed.set(agenda.now(), clothes.apply(dressed.latest()));
  }

  /** Returns its record, once the rehearsal is over. */
  ActorTracks tracks() {
    return Objects.requireNonNull(tracks);
  }
}

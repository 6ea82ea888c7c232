package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.move.Mixer.BASE;
import static dev.toonreel.puppet.physics.Controller.INSTANT;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.physics.Controller;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Rehearses one actor, forward in time, and records what it does.
 *
 * <p>Commands act at the mover's present time. Positions are in stage pixels with y down; speeds
 * are in units a second, positive up and right.
 */
public final class Mover {
  /** Stage pixels a second. Nothing faster looks any different, and squaring it could overflow. */
  private static final double FASTEST = 1e100;

  private final MoverSetup setup;
  private final Traveller actor;
  private final Controller controller;
  private final double unit;
  private final Route route;
  private final Map<String, CueSheet> overlays = new LinkedHashMap<>();
  private final List<Task> open = new ArrayList<>();

  /** The latest walk, run or leap; while it is open, it decides the wanted speed. */
  private @Nullable Task steering;

  /** Puts the actor on stage at time 0. Warnings go to the diagnostics as they arise. */
  public Mover(MoverSetup setup, Terrain terrain, Diagnostics diagnostics) {
    this.setup = setup;
    this.actor = new Traveller(setup, terrain, diagnostics);
    this.controller = actor.controller;
    this.unit = terrain.unit();
    this.route = new Route(controller.arc(), setup.facing());
    review();
  }

  /** Returns the next instant at which an errand could end; infinite just when none is open. */
  public double nextStop() {
    double next = open.isEmpty() ? Double.POSITIVE_INFINITY : controller.nextEvent();
    for (Task task : open) {
      next = Math.min(next, task.due());
    }
    return next;
  }

  /** Goes forward to a finite time, any distance ahead. An earlier time changes nothing. */
  public void advanceTo(double time) {
    for (double next = nextChange(); next <= time + INSTANT; next = nextChange()) {
      controller.advanceTo(Math.min(next, time));
      review();
    }
    controller.advanceTo(time);
  }

  private double nextChange() {
    return Math.min(Math.min(controller.nextEvent(), nextStop()), actor.base.nextChange());
  }

  /** Lets the errands, the base layer and the route catch up with the controller. */
  private void review() {
    // Steering goes first: it may stop the actor, which changes what the jumps can expect.
    if (steering != null) {
      review(steering);
    }
    open.forEach(this::review);
    open.removeIf(Task::done);
    actor.base.follow(steering instanceof Leaping leaping && leaping.crouching());
    route.record(controller.time(), controller.arc(), actor.facing, actor.backwards);
  }

  private void review(Task task) {
    if (!task.done()) {
      task.review();
    }
    if (!task.done() && Double.isInfinite(Math.min(task.due(), controller.nextEvent()))) {
      task.strand();
    }
  }

  public double time() {
    return controller.time();
  }

  public double x() {
    return controller.x();
  }

  public double y() {
    return Terrain.flip(controller.y());
  }

  public Facing facing() {
    return actor.facing;
  }

  public boolean grounded() {
    return controller.grounded();
  }

  /** Tells whether it is on an errand, or moving for any other reason. */
  public boolean travelling() {
    return !open.isEmpty() || controller.vx() != 0 || controller.arc().verticalHeading() != 0;
  }

  /** Plays a move until it ends or until a time on the scene's clock, which may be infinite. */
  public void play(String layer, Take take, double blend, double until) {
    double last = Math.max(time(), until);
    if (layer.equals(BASE)) {
      actor.base.play(take, blend, last);
      review();
      return;
    }
    CueSheet sheet = overlays.computeIfAbsent(layer, name -> new CueSheet());
    sheet.add(new LayerChange.Play(time(), take, blend));
    double end = Math.min(last, time() + take.duration());
    if (Double.isFinite(end)) {
      sheet.addProvisional(new LayerChange.Release(end));
    }
  }

  /** Ends the script's move on a layer, also one that the controller has interrupted. */
  public void stop(String layer) {
    CueSheet sheet = overlays.get(layer);
    if (layer.equals(BASE)) {
      actor.base.stop();
    } else if (sheet != null && sheet.playsAt(time())) {
      sheet.addProvisional(new LayerChange.Release(time()));
    }
  }

  /** Ends the script's moves on every layer. Travel goes on. */
  public void stopAll() {
    stop(BASE);
    overlays.keySet().forEach(this::stop);
  }

  public void face(Facing facing) {
    actor.facing = facing;
    review();
  }

  /**
   * Puts the actor somewhere, at rest, and ends its errands. Without a y it goes on the ground, or
   * keeps its height if it hovers or there is no ground.
   */
  public void place(double x, OptionalDouble y) {
    double usual = actor.weightless() ? y() : actor.terrain.ground().orElse(y());
    open.forEach(Task::end);
    controller.place(x, Terrain.flip(y.orElse(usual)));
    review();
  }

  /** Sets the wanted speed until it is changed, taking over from a walk, run or leap. */
  public void velocity(double unitsPerSecond) {
    endSteering();
    controller.move(inPixels(unitsPerSecond));
    actor.head(unitsPerSecond);
    review();
  }

  /** Walks or runs to an x, at the usual speed or so as to take some seconds. */
  public Errand travel(double x, boolean run, OptionalDouble seconds, Location at) {
    return travel(x, run ? Activity.RUNNING_SPEED : Activity.WALKING_SPEED, false, seconds, at);
  }

  /**
   * Goes to an x at a speed in units a second, or so as to take some seconds; backwards, it faces
   * away.
   */
  public Errand travel(
      double x, double usual, boolean backwards, OptionalDouble seconds, Location at) {
    double speed = seconds.isPresent() ? Math.abs(x - x()) / seconds.getAsDouble() : usual * unit;
    Travel travel = new Travel(actor, x, speed, at);
    if (backwards) {
      actor.head(x() - x);
      actor.backwards = true;
    }
    return steer(travel);
  }

  /** Jumps at once, until landed or out of sight. A walk or run goes on meanwhile. */
  public Errand jump(double speed, Location at) {
    Jump jump = Jump.up(actor, inPixels(speed), at);
    if (jump.tookOff() && steering instanceof Leaping && !steering.done()) {
      endSteering();
      controller.move(0);
    }
    return start(jump);
  }

  /** Jumps off a wall, taking over from a walk, run or leap. */
  public Errand wallJump(double speed, double push, Location at) {
    Jump jump = Jump.offWall(actor, inPixels(speed), inPixels(push), at);
    if (jump.tookOff()) {
      endSteering();
    }
    return start(jump);
  }

  /** Crouches, jumps onto the surface at x (the one nearest to y, if given), and recovers. */
  public Errand leap(double x, OptionalDouble y, Location at) {
    return steer(new Leaping(actor, x, Terrain.flip(y), at));
  }

  private double inPixels(double speed) {
    return Math.max(-FASTEST, Math.min(FASTEST, speed * unit));
  }

  private Errand steer(Task task) {
    endSteering();
    steering = task;
    return start(task);
  }

  private void endSteering() {
    if (steering != null) {
      steering.end();
    }
  }

  private Errand start(Task task) {
    open.add(task);
    review();
    return task;
  }

  /** Goes on to the scene's end and returns the record, which holds up to that time. */
  public Motion finish(double end) {
    advanceTo(end);
    Map<String, List<LayerChange>> layers = new LinkedHashMap<>();
    layers.put(BASE, actor.base.cues());
    overlays.forEach((layer, sheet) -> layers.put(layer, sheet.cues()));
    return new Motion(setup.body(), controller.space(), unit, route, layers);
  }
}

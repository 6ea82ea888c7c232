package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.physics.Box;
import dev.toonreel.puppet.physics.Controller;
import dev.toonreel.puppet.physics.Leap;
import dev.toonreel.source.Location;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A leap, from the crouch to the recovery. One asked in the air waits for the landing. */
final class Leaping extends Task {
  private enum Part {
    WAITING,
    CROUCHING,
    RISING,
    CROSSING,
    DROPPING,
    RECOVERING
  }

  private final Traveller actor;
  private final Controller controller;
  private final double x;
  private final OptionalDouble y;
  private final Location at;

  private Part part = Part.WAITING;
  private @Nullable Leap leap;
  private double partEnds;
  private double takeOff;
  private long landingsBefore;

  /** Starts for a point in the controller's coordinates. */
  Leaping(Traveller actor, double x, OptionalDouble y, Location at) {
    this.actor = actor;
    this.controller = actor.controller;
    this.x = x;
    this.y = y;
    this.at = at;
    controller.move(0);
  }

  boolean crouching() {
    return part == Part.CROUCHING && !done();
  }

  @Override
  void review() {
    if (part == Part.WAITING) {
      prepare();
    }
    if (leap != null) {
      fly(leap);
    }
  }

  private void prepare() {
    if (actor.weightless()) {
      giveUp("its gravity is 0, so it would never come down", "use walk or show");
    } else if (controller.grounded()) {
      plan();
    } else if (actor.hasCome(actor.outOfSightAt())) {
      giveUp("it has fallen out of sight", null);
    }
  }

  private void plan() {
    List<Double> footholds = footholds();
    leap =
        footholds.stream()
            .flatMap(top -> Leap.plan(controller, x, top).stream())
            .findFirst()
            .orElse(null);
    if (footholds.isEmpty()) {
      giveUp("there is nothing to land on", null);
    } else if (leap == null) {
      giveUp("solids are in the way of every arc", "walk to a clearer place first");
    } else {
      actor.head(Math.abs(x - controller.x()) <= Box.TOUCH ? 0 : x - controller.x());
      takeOff = controller.time() + actor.base.crouchTime();
      landingsBefore = controller.landings();
      begin(Part.CROUCHING, takeOff);
    }
  }

  /** Returns the surfaces that the target may mean, the likeliest first. */
  private List<Double> footholds() {
    List<Double> all = Leap.footholds(controller.space(), x);
    if (y.isPresent()) {
      return all.stream()
          .min(Comparator.comparingDouble(top -> Math.abs(top - y.getAsDouble())))
          .stream()
          .toList();
    }
    return all.stream()
        .sorted(Comparator.comparing(this::mostlyAboveStage).thenComparing(this::onlyByTheToes))
        .toList();
  }

  private boolean mostlyAboveStage(double top) {
    return Terrain.flip(top) < controller.space().height() / 2;
  }

  private boolean onlyByTheToes(double top) {
    return controller.space().level().solids().stream()
        .noneMatch(solid -> solid.top() == top && solid.left() <= x && x <= solid.right());
  }

  private void fly(Leap plan) {
    if (ends(Part.CROUCHING)) {
      controller.jump(plan.vy());
      begin(Part.RISING, takeOff + plan.setOff());
    }
    if (ends(Part.RISING)) {
      controller.carry(plan.vx());
      begin(Part.CROSSING, takeOff + plan.pullUp());
    }
    if (ends(Part.CROSSING)) {
      controller.arrive(x);
      controller.carry(0);
      begin(Part.DROPPING, Double.POSITIVE_INFINITY);
    }
    if (part == Part.DROPPING && controller.landings() > landingsBefore) {
      begin(Part.RECOVERING, controller.time() + actor.base.recoveryTime());
    }
    if (ends(Part.RECOVERING)) {
      end();
    }
  }

  private boolean ends(Part which) {
    return part == which && actor.hasCome(partEnds);
  }

  private void begin(Part next, double ends) {
    part = next;
    partEnds = ends;
  }

  @Override
  double due() {
    return part == Part.WAITING ? actor.outOfSightAt() : partEnds;
  }

  private void giveUp(String why, @Nullable String fix) {
    String what = "cannot leap to " + actor.share(x) + ": " + why;
    actor.warn("unreachable", at, controller.time(), what, fix);
    end();
  }
}

package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.physics.Arc;
import dev.toonreel.puppet.physics.Box;
import dev.toonreel.puppet.physics.Controller;
import dev.toonreel.source.Location;

/** A walk or run to an x. */
final class Travel extends Task {
  private final Traveller actor;
  private final Controller controller;
  private final double target;
  private final double way;
  private final Location at;

  /** Sets off at a speed in stage pixels a second; an infinite one gets there at once. */
  Travel(Traveller actor, double target, double speed, Location at) {
    this.actor = actor;
    this.controller = actor.controller;
    this.target = target;
    this.at = at;
    double distance = target - controller.x();
    this.way = Math.abs(distance) <= Box.TOUCH ? 0 : Math.signum(distance);
    actor.head(way);
    if (way != 0 && Double.isInfinite(speed)) {
      skip();
    } else if (way != 0) {
      want(way * speed);
    }
  }

  private void skip() {
    controller.arrive(controller.space().reach(controller.x(), controller.y(), target));
    if (!arrived()) {
      giveUp("a solid is in the way");
    }
  }

  /** Air control is for jumps; an actor that floats would otherwise crawl, and never stop. */
  private void want(double speed) {
    if (actor.weightless()) {
      controller.carry(speed);
    } else {
      controller.move(speed);
    }
  }

  @Override
  void review() {
    if (arrived()) {
      controller.arrive(target);
      want(0);
      end();
    } else if (controller.vx() == 0 && (controller.grounded() || actor.weightless())) {
      giveUp("a solid is in the way");
    } else if (actor.hasCome(lostAt())) {
      giveUp("it has fallen out of sight");
    }
  }

  private boolean arrived() {
    return (target - controller.x()) * way <= Box.TOUCH || actor.hasCome(arrivalAt());
  }

  private double arrivalAt() {
    Arc arc = controller.arc();
    return arc.start() + arc.secondsToX(target);
  }

  private double lostAt() {
    return actor.weightless() ? Double.POSITIVE_INFINITY : actor.outOfSightAt();
  }

  @Override
  double due() {
    return Math.min(arrivalAt(), lostAt());
  }

  @Override
  void strand() {
    giveUp("it is not moving that way");
  }

  private void giveUp(String why) {
    String what = "gets to " + actor.share(controller.x()) + ", not " + actor.share(target);
    String fix = controller.grounded() ? "use leap to get onto or over it" : null;
    actor.warn("blocked", at, controller.time(), what + ": " + why, fix);
    want(0);
    end();
  }
}

package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.physics.Controller;
import dev.toonreel.puppet.physics.Refusal;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import org.jspecify.annotations.Nullable;

/** A jump or wall jump, from the asking to the landing. Speeds are in stage pixels a second. */
final class Jump extends Task {
  private final Traveller actor;
  private final Controller controller;
  private final Location at;
  private final double askedAt;
  private final long jumpsBefore;
  private long landingsBefore;

  /** Why it waits in the jump buffer; null once it flies. */
  private @Nullable Refusal waiting;

  private Jump(Traveller actor, Location at) {
    this.actor = actor;
    this.controller = actor.controller;
    this.at = at;
    this.askedAt = controller.time();
    this.jumpsBefore = controller.jumps();
    this.landingsBefore = controller.landings();
  }

  static Jump up(Traveller actor, double speed, Location at) {
    Jump jump = new Jump(actor, at);
    actor.controller.jump(speed).ifPresent(why -> jump.bufferOrRefuse(speed, why));
    return jump;
  }

  static Jump offWall(Traveller actor, double speed, double push, Location at) {
    Jump jump = new Jump(actor, at);
    actor
        .controller
        .wallJump(speed, push)
        .ifPresentOrElse(jump::refuse, () -> actor.head(actor.controller.wanted()));
    return jump;
  }

  boolean tookOff() {
    return controller.jumps() > jumpsBefore;
  }

  /** A refused jump takes no time, so whether the landing is near enough must be known now. */
  private void bufferOrRefuse(double speed, Refusal why) {
    Controller ahead = controller.fork();
    ahead.advanceTo(expiry());
    if (ahead.landings() > landingsBefore) {
      controller.buffer(speed);
      waiting = why;
    } else {
      refuse(why);
    }
  }

  private double expiry() {
    return askedAt + controller.tuning().jumpBuffer();
  }

  @Override
  void review() {
    if (waiting != null) {
      if (tookOff() && controller.landings() > landingsBefore) {
        waiting = null;
        landingsBefore++;
      } else {
        if (tookOff() || actor.hasCome(expiry())) {
          refuse(waiting);
        }
        return;
      }
    }
    if (controller.landings() > landingsBefore || actor.hasCome(actor.outOfSightAt())) {
      end();
    }
  }

  @Override
  double due() {
    return waiting != null ? expiry() : actor.outOfSightAt();
  }

  private void refuse(Refusal why) {
    String coyoteTime = Numbers.text(controller.tuning().coyoteTime());
    String what =
        switch (why) {
          case JUMP_USED -> "cannot jump: it has not landed since its last jump";
          case TOO_LATE -> "cannot jump: it left the edge more than " + coyoteTime + " s ago";
          case NEVER_LANDED -> "cannot jump: it is in the air";
          case GROUNDED -> "cannot wall jump: it is on the ground";
          case NO_WALL -> "cannot wall jump: it is not touching a wall";
        };
    String fix =
        switch (why) {
          case JUMP_USED, NEVER_LANDED -> "wait for the landing, or raise controller.air_jumps";
          case TOO_LATE -> "jump sooner, or raise controller.coyote_time";
          case GROUNDED -> "jump first";
          case NO_WALL -> "set a velocity towards a solid, and wait until it gets there";
        };
    actor.warn("refused-jump", at, askedAt, what, fix);
    end();
  }
}

package dev.toonreel.stage;

import dev.toonreel.library.acting.Handbook;
import dev.toonreel.puppet.motion.Activity;
import dev.toonreel.puppet.motion.Errand;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Stride;
import dev.toonreel.story.world.Spacing;
import dev.toonreel.time.Ramp;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/**
 * One straight stretch of a walk: its pace, its way of walking, and its lane past those who stand
 * in the way.
 */
record Striding(Troupe troupe) {
  /** Stage pixels of depth by which one passes behind another. */
  private static final double LANE = 45;

  /** Seconds in which it changes lane, and the fewest that will do. */
  private static final double SWERVE = 0.7;

  private static final double SHARPEST = 0.25;

  Bit leg(LiveActor actor, double x, double depth, Stride gait, OptionalDouble asked, Call call) {
    double speed = speed(actor, gait);
    double across = Math.abs(x - actor.x());
    double back = DEEP * Math.abs(depth - actor.depth());
    double seconds =
        asked.orElse(Math.hypot(across, back) / (speed * troupe.scene().world().unit()));
    // The front of the stage is the clear part, so it comes forward early and goes back late.
    double changing =
        Math.min(
            seconds, Math.max(0.3 * seconds, 0.6 * back / (speed * troupe.scene().world().unit())));
    actor.goTo(depth, depth > actor.depth() ? seconds - changing : 0, changing);
    if (back > 0 && across < 1) {
      return troupe.pause(seconds, call);
    }
    if (troupe.full() && across > 1) {
      giveWay(actor, x, depth, seconds);
    }
    boolean sneaks = gait == Stride.SNEAK && across > 1;
    if (sneaks) {
      actor
          .conduct()
          .bearing()
          .key(troupe.now(), 0.3, Handbook.shipped().routine("sneak").get(0).pose());
    }
    Bit leg =
        whenDone ->
            actor.travel(
                mover -> {
                  Errand errand =
                      mover.travel(
                          x,
                          speed,
                          gait == Stride.BACKWARDS,
                          back > 0 ? OptionalDouble.of(seconds) : asked,
                          call.at());
                  if (Double.isFinite(call.deadline())) {
                    troupe.agenda().at(call.deadline(), Agenda.FIRST, () -> halt(actor, errand));
                  }
                  return errand;
                },
                whenDone);
    return sneaks
        ? leg.then(Bit.now(() -> actor.conduct().bearing().key(troupe.now(), 0.4, Solver.NONE)))
        : leg;
  }

  private double speed(LiveActor actor, Stride gait) {
    double walk = Activity.WALKING_SPEED;
    if (troupe.full()) {
      Map<String, Double> walks = Handbook.shipped().walks();
      walk = walks.getOrDefault(actor.mind().mood(), walks.getOrDefault("usual", walk));
    }
    return switch (gait) {
      case WALK -> walk;
      case RUN -> Activity.RUNNING_SPEED * (troupe.full() ? 1.3 : 1);
      case SNEAK, BACKWARDS -> SLOW * walk;
    };
  }

  private static void halt(LiveActor actor, Errand errand) {
    actor.travel(
        mover -> {
          if (!errand.done()) {
            mover.velocity(0);
          }
          return () -> true;
        },
        () -> {});
  }

  /** Going back into the set by a pixel takes as long as going so many across it. */
  private static final double DEEP = 2.2;

  private static final double SLOW = 0.68;

  /**
   * Goes behind anyone whom it would walk through, and comes back to its own depth after the last.
   */
  private void giveWay(LiveActor actor, double x, double depth, double seconds) {
    double now = troupe.now();
    double from = actor.x();
    ToDoubleFunction<LiveActor> meets = other -> seconds * (other.x() - from) / (x - from);
    List<LiveActor> passed =
        troupe.actors().values().stream()
            .filter(
                other ->
                    !other.equals(actor)
                        && other.isOnStage()
                        && !other.seat().isSeatedOnSomething()
                        && !other.mover().travelling())
            .filter(
                other ->
                    meets.applyAsDouble(other) > SHARPEST
                        && meets.applyAsDouble(other) < seconds - SHARPEST)
            .filter(
                other ->
                    Math.abs(
                            actor.conduct().depthAt(now + meets.applyAsDouble(other))
                                - other.depth())
                        < 0.7 * LANE)
            .toList();
    if (passed.isEmpty()) {
      return;
    }
    DoubleSummaryStatistics times = passed.stream().mapToDouble(meets).summaryStatistics();
    double lane = LANE + passed.stream().mapToDouble(LiveActor::depth).max().orElseThrow();
    if (troupe
        .furniture()
        .obstacle(lane - LANE - 1, lane + 1, from, (from + x) / 2, x)
        .isPresent()) {
      return;
    }
    double going =
        Math.min(
            times.getMin(),
            SWERVE + DEEP * Math.abs(lane - actor.conduct().depthAt(now)) / Spacing.WALKING);
    actor.goTo(lane, Math.max(0, times.getMin() - going - SHARPEST), going);
    Ramp aside = actor.conduct().depth().latest();
    troupe
        .agenda()
        .at(
            now + times.getMax(),
            Agenda.FIRST,
            () -> {
              // Another step may have sent it elsewhere.
              if (actor.conduct().depth().latest().equals(aside)) {
                actor.goTo(depth, 0, seconds - times.getMax());
              }
            });
  }
}

package dev.toonreel.stage;

import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Wear;

/** Putting something on, or taking it off. With full acting, that happens under a hand. */
record Changing(Troupe troupe, Approach approach) {
  Bit wear(Wear step, Call call) {
    LiveActor actor = troupe.subject(call);
    Anchor grip = approach.freeHand(actor);
    Bit change = Bit.now(() -> actor.change(step.change()));
    if (!troupe.full()
        || troupe.furniture().isNewAt(troupe.now())
        || !actor.isOnStage()
        || Extremity.arm(actor.pose(), grip).isEmpty()) {
      return change.then(troupe.pause(0, call));
    }
    String routine =
        switch (step.slot()) {
          case HAIR, HAT -> "hat";
          case FACIAL_HAIR, GLASSES -> "glasses";
          case BOTTOM, TOP, OVER, ACCESSORY -> "clothes";
        };
    return new Routines(troupe)
        .play(routine, actor, grip, call)
        .then(change)
        .then(new Routines(troupe).play(routine + " done", actor, grip, call))
        .then(approach.withdrawing(actor, grip, call));
  }
}

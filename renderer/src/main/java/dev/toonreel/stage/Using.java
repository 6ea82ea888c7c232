package dev.toonreel.stage;

import dev.toonreel.library.acting.Handbook;
import dev.toonreel.library.thing.Use;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.source.Names;
import dev.toonreel.stage.acting.Sight;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Handle;
import java.awt.geom.Point2D;
import java.util.List;

/** Doing with a prop what it is for. */
record Using(Troupe troupe, Approach approach, Handling handling) {
  Bit use(Handle step, Call call) {
    LiveActor actor = troupe.subject(call);
    Props.State state = troupe.props().latest(step.prop());
    Use use = state.prop().use();
    if (state.holder() == null
        && state.visible()
        && (!state.prop().portable() || (use == Use.TYPE && state.resting().on() != null))) {
      return work(actor, troupe.ofProp(step.prop()), call);
    }
    return handling
        .take(step.prop(), actor, call)
        .then(
            handling.holding(
                step.prop(),
                actor,
                held -> {
                  actor
                      .mind()
                      .watch(
                          use == Use.PHONE || use == Use.DRINK
                              ? Sight.NONE
                              : Sight.inHand(step.prop()));
                  // Hands that work in front of the body cannot be drawn from the front.
                  if (actor.mover().facing() == Facing.FRONT) {
                    actor.turn(actor.x() > 0.6 * troupe.stageWidth() ? Facing.LEFT : Facing.RIGHT);
                  }
                  List<Handbook.KeyPose> poses =
                      Handbook.shipped().routine(Names.normal(use.name()));
                  return new Routines(troupe)
                      .play(Names.normal(use.name()), actor, held.grip(), call)
                      .then(
                          poses.get(poses.size() - 1).stays()
                              ? Bit.NOTHING
                              : approach
                                  .withdrawing(actor, held.grip(), call)
                                  .then(Bit.now(actor.mind()::stopWatching)));
                }));
  }

  /** Works at something that stays where it is, with small quick moves of the hand. */
  private Bit work(LiveActor actor, Landmark site, Call call) {
    Anchor grip = approach.freeHand(actor);
    double level =
        Math.max(
            site.point().getY(),
            Math.min(
                Arms.chest(actor.pose()).getY() + 0.6 * Arms.length(actor.pose()),
                troupe.props().latest(site.name()).resting().y() - 22));
    Point2D point = new Point2D.Double(site.over(actor.x(), 0.2 * site.width()), level);
    Bit bit =
        approach
            .within(actor, grip, point, site, call)
            .then(approach.reach(actor, grip, point, Hand.POINT, site, call));
    for (int i = 0; i < 8; i++) {
      Point2D tap =
          new Point2D.Double(
              point.getX() + i * 7 % 3 * 8 - 8, point.getY() - (i % 2 == 0 ? 14 : 0));
      bit =
          bit.then(Bit.now(() -> approach.reach(actor, grip, tap, Hand.POINT, 0.13)))
              .then(troupe.pause(0.13, call));
    }
    return bit.then(approach.withdrawing(actor, grip, call));
  }
}

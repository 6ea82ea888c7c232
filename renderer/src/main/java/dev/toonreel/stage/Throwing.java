package dev.toonreel.stage;

import dev.toonreel.library.acting.Handbook;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Foley;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Handle;
import dev.toonreel.story.world.Prop;
import java.awt.geom.Point2D;
import java.util.List;

/** Throwing a prop, and catching it. */
record Throwing(Troupe troupe, Approach approach, Handling handling) {
  Bit hurl(Handle step, Call call) {
    LiveActor actor = troupe.subject(call);
    return handling
        .take(step.prop(), actor, call)
        .then(
            handling.holding(
                step.prop(),
                actor,
                held -> {
                  Goal to =
                      step.to() == null || step.to() instanceof Goal.Worded
                          ? new Goal.Mark(
                              Boxes.clamp(
                                  actor.x() + actor.forward() * 650, 80, troupe.stageWidth() - 80))
                          : step.to();
                  return troupe
                      .locate(to, actor, call)
                      .map(
                          site -> {
                            actor.mind().watch(approach.attention().sight(site));
                            return approach
                                .facing(actor, site.x(), call)
                                .then(
                                    new Routines(troupe).play("wind_up", actor, held.grip(), call))
                                .then(
                                    handling.holding(
                                        step.prop(),
                                        actor,
                                        still ->
                                            flight(step.prop(), actor, held.grip(), site, call)));
                          })
                      .orElse(Bit.NOTHING);
                }));
  }

  private Bit flight(String id, LiveActor actor, Anchor grip, Landmark site, Call call) {
    Prop prop = troupe.props().latest(id).prop();
    List<Handbook.KeyPose> windUp = Handbook.shipped().routine("wind_up");
    Point2D from =
        Routines.pose(windUp.get(windUp.size() - 1), grip, actor)
            .solve(actor.pose(), troupe.now())
            .posed()
            .anchor(grip);
    Props.Resting landing = handling.table().restOn(site, prop, site.x());
    LiveActor catcher =
        site.actor() == null
                || troupe
                    .props()
                    .heldBy(site.actor().id(), approach.freeHand(site.actor()))
                    .isPresent()
            ? null
            : site.actor();
    Anchor hand = catcher == null ? grip : approach.freeHand(catcher);
    Point2D to = catcher == null ? landing.grip(prop) : catchingPoint(catcher, hand, actor.x());
    double seconds = 0.5 + from.distance(to) / 3000;
    troupe
        .props()
        .move(
            id,
            new Props.Flying(from, to, troupe.now(), seconds, landing, catcher != null),
            true,
            0.1);
    troupe.sound().effect(Foley.THROW, troupe.now());
    if (catcher == null) {
      return troupe
          .pause(seconds, call)
          .then(Bit.now(() -> troupe.props().move(id, landing, true, 0.1)))
          .then(troupe.heard(Foley.PUT));
    }
    catcher.mind().watch(approach.attention().sight(troupe.of(actor)));
    approach.reach(catcher, hand, to, Hand.OPEN, seconds - 0.1);
    return troupe
        .pause(seconds, call)
        .then(Bit.now(() -> handling.grasp(id, catcher, hand, to)))
        .then(troupe.heard(Foley.CATCH))
        .then(approach.withdrawing(catcher, hand, call));
  }

  private static Point2D catchingPoint(LiveActor catcher, Anchor hand, double from) {
    catcher.turn(catcher.towards(from));
    Pose pose = catcher.pose();
    return Extremity.arm(pose, hand)
        .map(
            arm ->
                Arms.place(
                    pose,
                    hand,
                    new Point2D.Double(
                        arm.root(pose).getX() + pose.forward() * 0.8 * arm.length(pose),
                        arm.root(pose).getY() + 0.1 * arm.length(pose)),
                    0))
        .orElse(pose)
        .posed()
        .anchor(hand);
  }
}

package dev.toonreel.stage.acting;

import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Gesture;
import dev.toonreel.puppet.pose.HandPlace;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.View;
import org.jspecify.annotations.Nullable;

/**
 * Fits the handbook's poses to a body and to what it is doing at some time.
 *
 * @param rightLeads whether the right arm is the one that shows best
 * @param squat whether its face is where a chest would be
 */
record Fitting(Conduct conduct, boolean rightLeads, boolean squat) {
  /** In arm's lengths below the shoulder: a seated actor's hand would be under the desk. */
  private static final double LOW = 0.55;

  static Fitting of(Conduct conduct, Body body) {
    return new Fitting(
        conduct,
        !body.has(View.THREE_QUARTER) || Arms.isWide(body),
        body.set() == JointSet.LEGLESS);
  }

  /** Returns an attitude. Seated, hands that would only hang stay on the lap or the desk. */
  Gesture attitude(Gesture pose, double time) {
    return fitted(isSeated(time) ? pose.withHands(Fitting::raised, Fitting::raised) : pose, time);
  }

  /** Returns a gesture on the hand that is free for it. */
  Gesture gesture(Gesture pose, double time) {
    Gesture free = pose;
    if (conduct.right().busyAt(time) ? pose.left() == null : rightLeads && pose.right() == null) {
      free = pose.swapped();
    } else if (conduct.left().busyAt(time) && pose.left() != null) {
      free =
          pose.swapped()
              .withHands(
                  hand -> hand,
                  hand ->
                      rightLeads || hand.from() != HandPlace.Origin.SIDE
                          ? hand
                          : hand.at(HandPlace.Origin.CHEST, hand.ahead(), hand.down()));
    }
    return fitted(
        isSeated(time)
            ? free.withHands(
                Fitting::overTheDesk, rightLeads ? Fitting::overTheDesk : Fitting::raised)
            : free,
        time);
  }

  private Gesture fitted(Gesture pose, double time) {
    Gesture clear =
        squat ? pose.withHands(Fitting::clearOfTheMouth, Fitting::clearOfTheMouth) : pose;
    return isSeated(time) ? clear.seated() : clear;
  }

  private boolean isSeated(double time) {
    return conduct.postures().share(time + 0.3) > 0;
  }

  private static @Nullable HandPlace raised(HandPlace hand) {
    return hand.down() < LOW && hand.from() != HandPlace.Origin.HIP ? hand : null;
  }

  private static @Nullable HandPlace overTheDesk(HandPlace hand) {
    return hand.from() == HandPlace.Origin.SIDE && hand.down() >= LOW
        ? hand.at(hand.from(), hand.ahead() + 0.14, 0.36)
        : raised(hand);
  }

  private static HandPlace clearOfTheMouth(HandPlace hand) {
    return switch (hand.from()) {
      case ACROSS -> hand.at(HandPlace.Origin.HIP, 0.04, -0.14);
      case MOUTH, CHEST -> hand.down() < LOW ? hand.at(HandPlace.Origin.SIDE, 0.3, 0.16) : hand;
      case SIDE, HIP, HEAD, EYES -> hand;
    };
  }
}

package dev.toonreel.puppet.pose;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.JointSet;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The poses that moves show at one instant, each by a weight. They add up, as layers do. */
public record Posing(List<Weighted> poses) {
  public static final Posing NONE = new Posing(List.of());

  /** A pose with more weight than this decides the face and the shapes of the hands. */
  private static final double SHOWS = 0.4;

  /** Weights may add up to this much, so that an ease can overshoot but two moves do not double. */
  private static final double MOST = 1.15;

  /**
   * A pose in play.
   *
   * @param oneHanded whether its move uses the same one hand throughout, so that the other would do
   */
  public record Weighted(MovePose pose, double weight, boolean oneHanded) {
    public Weighted times(double share) {
      return new Weighted(pose, weight * share, oneHanded);
    }
  }

  /** Returns the mood of the heaviest pose that has one. */
  public Optional<String> mood() {
    return heaviest(face -> face.mood() != null).map(MovePose.Visage::mood);
  }

  /** Returns it without the poses that follow a channel, which only full acting adds. */
  public Posing plain() {
    return new Posing(poses.stream().filter(each -> each.pose().follows() == null).toList());
  }

  /** Poses a body that stands with its hands empty. */
  public Pose on(Pose pose) {
    return on(pose, 0, grip -> 0);
  }

  /**
   * Poses a body.
   *
   * @param seated how far its hips must stay where they are, from 0 to 1
   * @param busy how far each hand has other work
   */
  public Pose on(Pose before, double seated, ToDoubleFunction<Anchor> busy) {
    if (poses.isEmpty()) {
      return before;
    }
    double standing = 1 - seated;
    Pose start = Tumbling.spun(before, standing * sum(MovePose::spin));
    Pose pose = Tumbling.crouched(start, standing * sum(MovePose::crouch));
    MovePose.Stride left = MovePose.Stride.NONE;
    MovePose.Stride right = MovePose.Stride.NONE;
    for (Weighted each : poses) {
      Gesture gesture = each.pose().gesture();
      // One that follows a channel corrects the move's own angles, which no view scales.
      pose =
          each.pose().follows() != null
              ? gesture.turned(pose, each.weight(), 1)
              : gesture
                  .seated()
                  .turned(gesture.turned(pose, standing * each.weight()), seated * each.weight());
      left = left.plus(each.pose().leftFoot(), standing * each.weight());
      right = right.plus(each.pose().rightFoot(), standing * each.weight());
    }
    int torso = pose.body().channels().indexOf("torso");
    pose = Arms.hanging(pose, standing * (pose.channel(torso) - start.channel(torso)));
    pose = Tumbling.rocked(Planting.stepped(start, pose, left, right));
    for (Anchor grip : List.of(Anchor.OTHER_GRIP, Anchor.GRIP)) {
      pose = handed(pose, grip, busy);
    }
    return Tumbling.fallen(pose.with(faced(pose.expression())), standing * sum(MovePose::fall));
  }

  private double sum(ToDoubleFunction<MovePose> figure) {
    return poses.stream()
        .mapToDouble(each -> each.weight() * figure.applyAsDouble(each.pose()))
        .sum();
  }

  /** The blend is between angles, so a hand travels in an arc. */
  private Pose handed(Pose pose, Anchor grip, ToDoubleFunction<Anchor> busy) {
    Optional<Extremity> paw =
        pose.body().set() == JointSet.FOURS && grip == Anchor.GRIP
            ? Extremity.legs(pose).stream()
                .filter(leg -> leg.upper().startsWith("front right"))
                .findFirst()
            : Optional.empty();
    double[] change = new double[pose.body().channels().size()];
    double total = 0;
    double most = SHOWS;
    Expression hands = pose.expression();
    for (Weighted each : poses) {
      Gesture gesture =
          swaps(each, pose, busy) ? each.pose().gesture().swapped() : each.pose().gesture();
      HandPlace hold = grip == Anchor.GRIP ? gesture.right() : gesture.left();
      if (hold != null && (each.pose().follows() == null || !Arms.isFrontal(pose))) {
        // A hand that grips takes its prop along; any other use waits for it to be empty.
        double weight =
            each.weight() * (hold.shape() == Hand.GRIP ? 1 : 1 - busy.applyAsDouble(grip));
        Pose goal = paw.map(leg -> hold.onPaw(pose, leg)).orElseGet(() -> hold.on(pose, grip));
        Arrays.setAll(change, i -> change[i] + weight * (goal.channel(i) - pose.channel(i)));
        total += weight;
        hands = weight > most ? goal.expression() : hands;
        most = Math.max(most, weight);
      }
    }
    double share = 1 / Math.max(1, total / MOST);
    Pose handed =
        pose.changed(values -> Arrays.setAll(values, i -> values[i] + share * change[i]))
            .with(hands);
    int shoulder =
        pose.body().channels().names().indexOf(grip == Anchor.GRIP ? "right arm" : "left arm");
    return total <= 0 || shoulder < 0
        ? handed
        : Arms.folded(
            handed,
            grip,
            pose.channel(shoulder),
            pose.channel(shoulder) + change[shoulder] / total,
            total);
  }

  /**
   * The left hand leads only as the far one, which is clear of the body; and a full hand leaves a
   * gesture to the other.
   */
  private static boolean swaps(Weighted each, Pose pose, ToDoubleFunction<Anchor> busy) {
    if (!each.oneHanded()) {
      return false;
    }
    HandPlace right = each.pose().gesture().right();

    boolean rightFull = busy.applyAsDouble(Anchor.GRIP) > 0.5;
    boolean farShows =
        !Arms.isFrontal(pose)
            && Extremity.arm(pose, Anchor.OTHER_GRIP).isPresent()
            && busy.applyAsDouble(Anchor.OTHER_GRIP) <= 0.5;

    return right != null ? rightFull && right.shape() != Hand.GRIP : !rightFull && !farShows;
  }

  private Expression faced(Expression was) {
    double x = was.gazeX();
    double y = was.gazeY();
    for (Weighted each : poses) {
      Point2D gaze = each.pose().face().gaze();
      x += gaze == null ? 0 : each.weight() * (gaze.getX() - was.gazeX());
      y += gaze == null ? 0 : each.weight() * (gaze.getY() - was.gazeY());
    }
    return new Expression(
        was.mood(),
        was.blink() || heaviest(MovePose.Visage::shut).isPresent(),
        was.mouth() != null
            ? was.mouth()
            : heaviest(face -> face.mouth() != null).map(MovePose.Visage::mouth).orElse(null),
        Boxes.clamp(x, -1, 1),
        Boxes.clamp(y, -1, 1),
        Boxes.clamp(was.turn() + sum(pose -> pose.face().turn()), -1, 1),
        Boxes.clamp(was.brows() + sum(pose -> pose.face().brows()), -1, 1),
        was.leftHand(),
        was.rightHand(),
        was.overturned());
  }

  private Optional<MovePose.Visage> heaviest(Predicate<MovePose.Visage> says) {
    return poses.stream()
        .filter(each -> each.weight() > SHOWS && says.test(each.pose().face()))
        .max(Comparator.comparingDouble(Weighted::weight))
        .map(each -> each.pose().face());
  }
}

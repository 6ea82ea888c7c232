package dev.toonreel.puppet.pose;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Node;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * Where a hand goes, in a way that suits every body and view.
 *
 * @param ahead in arm's lengths, as is {@code down}; it is outward when seen from the front
 * @param over whether the hand is turned over, with its thumb down
 */
public record HandPlace(
    Origin from, double ahead, double down, Hand shape, double wrist, boolean over) {
  /**
   * In arm's lengths: a hand that is nearer the chest is in front of it, and one that is lower
   * hangs.
   */
  private static final double CLOSE = 0.45;

  private static final double LOW = 0.75;

  /** How far round the head its side begins. */
  private static final double BESIDE = 0.4;

  /** What a hand's place is measured from. */
  public enum Origin {
    CHEST,
    MOUTH,
    EYES,
    /** The shoulder, and outward on its own side wherever the view shows one. */
    SIDE,
    /** The hip on its own side, with the elbow out. */
    HIP,
    /** The breastbone, and on towards the other arm. */
    ACROSS,
    /**
     * The skull: {@code ahead} goes round it from the nose at 0 to the ear at 1, and {@code down}
     * is in heads from the eyes.
     */
    HEAD
  }

  /** Reads {@code [FROM, AHEAD, DOWN, SHAPE, WRIST]}, which {@code over} may follow. */
  static HandPlace read(Node list) {
    boolean over =
        list.items().size() == 6
            && list.items().get(5).oneOf("word", List.of("over")).equals("over");
    List<Node> items = Gesture.items(list, over ? 6 : 5, "[from, ahead, down, shape, wrist]");
    return new HandPlace(
        items.get(0).oneOf("origin", Origin.class),
        Gesture.figure(items.get(1)),
        Gesture.figure(items.get(2)),
        items.get(3).oneOf("hand", Hand.class),
        Gesture.figure(items.get(4)),
        over);
  }

  /** Returns the same hand in another place. */
  public HandPlace at(Origin origin, double forward, double below) {
    return new HandPlace(origin, forward, below, shape, wrist, over);
  }

  /** Puts a hand there. A wing only lifts, and a body without either stays as it is. */
  Pose on(Pose pose, Anchor grip) {
    // One who lies has its hands where they would be if it stood.
    double tipped = pose.channel(Channels.ROT);
    return upright(pose.plus("rot", -tipped), grip).plus("rot", tipped);
  }

  private Pose upright(Pose pose, Anchor grip) {
    return Extremity.arm(pose, grip)
        .map(arm -> seen(pose, grip).placed(pose, arm, grip))
        .orElseGet(() -> lifted(pose, grip));
  }

  /**
   * With an arm on each side, a hand before the chest lies across it; so does the rear hand of two
   * that work ahead.
   */
  private HandPlace seen(Pose pose, Anchor grip) {
    boolean across =
        from == Origin.CHEST
            && ahead >= 0
            && down < LOW
            && Arms.isFrontal(pose)
            && (ahead < CLOSE || (pose.view() != View.FRONT && grip != Anchor.GRIP));
    return across ? at(Origin.ACROSS, ahead < CLOSE ? 0.03 : 0.1, Math.max(down, 0.2)) : this;
  }

  private Pose lifted(Pose pose, Anchor grip) {
    double degrees =
        switch (from) {
          case CHEST, SIDE -> Math.toDegrees(Math.atan2(Math.abs(ahead), down));
          case HIP, ACROSS -> 25;
          case MOUTH, EYES, HEAD -> 135;
        };
    double way =
        pose.view() == View.FRONT ? Arms.outward(pose, grip) : from == Origin.SIDE ? -0.8 : 1;
    return pose.plus(grip == Anchor.GRIP ? "right arm" : "left arm", way * degrees);
  }

  private Pose placed(Pose pose, Extremity arm, Anchor grip) {
    double way =
        switch (from) {
          case HIP, ACROSS ->
              pose.view() == View.SIDE && !Arms.isFrontal(pose) ? 1 : -ownSide(pose, grip);
          // The elbow goes out for the side of the head, or the arm would hide the face.
          case HEAD -> ahead >= BESIDE && isBehind(pose, grip) ? -1 : Arms.outward(pose, grip);
          case SIDE -> isBehind(pose, grip) ? -1 : elbow(pose, arm, grip);
          default -> elbow(pose, arm, grip);
        };
    Point2D target = target(pose, arm, grip);
    Pose placed =
        arm.locked(arm.reach(arm.straightened(pose, way * wrist), target, way), target, way);
    // In life such a forearm comes towards the viewer. Flat, it would push the elbow into the ribs.
    boolean open =
        (from == Origin.SIDE || from == Origin.CHEST)
            && (Arms.isFrontal(pose)
                ? !Arms.isWide(pose.body())
                : pose.view() == View.THREE_QUARTER && ahead > 0.25 && down < LOW);
    if (open && way == ownSide(pose, grip)) {
      placed = arm.heldOut(placed, target, way);
    }
    // Thumbs are drawn on the inner edge, which is the lower one once an arm has swung outward.
    boolean outward =
        (from == Origin.SIDE || (from == Origin.CHEST && Arms.isFrontal(pose)))
            && (Arms.isFrontal(pose) || isBehind(pose, grip))
            && shape != Hand.GRIP
            && (down < LOW || shape == Hand.OPEN);
    return placed.with(placed.expression().withHand(grip, shape, outward != over));
  }

  /** It is settled at rest, or the elbow would flip as the body moves. */
  private double elbow(Pose pose, Extremity arm, Anchor grip) {
    Pose rest = Pose.atRest(pose.body(), pose.view(), pose.placement());
    return Arms.elbow(rest, arm, grip, target(rest, arm, grip));
  }

  /** Lifts a front paw towards there, unless the hand would only hang or rest. */
  Pose onPaw(Pose pose, Extremity leg) {
    if (from == Origin.HIP || from == Origin.ACROSS || down > 0.6) {
      return pose;
    }
    Point2D target = target(pose, leg, Anchor.GRIP);
    double least = leg.root(pose).getX() * pose.forward() + 0.55 * leg.length(pose);
    boolean frontal = pose.view() == View.FRONT;
    Pose lifted =
        leg.reach(
            pose,
            frontal
                ? target
                : new Point2D.Double(
                    pose.forward() * Math.max(least, target.getX() * pose.forward()),
                    target.getY()),
            1);
    // A paw gets to the head by way of the front, never round the back.
    return lifted.plus(
        leg.upper(), lifted.channel(pose.body().channels().indexOf(leg.upper())) < -90 ? 360 : 0);
  }

  private Point2D target(Pose pose, Extremity arm, Anchor grip) {
    if (from == Origin.HEAD) {
      return onHead(pose, grip);
    }
    Point2D root = arm.root(pose);
    double length = arm.length(pose);
    Point2D origin =
        switch (from) {
          case CHEST -> chest(pose, root);
          case ACROSS -> Arms.chest(pose);
          case MOUTH -> pose.posed().anchor(Anchor.MOUTH);
          case EYES -> pose.posed().anchor(Anchor.EYES);
          case HIP ->
              new Point2D.Double(
                  root.getX(),
                  Math.min(
                      root.getY() + 0.8 * length,
                      pose.posed()
                          .pivot("right leg")
                          .orElseGet(() -> pose.posed().anchor(Anchor.SEAT))
                          .getY()));
          default -> root;
        };
    double across =
        from == Origin.HIP
            ? ahead * ownSide(pose, grip)
            : from == Origin.ACROSS
                ? ahead
                    * (pose.view() == View.SIDE && !Arms.isFrontal(pose) ? 1 : -ownSide(pose, grip))
                : Arms.isFrontal(pose)
                    ? 0.8 * Math.abs(ahead) * Arms.outward(pose, grip)
                    : from == Origin.SIDE && isBehind(pose, grip) ? -ahead : ahead;
    // A thing has its face where a chest would be.
    boolean belowFace =
        pose.body().set() == JointSet.LEGLESS
            && (from == Origin.ACROSS || (from == Origin.CHEST && Math.abs(ahead) < 0.45));
    return new Point2D.Double(
        origin.getX() + pose.forward() * across * length,
        origin.getY() + (belowFace ? Math.max(down, 0.68) : down) * length);
  }

  /** Tells whether a hand's own side is behind it, as the near one's is in a three-quarter view. */
  private static boolean isBehind(Pose pose, Anchor grip) {
    return pose.view() == View.THREE_QUARTER && !Arms.isFrontal(pose) && grip == Anchor.GRIP;
  }

  /** Returns 1 if a hand's own side of the picture is ahead, else -1. */
  private static double ownSide(Pose pose, Anchor grip) {
    return Arms.isFrontal(pose) ? Arms.outward(pose, grip) : grip == Anchor.GRIP ? -1 : 1;
  }

  /** A hand that is far out or hangs goes by its own shoulder, so that it clears a wide body. */
  private Point2D chest(Pose pose, Point2D shoulder) {
    double middle = Arms.chest(pose).getX();
    double share =
        Math.max(SmoothStep.at(Math.abs(ahead) / 0.6), SmoothStep.at((down - 0.7) / 0.25));
    return new Point2D.Double(middle + share * (shoulder.getX() - middle), shoulder.getY());
  }

  /** The head is taken for a ball, and the eyes tell how far it is turned. */
  private Point2D onHead(Pose pose, Anchor grip) {
    Posed rest = Pose.atRest(pose.body(), pose.view(), pose.placement()).posed();
    Rectangle2D head = rest.face();
    Point2D eyes = rest.anchor(Anchor.EYES);
    double radius = Math.max(1, Math.min(head.getWidth(), head.getHeight()) / 2);
    double middle = pose.view() == View.FRONT ? eyes.getX() : rest.anchor(Anchor.HAT).getX();
    double turned = Math.asin(Boxes.clamp(pose.forward() * (eyes.getX() - middle) / radius, -1, 1));
    // The far hand is painted behind the head, and shows only at its edge.
    double round =
        grip == Anchor.OTHER_GRIP && !Arms.isFrontal(pose) ? Math.max(ahead, 0.75) : ahead;
    Point2D point =
        new Point2D.Double(
            middle
                + pose.forward()
                    * radius
                    * Math.sin(
                        Math.min(Math.PI / 2, turned + ownSide(pose, grip) * round * Math.PI / 2)),
            eyes.getY() + 2 * radius * down);
    String joint = rest.jointOf(Anchor.EYES);
    return Transforms.product(
            pose.posed().transform(joint), Transforms.inverse(rest.transform(joint)))
        .transform(point, null);
  }
}

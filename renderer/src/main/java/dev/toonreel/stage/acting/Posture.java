package dev.toonreel.stage.acting;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.move.Footing;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.time.SmoothStep;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sitting or lying, apart from whatever else an actor does.
 *
 * @param on the name of the spot or prop, or {@code ground}
 * @param top the point of a seat or bed where the hips go; null on the ground
 * @param desk where the hands rest, if at one
 * @param take the move whose last pose is held on the ground, and by a body that cannot fold its
 *     legs over an edge
 */
public record Posture(
    Footing kind,
    String on,
    @Nullable Point2D top,
    @Nullable Point2D desk,
    Take take,
    Cause cause) {
  /** How an actor came into it. */
  public enum Cause {
    STEP,
    /** By its move, which is still showing it, so that nothing need be added. */
    MOVE,
    /** By its move, whose last pose it keeps. */
    PAST_MOVE
  }

  public static final String GROUND = "ground";

  /** Degrees that the chest comes forward on the way down or up. */
  private static final double BALANCE = 24;

  /** Returns this posture as something to hold, now that another move has its move's layer. */
  public Posture held() {
    return new Posture(kind, on, top, desk, take, played() ? Cause.PAST_MOVE : cause);
  }

  public boolean played() {
    return cause == Cause.MOVE;
  }

  /** Returns a pose wholly in it. */
  public Pose on(Pose pose) {
    return on(pose, 1, 1);
  }

  Pose on(Pose pose, double share, double upper) {
    if (played() || share == 0) {
      return pose;
    }
    JointSet set = pose.body().set();
    if (kind == Footing.LYING && set == JointSet.TWOS) {
      return lying(pose, share);
    }
    List<Extremity> legs = Extremity.legs(pose);
    boolean folds =
        (top != null || cause == Cause.STEP)
            && set == JointSet.TWOS
            && !legs.isEmpty()
            && legs.stream().allMatch(leg -> leg.lower() != null);
    return resting(
        folds ? seated(pose, legs, share) : crouched(pose, legs, share, upper), share * upper);
  }

  /**
   * Takes the hips and legs away from the move in play. A rock of the whole body becomes one of the
   * chest.
   */
  private static Pose stilled(Pose pose, double share) {
    List<String> names = pose.body().channels().names();
    return pose.plus("torso", share * pose.channel(Channels.ROT))
        .changed(
            values -> {
              for (int i = 0; i < values.length; i++) {
                if (i <= Channels.ROT || isLeg(names.get(i))) {
                  values[i] *= 1 - share * (i == Channels.SX || i == Channels.SY ? 0.75 : 1);
                }
              }
            });
  }

  private static boolean isLeg(String name) {
    return !name.startsWith("front")
        && (name.endsWith(" leg") || name.endsWith(" shin") || name.endsWith(" foot"));
  }

  /** On the ground the legs are stretched out, since a skirt cannot cover raised knees. */
  private Pose seated(Pose standing, List<Extremity> legs, double share) {
    Point2D seat =
        top != null ? top : new Point2D.Double(standing.placement().x(), standing.placement().y());
    double swing = Math.sin(Math.PI * share);
    Pose pose =
        stilled(standing, share)
            .plus("torso", -BALANCE * swing)
            .plus("head", 0.5 * BALANCE * swing);
    Pose rest = Pose.atRest(pose.body(), pose.view(), pose.placement());
    Point2D hips = pose.posed().anchor(Anchor.SEAT);
    double across = seat.getX() - hips.getX();
    double down = seat.getY() - hips.getY();
    pose = pose.shifted(share * across, share * down - hop(down, swing));
    for (Extremity leg : legs) {
      double thigh = leg.upperLength(pose);
      double floor = leg.tip(rest).getY();
      Point2D from = leg.tip(standing);
      Point2D hip = leg.root(pose);
      double x =
          hip.getX()
              + (1 - share) * across
              + pose.forward() * (top == null ? 0.97 * leg.length(pose) : thigh);
      double y =
          Math.min(floor, hip.getY() + (1 - share) * down + 0.98 * (leg.length(pose) - thigh));
      Point2D foot =
          new Point2D.Double(
              from.getX() + (top == null ? share * share : share) * (x - from.getX()),
              Math.min(floor, from.getY() + share * (y - from.getY())));
      pose =
          leg.pitched(
              leg.reach(pose, foot, -1),
              (1 - share) * leg.pitch(standing) + (top == null ? 55 * share * share * share : 0));
    }
    return pose;
  }

  /** One whose hips are below the seat jumps up to it. */
  private static double hop(double down, double swing) {
    return Boxes.clamp(30 - down, 0, 70) * swing;
  }

  private Pose crouched(Pose standing, List<Extremity> legs, double share, double upper) {
    double[] held = take.poseAt(take.intro());
    List<String> names = standing.body().channels().names();
    boolean fours = standing.body().set() == JointSet.FOURS;
    double swing = Math.sin(Math.PI * share);
    Pose pose =
        stilled(standing, share)
            .changed(
                values -> {
                  for (int i = 0; i < values.length; i++) {
                    values[i] +=
                        share
                            * held[i]
                            * (i <= Channels.ROT || isLeg(names.get(i)) ? 1 : fours ? upper : 0);
                  }
                })
            .plus("torso", fours ? 0 : -(legs.isEmpty() ? 0.3 : 1) * BALANCE * swing);
    Pose rest = Pose.atRest(pose.body(), pose.view(), pose.placement());
    Pose bent = pose;
    double sunk =
        legs.stream()
            .mapToDouble(leg -> leg.tip(bent).getY() - leg.tip(rest).getY())
            .max()
            .orElse(0);
    // Angles that blend evenly do not keep a foot on the floor by themselves.
    pose = pose.shifted(0, -(sunk > 0 ? sunk : Math.min(1, 2 * swing) * sunk));
    // A picture of a standing figure has its seat above its base.
    double legroom =
        standing.body().set() == JointSet.LEGLESS
            ? Math.max(0, rest.placement().y() - rest.posed().anchor(Anchor.SEAT).getY())
            : 0;
    double up = top == null ? 0 : top.getY() - pose.placement().y();
    up += Math.min(legroom, Math.max(0, -up));
    return top == null
        ? pose
        : pose.shifted(share * (top.getX() - pose.placement().x()), share * up - hop(up, swing));
  }

  private Pose lying(Pose standing, double share) {
    double swing = Math.sin(Math.PI * share);
    double flat = SmoothStep.at((share - 0.2) / 0.8);
    double height = standing.placement().height();
    Point2D bed =
        top != null ? top : new Point2D.Double(standing.placement().x(), standing.placement().y());
    Pose pose =
        stilled(standing, share)
            .plus("rot", 88 * flat)
            .plus("torso", -BALANCE * swing - 7 * flat)
            .plus("head", -6 * flat)
            .plus("tail", -92 * flat)
            .plus("right arm", 4 * flat)
            .plus("right forearm", 60 * flat);
    for (Extremity leg : Extremity.legs(pose)) {
      pose =
          pose.plus(leg.upper(), 55 * swing + (leg.upper().startsWith("left") ? 22 : 6) * flat)
              .plus(
                  Objects.requireNonNullElse(leg.lower(), leg.end()),
                  -75 * swing - (leg.upper().startsWith("left") ? 42 : 10) * flat);
    }
    Point2D from = standing.posed().anchor(Anchor.SEAT);
    Point2D hips = pose.posed().anchor(Anchor.SEAT);
    // The middle of the body goes to the middle of the bed.
    double x =
        bed.getX() + pose.forward() * (height / 2 - (standing.placement().y() - from.getY()));
    double down = SmoothStep.at(share / 0.7);
    pose =
        pose.shifted(
            from.getX() + share * (x - from.getX()) - hips.getX(),
            from.getY() + down * (bed.getY() - 0.07 * height - from.getY()) - hips.getY());
    // A large head props the chest up, as a pillow would.
    Rectangle2D head = pose.posed().face();
    double sunk = Math.max(0, head.getMaxY() - 0.12 * head.getHeight() - bed.getY());
    double span =
        Math.max(1, Math.abs(head.getCenterX() - pose.posed().anchor(Anchor.SEAT).getX()));
    pose = pose.plus("torso", -flat * Math.min(22, Math.toDegrees(Math.atan(sunk / span))));
    double floor = standing.placement().y();
    Pose lain = pose;
    return pose.shifted(
        0,
        Math.min(
                0,
                floor
                    - 0.04 * height
                    - Extremity.legs(pose).stream()
                        .mapToDouble(leg -> leg.tip(lain).getY())
                        .max()
                        .orElse(0))
            * swing);
  }

  /**
   * Lays on the lap or the desk each arm that no move is using. A body with an arm on each side has
   * no lap.
   */
  private Pose resting(Pose seated, double share) {
    Pose pose = seated;
    for (Anchor grip : List.of(Anchor.OTHER_GRIP, Anchor.GRIP)) {
      Optional<Extremity> arm = Extremity.arm(pose, grip);
      if (arm.isPresent() && !Arms.isFrontal(seated)) {
        double free = 1 - SmoothStep.at(arm.get().effort(pose) / 60);
        pose = pose.toward(Arms.place(pose, grip, lap(pose, arm.get()), -20), share * free);
      }
    }
    return pose;
  }

  private Point2D lap(Pose pose, Extremity arm) {
    Point2D shoulder = arm.root(pose);
    double length = arm.length(pose);
    if (desk != null && desk.getY() - shoulder.getY() > 0.15 * length) {
      double down = Math.min(0.8 * length, desk.getY() - 0.08 * length - shoulder.getY());
      return new Point2D.Double(
          shoulder.getX() + pose.forward() * 0.86 * Math.sqrt(length * length - down * down),
          shoulder.getY() + down);
    }
    boolean knees = top == null && cause != Cause.STEP;
    return new Point2D.Double(
        shoulder.getX() + pose.forward() * (knees ? 0.7 : 0.52) * length,
        shoulder.getY() + (knees ? 0.52 : 0.72) * length);
  }
}

package dev.toonreel.stage.acting;

import dev.toonreel.puppet.pose.Arms;
import dev.toonreel.puppet.pose.Extremity;
import dev.toonreel.puppet.pose.Keyed;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Hand;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.story.world.Prop;
import dev.toonreel.time.Ramp;
import dev.toonreel.time.Track;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one hand, or a mouth, is doing with props and people. It is written during the rehearsal,
 * and then only read.
 */
public final class Grasp implements Solver {
  /** From the hand up to the chin, as a share of the height. */
  private static final double TALL = 0.27;

  private final Anchor grip;
  private final Keyed poses = new Keyed();
  private final Track<Ramp> busy = new Track<>(Ramp.steady(0));
  private final Track<Ramp> tilt = new Track<>(Ramp.steady(0));

  /** Known only once the rehearsal has shown when the actor turns. */
  private @Nullable Turning turning;

  private boolean working;
  private int keys;

  Grasp(Anchor grip) {
    this.grip = grip;
  }

  public Anchor grip() {
    return grip;
  }

  /** Goes into a pose, and turns what it holds by some degrees. */
  public void key(double time, double seconds, Solver pose, double degrees) {
    poses.key(time, seconds, pose);
    keys++;
    working = true;
    busy.set(time, busy.at(time).then(time, seconds, 1));
    tilt.set(time, tilt.at(time).then(time, seconds, degrees));
  }

  /** Goes back to carrying a prop; {@code height} is the actor's. */
  public void carry(double time, double seconds, Prop prop, double height) {
    // What reaches up to the face is held further out, and leans away from it.
    boolean tall = -prop.heldBy(new AffineTransform()).bounds().getMinY() > TALL * height;
    key(time, seconds, (pose, now) -> carrying(pose, now, tall ? 0.5 : 0.28), tall ? -13 : 0);
    working = false;
  }

  /** Gives the arm back to moves and gestures. */
  public void free(double time, double seconds) {
    key(time, seconds, Solver.NONE, 0);
    working = false;
    busy.set(time, busy.at(time).then(time, seconds, 0));
  }

  /** Tells whether it is in the middle of something, during the rehearsal. */
  public boolean isWorking() {
    return working;
  }

  /** Counts the poses that it has gone into, during the rehearsal. */
  public int keys() {
    return keys;
  }

  void turnWith(Turning body) {
    turning = body;
  }

  /**
   * The place is the same on both sides of a change of view, and comes in to the body as it flips;
   * so the prop never jumps.
   */
  private Pose carrying(Pose pose, double time, double ahead) {
    Optional<Extremity> arm = Extremity.arm(pose, grip);
    if (arm.isEmpty()) {
      return pose;
    }
    Point2D chest = Arms.chest(pose);
    double length = arm.get().length(pose);
    Turning body = Objects.requireNonNull(turning);
    double share = body.outAt(time);
    double x = pose.placement().x();
    x += share * (chest.getX() - x + pose.forward() * length * ahead);
    double level = Math.min(chest.getY() + 0.56 * length, pose.placement().y() - 0.7 * length);
    double shoulder = arm.get().root(pose).getX();
    double outward = pose.forward() * Arms.outward(pose, grip) * 0.5 * length;
    boolean wide = Arms.isWide(pose.body());
    Pose held =
        Arms.place(pose, grip, new Point2D.Double(wide ? shoulder + share * outward : x, level), 0);
    if (pose.view() == View.FRONT && !wide) {
      // Straight at the viewer the forearm cannot be drawn, so it swings out to the side.
      held =
          held.toward(
              Arms.place(pose, grip, new Point2D.Double(shoulder + outward, level), 0),
              body.settledAt(time));
    }
    return Arms.shaped(held, grip, Hand.GRIP);
  }

  boolean busyAt(double time) {
    return busy.at(time).to() > 0;
  }

  double busyShare(double time) {
    return busy.at(time).at(time);
  }

  double tiltAt(double time) {
    return tilt.at(time).at(time);
  }

  @Override
  public Pose solve(Pose pose, double time) {
    return poses.solve(pose, time);
  }
}

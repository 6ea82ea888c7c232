package dev.toonreel.stage.acting;

import dev.toonreel.library.acting.Handbook;
import dev.toonreel.puppet.motion.Motion;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Channels;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Hair, ears, tails and skirts, which lag and settle. Each swings by how a damped spring would have
 * trailed the body over the last half second, so it needs no frame but its own. One pass, on one
 * thread.
 */
final class Springs implements Solver {
  private static final int TAPS = 6;
  private static final double EVERY = 0.075;
  private static final double PERIOD = 0.42;
  private static final double DECAY = 0.2;
  private static final double WIDEST = 32;

  private final ActorTracks actor;
  private final Map<String, Handbook.Spring> springs =
      new LinkedHashMap<>(Handbook.shipped().springs());

  /** Each runs behind the one before it, so that none ever has to go back. */
  private final List<Motion.Playhead> past;

  private final double[] weights = new double[TAPS];

  Springs(ActorTracks actor, Motion motion) {
    this.actor = actor;
    springs.keySet().retainAll(actor.actor().body().channels().names());
    past = Stream.generate(motion::play).limit(springs.isEmpty() ? 0 : TAPS + 1).toList();
    Arrays.setAll(
        weights,
        tap ->
            Math.exp(-(tap + 1) * EVERY / DECAY)
                * Math.sin(2 * Math.PI * (tap + 1) * EVERY / PERIOD));
    double sum = Arrays.stream(weights).sum();
    Arrays.setAll(weights, tap -> weights[tap] / sum);
  }

  @Override
  public Pose solve(Pose pose, double time) {
    if (springs.isEmpty()) {
      return pose;
    }
    Point2D now = head(0, time, pose);
    double across = 0;
    double down = 0;
    for (int tap = 1; tap <= TAPS; tap++) {
      Point2D then = head(tap, time, pose);
      across += weights[tap - 1] * (then.getX() - now.getX());
      down += weights[tap - 1] * (then.getY() - now.getY());
    }
    Channels channels = pose.body().channels();
    double lean = pose.channel(channels.indexOf("torso")) + pose.channel(channels.indexOf("head"));
    Pose swung = pose;
    for (Map.Entry<String, Handbook.Spring> joint : springs.entrySet()) {
      Handbook.Spring spring = joint.getValue();
      double swing =
          (spring.across() * across * pose.forward() + spring.down() * down) / pose.scale();
      swung =
          swung.plus(joint.getKey(), WIDEST * Math.tanh(swing / WIDEST) - spring.hangs() * lean);
    }
    return swung;
  }

  /** Returns roughly where the head was so many taps ago, had it faced as it does now. */
  private Point2D head(int tap, double time, Pose now) {
    double then = Math.max(0, time - tap * EVERY);
    Pose pose = past.get(tap).at(then).pose();
    Position feet = actor.positionSeenFrom(time, then);
    Channels channels = pose.body().channels();
    double ahead =
        pose.channel(Channels.DX)
            - 7 * pose.channel(Channels.ROT)
            - 3 * pose.channel(channels.indexOf("torso"))
            - pose.channel(channels.indexOf("head"));
    return new Point2D.Double(
        feet.x() + now.scale() * (now.forward() * ahead + 24 * actor.turnAt(then)),
        feet.y() + now.scale() * pose.channel(Channels.DY));
  }
}

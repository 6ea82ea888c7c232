package dev.toonreel.gait;

import dev.toonreel.body.Body;
import dev.toonreel.body.Posed;
import java.util.Arrays;
import java.util.List;

/**
 * The small steps of a start or a stop. A plain blend of angles would drag the feet that have to
 * change places, and push others through the ground.
 */
public final class Shuffle {
  /** A foot rises by this share of the way that it has to go, up to the share of its leg below. */
  private static final double RISE = 0.3;

  private static final double HIGHEST = 0.1;

  /** Degrees over which the help fades out for a knee that is bent the other way. */
  private static final double WRONG_WAY = 10;

  private final Body body;
  private final List<Footfall> feet;
  private final double[] heights;

  Shuffle(Body body, List<Footfall> feet, double[] from, double[] to) {
    this.body = body;
    this.feet = feet;
    Posed before = Legs.pose(body, from);
    Posed after = Legs.pose(body, to);
    this.heights = new double[feet.size()];
    for (int i = 0; i < heights.length; i++) {
      Leg leg = feet.get(i).leg();
      double way = Math.abs(leg.footIn(to, after).x() - leg.footIn(from, before).x());
      heights[i] = Math.min(RISE * way, HIGHEST * leg.length());
    }
  }

  /** Lifts the feet of a blended pose, in place; {@code progress} goes from 0 to 1. */
  public void lift(double[] pose, double progress) {
    Posed posed = Legs.pose(body, pose);
    for (int i = 0; i < heights.length; i++) {
      Leg leg = feet.get(i).leg();
      double bend = feet.get(i).bend();
      double wanted = heights[i] * Math.sin(Math.PI * progress) + leg.depthIn(pose, posed);
      double share = Curves.arch(progress) * Curves.smooth(1 + bend * leg.bendIn(pose) / WRONG_WAY);
      if (leg.knee() != null && wanted > 0) {
        // Only the difference is added, so that a lift of nothing changes nothing.
        Foot foot = leg.footIn(pose, posed);
        double[] low = pose.clone();
        double[] high = pose.clone();
        leg.place(foot, bend, low, posed);
        leg.place(foot.raised(share * wanted), bend, high, posed);
        Arrays.setAll(pose, channel -> pose[channel] + high[channel] - low[channel]);
      }
    }
  }
}

package dev.toonreel.puppet.gait;

import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.time.SmoothStep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The small steps of a start, a stop or a change of pace. A plain blend of angles would drag some
 * feet along the ground and push others through it, so this blends where the feet are.
 */
public final class Shuffle {
  /** A foot rises by this share of the way that it has to go, up to the share of its leg below. */
  private static final double RISE = 0.5;

  private static final double HIGHEST = 0.1;
  private static final double LAG = 0.2;

  /** The feet are in step within this share of a stride, before the next one comes down. */
  private static final double WITHIN = 0.18;

  /**
   * One foot's part in it.
   *
   * @param grip from 1 for a foot that starts on the ground to 0 for one well above it
   * @param height of the step that it makes
   */
  private record Step(Footfall footfall, Foot from, double grip, double height) {}

  private final Body body;
  private final double distance;
  private final List<Step> steps = new ArrayList<>();
  private final double[] startQuirks;

  Shuffle(Body body, List<Footfall> feet, double stride, double[] from, double[] to) {
    this.distance = WITHIN * stride;
    this.body = body;
    Posed before = Legs.pose(body, from);
    Posed after = Legs.pose(body, to);
    for (Footfall foot : feet) {
      Leg leg = foot.leg();
      if (leg.knee() != null) {
        Foot start = leg.footIn(from, before);
        double highest = HIGHEST * leg.length();
        double way = Math.abs(leg.footIn(to, after).x() - start.x());
        steps.add(
            new Step(
                foot,
                start,
                1 - SmoothStep.at(start.lift() / highest),
                Math.min(RISE * way, highest)));
      }
    }
    this.startQuirks = quirks(from, before);
  }

  /**
   * Replaces the legs of a blended pose, in place.
   *
   * @param goal the pose that is being blended to, as it is now
   * @param progress from 0 to 1
   * @param travelled since the blend began, in pixels of a body 540 tall
   */
  public void step(double[] pose, double[] goal, double progress, double travelled) {
    Posed posed = Legs.pose(body, pose);
    Posed aimed = Legs.pose(body, goal);
    double done = Math.max(progress, travelled / distance);
    double share = SmoothStep.at(done);
    double arch = Curves.arch(done);
    for (Step step : steps) {
      Leg leg = step.footfall().leg();
      Foot from = step.from();
      Foot print =
          new Foot(
              from.x() - step.grip() * Math.min(travelled, leg.length()),
              from.lift(),
              from.pitch());
      Foot aim = leg.footIn(goal, aimed);
      Foot blended = print.toward(aim, share);
      // Up first, then along.
      double along = SmoothStep.at((done - LAG) / (1 - LAG));
      Foot foot = new Foot(print.toward(aim, along).x(), blended.lift(), blended.pitch());
      foot = foot.raised(arch * Math.max(0, step.height() * arch - foot.lift()));
      foot = foot.raised(arch * Math.max(0, leg.shortfall(foot, posed)));
      leg.place(foot, step.footfall().bend(), pose, posed);
      leg.place(
          foot.raised(arch * Math.max(0, leg.depthIn(pose, posed))),
          step.footfall().bend(),
          pose,
          posed);
    }
    double[] endQuirks = quirks(goal, aimed);
    Arrays.setAll(pose, i -> pose[i] + (1 - share) * startQuirks[i] + share * endQuirks[i]);
  }

  /**
   * Returns what placing the feet would lose of a pose: a locked knee, or one bent the other way.
   */
  private double[] quirks(double[] pose, Posed posed) {
    double[] placed = pose.clone();
    for (Step step : steps) {
      Leg leg = step.footfall().leg();
      leg.place(leg.footIn(pose, posed), step.footfall().bend(), placed, posed);
    }
    return IntStream.range(0, pose.length).mapToDouble(i -> pose[i] - placed[i]).toArray();
  }
}

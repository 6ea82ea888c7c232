package dev.toonreel.puppet.rig;

import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** One view of a body, ready to be posed. It is immutable. */
public final class Rig {
  /**
   * How much of the bend of an elbow or knee goes to a limb in one piece, so that a wave is still a
   * wave and a sitter's leg points where its foot should be.
   */
  private static final double ELBOW_SHARE = 0.7;

  private static final double KNEE_SHARE = 0.5;

  private final Skeleton skeleton;
  private final Channels channels;
  private final Looks looks;
  private final AffineTransform standard;

  /** The steps with the far forearm over the body and the head. */
  private final List<PaintStep> crossed;

  /** Where each joint's transform is kept in a pose; the whole body's comes first. */
  private final Map<String, Integer> places = new HashMap<>();

  private final int[] parents;
  private final int[] drivers;

  /** For a limb in one piece, the channel of the forearm or shin that it lacks; else -1. */
  private final int[] bends;

  private final Point2D[] pivots;

  /**
   * What a view paints.
   *
   * @param drawn the steps in the file's own colours
   * @param features the switchable elements that this view has
   */
  record Looks(List<PaintStep> drawn, List<PaintStep> steps, Faces faces, Set<String> features) {}

  Rig(Skeleton skeleton, Channels channels, Looks looks) {
    this.skeleton = skeleton;
    this.channels = channels;
    this.looks = looks;
    this.standard = skeleton.standard();
    this.crossed =
        skeleton.view() == View.THREE_QUARTER ? PaintStep.crossed(looks.steps()) : looks.steps();
    this.parents = new int[skeleton.bones().size()];
    this.drivers = new int[parents.length];
    this.bends = new int[parents.length];
    this.pivots = skeleton.bones().stream().map(Skeleton.Bone::pivot).toArray(Point2D[]::new);
    for (int i = 0; i < parents.length; i++) {
      Skeleton.Bone bone = skeleton.bones().get(i);
      places.put(bone.name(), i + 1);
      parents[i] = placeOf(bone.parent());
      drivers[i] = channels.indexOf(bone.name());
      String lower = JointNames.below(bone.name());
      bends[i] =
          bone.marked() || skeleton.bones().stream().anyMatch(other -> other.name().equals(lower))
              ? -1
              : channels.names().indexOf(lower);
    }
  }

  /** Returns the joints of this view, each after its parent. */
  public List<Joint> joints() {
    return skeleton.bones().stream()
        .map(
            bone ->
                new Joint(
                    bone.name(),
                    bone.parent().equals(BodyPack.WHOLE_BODY) ? null : bone.parent(),
                    standard.transform(bone.pivot(), null)))
        .toList();
  }

  /**
   * Poses the view.
   *
   * @param values one for each of the body's {@link Channels}; the array is not kept
   */
  public Posed pose(double[] values, Placement placement) {
    double scale = placement.height() / Body.STANDARD_HEIGHT;
    AffineTransform whole = AffineTransform.getTranslateInstance(placement.x(), placement.y());
    whole.scale(placement.mirrored() ? -scale : scale, scale);
    whole.translate(values[Channels.DX], values[Channels.DY]);
    whole.rotate(clockwise(values[Channels.ROT]));
    whole.scale(1 + values[Channels.SX], 1 + values[Channels.SY]);
    whole.concatenate(standard);

    AffineTransform[] transforms = new AffineTransform[parents.length + 1];
    transforms[0] = whole;
    for (int i = 0; i < parents.length; i++) {
      double angle =
          values[drivers[i]] + (bends[i] < 0 ? 0 : bendShare(i, values) * values[bends[i]]);
      transforms[i + 1] = new AffineTransform(transforms[parents[i]]);
      transforms[i + 1].rotate(clockwise(angle), pivots[i].getX(), pivots[i].getY());
    }
    return new Posed(this, transforms);
  }

  private double bendShare(int bone, double[] values) {
    return skeleton.bones().get(bone).name().endsWith("arm")
        ? ELBOW_SHARE
        : KNEE_SHARE * seated(values[drivers[bone]]);
  }

  /**
   * Returns from 0 to 1 how far a thigh is raised past any stride, whose angles must stay exact.
   */
  private static double seated(double thigh) {
    return Math.max(0, Math.min(1, (thigh - 65) / 30));
  }

  /** Channels turn counter-clockwise on screen; with y down, Java2D turns the other way. */
  private static double clockwise(double degrees) {
    return -Math.toRadians(degrees);
  }

  int placeOf(String joint) {
    return places.getOrDefault(joint, 0);
  }

  Skeleton skeleton() {
    return skeleton;
  }

  Channels channels() {
    return channels;
  }

  List<PaintStep> crossed() {
    return crossed;
  }

  Looks looks() {
    return looks;
  }

  Rig recolored(UnaryOperator<Color> exchange) {
    List<PaintStep> steps = PaintStep.recolored(looks.drawn(), exchange);
    return new Rig(
        skeleton, channels, new Looks(looks.drawn(), steps, looks.faces(), looks.features()));
  }

  BodyReport.ViewReport describe() {
    return new BodyReport.ViewReport(
        skeleton.view().id(),
        skeleton.feet().getX(),
        skeleton.feet().getY(),
        skeleton.height(),
        skeleton.bones().stream()
            .map(
                bone ->
                    new BodyReport.JointReport(
                        bone.name(),
                        bone.parent(),
                        bone.pivot().getX(),
                        bone.pivot().getY(),
                        bone.marked()))
            .toList(),
        skeleton.assumed());
  }
}

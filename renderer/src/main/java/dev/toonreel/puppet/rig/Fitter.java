package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.puppet.cutout.Guesswork;
import dev.toonreel.source.Diagnostics;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Completes a view's parts by guesswork: their parents, pivots, rest pose and speech. */
final class Fitter {
  /** How much taller a head or a whole picture gets at the widest mouth. */
  private static final double HEAD_STRETCH = 0.05;

  private static final double PICTURE_STRETCH = 0.075;
  private static final String HEAD = "head";
  private static final String TORSO = "torso";

  private final ViewParts parts;
  private final Guesswork guesswork;
  private final List<String> joints;

  Fitter(ViewParts parts, Guesswork guesswork) {
    this.parts = parts;
    this.guesswork = guesswork;
    this.joints = List.copyOf(parts.parts().keySet());
  }

  /** Tells whether a view lacks what the rules ask for, given what reading it by them gave. */
  static boolean isNeeded(Artwork art, ViewParts parts, Diagnostics warnings) {
    Set<String> joints = parts.parts().keySet();
    return joints.stream().anyMatch(joint -> parts.pivot(joint).isEmpty())
        || ((!warnings.list().isEmpty() || List.of(HEAD).containsAll(joints))
            && Guesswork.namesLimbs(art));
  }

  Fitter fit() {
    joints.stream()
        .filter(Channels.STANDARD_JOINTS::contains)
        .forEach(
            joint ->
                parts.hang(joint, Guesswork.parent(joint, joints).orElse(BodyPack.WHOLE_BODY)));
    // The torso comes last, as it turns at the hips.
    joints.stream()
        .filter(joint -> parts.pivot(joint).isEmpty())
        .sorted(Comparator.comparing(TORSO::equals))
        .forEach(joint -> parts.guessPivot(joint, pivot(joint)));
    fitArm("right ", Anchor.GRIP);
    fitArm("left ", Anchor.OTHER_GRIP);
    if (guesswork.isOnePicture() && parts.landmark("mouth").isEmpty()) {
      Silhouette whole = new Silhouette(art(joint -> true));
      Ellipse2D core = whole.core();
      parts.pin(
          Anchor.GRIP,
          HEAD,
          whole.rim(
              new Point2D.Double(core.getCenterX(), core.getCenterY()),
              guesswork.facesLeft() ? -1 : 1));
    }
    if (guesswork.facesLeft()) {
      double across = 2 * art(joint -> true).solidBounds().getCenterX();
      parts.shift(joint -> true, expression -> new AffineTransform(-1, 0, 0, 1, across, 0));
    }
    if (guesswork.isOnePicture()) {
      parts.holdInFront();
    }
    return this;
  }

  /** Makes the head, or the one picture, squash and stretch with the sounds of speech. */
  Fitter chatter() {
    String speaker = joints.contains(HEAD) ? HEAD : TORSO;
    double most = guesswork.isOnePicture() ? PICTURE_STRETCH : HEAD_STRETCH;
    parts
        .pivot(speaker)
        .ifPresent(
            base ->
                parts.shift(
                    joint -> joint.equals(speaker) || joint.endsWith(" ear"),
                    expression -> {
                      double stretch = 1 + most * openness(expression.mouth());
                      AffineTransform about =
                          AffineTransform.getTranslateInstance(base.getX(), base.getY());
                      about.scale(1 / Math.sqrt(stretch), stretch);
                      about.translate(-base.getX(), -base.getY());
                      return about;
                    }));
    return this;
  }

  /** Suggests a side view: the near arm comes before the body, and splayed feet point one way. */
  void turnSideways() {
    parts.raise(joint -> hangsFrom(joint, "right arm"), TORSO);
    if (!guesswork.facesLeft() && toe("left leg") < 0 && toe("right leg") > 0) {
      double across = 2 * parts.pivot("left leg").orElseThrow().getX();
      parts.shift(
          joint -> hangsFrom(joint, "left leg"),
          expression -> new AffineTransform(-1, 0, 0, 1, across, 0));
    }
  }

  /** Returns how far to the right of its hip a leg's middle is. */
  private double toe(String leg) {
    return parts
        .pivot(leg)
        .map(hip -> art(joint -> hangsFrom(joint, leg)).bounds().getCenterX() - hip.getX())
        .orElse(0.0);
  }

  private static double openness(@Nullable Mouth mouth) {
    return switch (mouth == null ? Mouth.X : mouth) {
      case A -> -0.4;
      case X -> 0;
      case B, F -> 0.3;
      case C, E -> 0.65;
      case D -> 1;
    };
  }

  private Point2D pivot(String joint) {
    if (guesswork.isOnePicture()) {
      Rectangle2D whole = art(each -> true).solidBounds();
      return new Point2D.Double(whole.getCenterX(), whole.getMaxY());
    }
    List<Point2D> hips =
        joints.stream()
            .filter(each -> each.endsWith(" leg"))
            .flatMap(each -> parts.pivot(each).stream())
            .toList();
    if (joint.equals(TORSO) && hips.size() > 1) {
      return Silhouette.mean(hips);
    }
    String parent = parentOf(joint);
    Drawing own = art(joint::equals);
    return Guesswork.pivot(
        joint,
        own.marks().isEmpty() ? art(each -> hangsFrom(each, joint)) : own,
        parent.equals(BodyPack.WHOLE_BODY) && !joint.equals(TORSO)
            ? art(
                each ->
                    each.equals(parent)
                        || each.equals(TORSO)
                        || (each.equals(HEAD) && !joints.contains(TORSO) && !joint.equals(HEAD)))
            : art(parent::equals));
  }

  private void fitArm(String side, Anchor grip) {
    List<String> arm =
        Stream.of("arm", "forearm", "hand")
            .map(part -> side + part)
            .filter(joints::contains)
            .toList();
    if (arm.isEmpty()) {
      return;
    }
    String upper = arm.get(0);
    String last = arm.get(arm.size() - 1);
    if (!last.endsWith("hand")) {
      // Reaching and pointing need a wrist, though nothing is drawn there.
      Point2D tip = Guesswork.tip(art(last::equals), parts.pivot(last).orElseThrow());
      parts.pin(grip, last, tip);
      parts.hang(side + "hand", last);
      parts.guessPivot(side + "hand", tip);
    }
    if (!upper.endsWith("hand")) {
      Predicate<String> whole = joint -> hangsFrom(joint, upper);
      guesswork
          .lowering(upper, art(whole), parts.pivot(upper).orElseThrow())
          .ifPresent(turn -> parts.shift(whole, expression -> turn));
    }
  }

  private String parentOf(String joint) {
    ViewParts.Part part = parts.parts().get(joint);
    return part == null ? BodyPack.WHOLE_BODY : part.parent();
  }

  private boolean hangsFrom(String joint, String upper) {
    return Stream.iterate(joint, this::parentOf)
        .limit(parts.parts().size() + 1L)
        .anyMatch(upper::equals);
  }

  private Drawing art(Predicate<String> owners) {
    return new Drawing(
        PaintStep.arts(parts.steps())
            .filter(art -> owners.test(art.joint()))
            .flatMap(art -> art.drawing().marks().stream())
            .toList());
  }
}

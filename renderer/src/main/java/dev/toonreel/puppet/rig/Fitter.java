package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Silhouette;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Opacity;
import dev.toonreel.puppet.cutout.Guesswork;
import dev.toonreel.source.Diagnostics;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Completes a view's parts by guesswork: their parents, pivots, rest pose and speech. */
final class Fitter {
  /** How much taller a head or a whole picture gets at the widest mouth. */
  private static final double HEAD_STRETCH = 0.05;

  private static final double PICTURE_STRETCH = 0.075;

  /** A picture so many times as tall as wide is taken to stand on legs. */
  private static final double UPRIGHT = 1.7;

  private static final String HEAD = "head";
  private static final String TORSO = "torso";

  private final ViewParts parts;
  private final PartTree tree;
  private final Guesswork guesswork;
  private final boolean lone;
  private final List<String> joints;

  /** Only a lone drawing gains joints, as a pack says which it has. */
  Fitter(ViewParts parts, Guesswork guesswork, boolean lone) {
    this.lone = lone;
    this.parts = parts;
    this.tree = new PartTree(parts);
    this.guesswork = guesswork;
    this.joints = new ArrayList<>(parts.parts().keySet());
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
    if (lone) {
      List.copyOf(joints).forEach(this::bend);
      List.copyOf(joints).forEach(this::addAnkle);
    }
    fitArm("right ", Anchor.GRIP);
    fitArm("left ", Anchor.OTHER_GRIP);
    if (guesswork.isOnePicture() && parts.landmark("mouth").isEmpty()) {
      parts.pin(Anchor.GRIP, HEAD, flank());
    }
    if (guesswork.facesLeft()) {
      double across = 2 * tree.art(joint -> true).solidBounds().getCenterX();
      parts.shift(joint -> true, expression -> new AffineTransform(-1, 0, 0, 1, across, 0));
    }
    if (guesswork.isOnePicture()) {
      Rectangle2D box = tree.art(joint -> true).solidBounds();
      if (box.getHeight() > UPRIGHT * box.getWidth()) {
        parts.pin(
            Anchor.SEAT,
            HEAD,
            new Point2D.Double(box.getCenterX(), box.getMaxY() - 0.3 * box.getHeight()));
      }
    }
    // Only a hand that is drawn by itself can close over what it holds.
    boolean handless =
        lone
            && joints.contains("right arm")
            && !parts.isMarked("right arm")
            && !joints.contains("right hand");
    if (guesswork.isOnePicture() || handless) {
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
      Rectangle2D whole = tree.art(each -> true).solidBounds();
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
    String parent = tree.parentOf(joint);
    Drawing own = tree.art(joint::equals);
    return Guesswork.pivot(
        joint,
        own.marks().isEmpty() ? tree.art(each -> tree.hangsFrom(each, joint)) : own,
        parent.equals(BodyPack.WHOLE_BODY) && !joint.equals(TORSO)
            ? tree.art(
                each ->
                    each.equals(parent)
                        || each.equals(TORSO)
                        || (each.equals(HEAD) && !joints.contains(TORSO) && !joint.equals(HEAD)))
            : tree.art(parent::equals));
  }

  /** Returns the foremost point of a picture at about the height of a hand. */
  private Point2D flank() {
    Drawing whole = tree.art(joint -> true);
    Rectangle2D box = whole.solidBounds();
    double way = guesswork.facesLeft() ? -1 : 1;
    return new Silhouette(whole)
        .points().stream()
            .max(
                Comparator.comparingDouble(
                    point ->
                        way * point.getX()
                            - 2 * Math.abs(point.getY() - box.getY() - 0.58 * box.getHeight())))
            .orElse(new Point2D.Double(box.getCenterX(), box.getCenterY()));
  }

  private void bend(String limb) {
    String lower = JointNames.below(limb);
    if (joints.contains(lower) || parts.isMarked(limb)) {
      return;
    }
    boolean ended = joints.stream().anyMatch(joint -> tree.parentOf(joint).equals(limb));
    guesswork
        .bend(limb, tree.art(limb::equals), parts.pivot(limb).orElseThrow(), ended ? 0.5 : 0.45)
        .ifPresent(
            bend -> {
              parts.bend(limb, bend);
              joints.add(lower);
              if (limb.equals("right arm")) {
                parts.raise(joint -> tree.hangsFrom(joint, lower), HEAD);
              }
            });
  }

  /** Sitting and stepping need an ankle, though nothing is drawn below it. */
  private void addAnkle(String shin) {
    String foot = shin.replace(" shin", " foot");
    if (!joints.contains(foot) && !parts.isMarked(shin)) {
      Point2D knee = parts.pivot(shin).orElseThrow();
      parts.hang(foot, shin);
      parts.guessPivot(
          foot,
          new Point2D.Double(
              knee.getX(),
              tree.art(shin::equals).solidBounds().getMaxY()
                  - 0.1 * tree.art(shin::equals).solidBounds().getHeight()));
    }
  }

  /** Brings a guessed forearm into line with its arm, and returns the whole arm as it then lies. */
  private Drawing straightened(String upper, String forearm) {
    Predicate<String> lower = joint -> tree.hangsFrom(joint, forearm);
    Optional<AffineTransform> turn =
        lone && tree.parentOf(forearm).equals(upper) && !parts.isMarked(forearm)
            ? guesswork.straightening(
                upper,
                tree.art(lower),
                parts.pivot(upper).orElseThrow(),
                parts.pivot(forearm).orElseThrow())
            : Optional.empty();
    if (turn.isEmpty()) {
      return tree.art(joint -> tree.hangsFrom(joint, upper));
    }
    List<Placed> halves =
        List.of(
            new Placed(tree.art(upper::equals), new AffineTransform()),
            new Placed(tree.art(lower), turn.get()));
    parts.shift(lower, expression -> turn.get());
    return new Drawing(List.of(new Composite(halves, new Opacity(1))));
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
      Point2D tip = Guesswork.tip(tree.art(last::equals), parts.pivot(last).orElseThrow());
      parts.pin(grip, last, tip);
      parts.hang(side + "hand", last);
      parts.guessPivot(side + "hand", tip);
    }
    String forearm = side + "forearm";
    Drawing straight = straightened(upper, forearm);
    if (lone
        && joints.contains(forearm)
        && !parts.isMarked(forearm)
        && !new Silhouette(tree.art(TORSO::equals)).contains(parts.pivot(forearm).orElseThrow())) {
      // Hands that are folded would vanish behind the body. A far arm is meant to.
      parts.raise(joint -> tree.hangsFrom(joint, forearm), TORSO);
    }
    if (lone && last.equals("right hand") && !parts.isMarked(last)) {
      // A cup goes before the face that drinks from it.
      parts.raise(last::equals, HEAD);
    }
    if (!upper.endsWith("hand")) {
      Predicate<String> whole = joint -> tree.hangsFrom(joint, upper);
      guesswork
          .lowering(upper, straight, parts.pivot(upper).orElseThrow(), tree.art(TORSO::equals))
          .ifPresent(turn -> parts.shift(whole, expression -> turn));
    }
  }
}

package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Silhouette;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.Stream;

/** Makes turned views of a character that was drawn in one. */
final class TurnedView {
  /** How far shoulders and hips move towards the middle in a side view. */
  private static final double TURNED = 0.55;

  private final ViewParts parts;
  private final PartTree tree;
  private final boolean facesLeft;

  TurnedView(ViewParts parts, boolean facesLeft) {
    this.parts = parts;
    this.tree = new PartTree(parts);
    this.facesLeft = facesLeft;
  }

  /** Tells whether it is drawn from the side already, with one shoulder before the other. */
  boolean isProfile() {
    List<Point2D> shoulders =
        Stream.of("left arm", "right arm").flatMap(arm -> parts.pivot(arm).stream()).toList();
    return shoulders.size() < 2
        || shoulders.get(0).distance(shoulders.get(1))
            < 0.3 * tree.art("torso"::equals).solidBounds().getWidth();
  }

  /**
   * Suggests a turned view: the near arm comes before the body, and splayed feet point one way.
   * From the side, the limbs close up too.
   */
  void turn(View view) {
    Stream.of("torso", "head")
        .forEach(over -> parts.raise(joint -> tree.hangsFrom(joint, "right arm"), over));
    if (!facesLeft && toe("left leg") < 0 && toe("right leg") > 0) {
      double across = 2 * parts.pivot("left leg").orElseThrow().getX();
      parts.shift(
          joint -> tree.hangsFrom(joint, "left leg"),
          expression -> new AffineTransform(-1, 0, 0, 1, across, 0));
    }
    if (view != View.SIDE) {
      return;
    }
    if (tree.has("left forearm") && !parts.isMarked("left arm")) {
      parts.sink(joint -> tree.hangsFrom(joint, "left arm"));
    }
    closeUp("arm", "forearm");
    closeUp("leg", "shin");
  }

  /** Brings a pair of limbs towards the middle, and lets them hang straight. */
  private void closeUp(String limb, String lower) {
    List<Point2D> roots =
        Stream.of("left ", "right ").flatMap(side -> parts.pivot(side + limb).stream()).toList();
    for (String side : List.of("left ", "right ")) {
      if (roots.size() == 2 && tree.has(side + lower) && !parts.isMarked(side + limb)) {
        Point2D root = parts.pivot(side + limb).orElseThrow();
        Point2D bend = parts.pivot(side + lower).orElseThrow();
        AffineTransform move =
            AffineTransform.getTranslateInstance(
                TURNED * (Silhouette.mean(roots).getX() - root.getX()), 0);
        move.rotate(bend.getY() - root.getY(), bend.getX() - root.getX(), root.getX(), root.getY());
        parts.shift(joint -> tree.hangsFrom(joint, side + limb), expression -> move);
      }
    }
  }

  /** Returns how far to the right of its hip a leg's middle is. */
  private double toe(String leg) {
    return parts
        .pivot(leg)
        .map(
            hip -> tree.art(joint -> tree.hangsFrom(joint, leg)).bounds().getCenterX() - hip.getX())
        .orElse(0.0);
  }
}

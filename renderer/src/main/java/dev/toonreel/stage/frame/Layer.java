package dev.toonreel.stage.frame;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/**
 * Things that lie at one depth: its shadows, then its pieces.
 *
 * @param depth in stage pixels behind the ground line
 * @param view from the stage to a picture as large as the stage; callers must not change it
 */
public record Layer(
    Kind kind, double depth, AffineTransform view, List<Shadow> shadows, List<Placed> pieces) {
  /** Behind any actor or prop. */
  public static final double BACKDROP = 1000;

  /** On the floor: over the backdrop, and under all that stands on it. */
  public static final double FLOOR = BACKDROP - 1;

  /** About the longest side of a stage. */
  private static final double STAGE_REACH = 4000;

  /** What a layer holds. */
  public enum Kind {
    /** Scenery that does not change, and so is worth keeping as pixels. */
    STILL,
    /** Whatever else is not an actor. */
    MOVING,
    ACTOR
  }

  public Layer(Kind kind, double depth, AffineTransform view, List<Placed> pieces) {
    this(kind, depth, view, List.of(), pieces);
  }

  public static Layer ofShadow(Shadow shadow, AffineTransform view) {
    return new Layer(Kind.MOVING, FLOOR, view, List.of(shadow), List.of());
  }

  public boolean still() {
    return kind == Kind.STILL;
  }

  /** Returns a box around all that it paints, in the picture. */
  public Rectangle2D bounds() {
    return Boxes.around(
        Boxes.union(
            List.of(Boxes.union(shadows, Shadow::within), Boxes.union(pieces, Placed::bounds)),
            box -> box),
        view);
  }

  /** Returns it rounded, with its animated pictures as they are at a time of the film. */
  Layer at(double time) {
    List<Shadow> cast = new ArrayList<>(shadows);
    cast.replaceAll(Shadow::rounded);
    List<Placed> shown = new ArrayList<>(pieces);
    shown.replaceAll(piece -> piece.at(time).rounded());
    return new Layer(
        kind, Transforms.rounded(depth), Transforms.rounded(view, STAGE_REACH), cast, shown);
  }
}

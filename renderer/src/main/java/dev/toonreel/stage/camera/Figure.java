package dev.toonreel.stage.camera;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.move.Footing;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.EmoteArt;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/**
 * All the room that an actor or a thing takes up over some time, in stage pixels. A thing's boxes
 * are all the same.
 *
 * @param head the face with its hair, its hat and any sign beside it
 * @param reach the head and the raised hands
 * @param faceSize the face's height at its smallest
 * @param gauge what a shot is sized by: the face, or less for a big head, lest a medium shot of it
 *     be a full one
 * @param turn the sum over the samples of how it is turned, from -1 to 1
 * @param joints the levels at which the picture's edge would seem to lop off a limb
 */
record Figure(
    boolean actor,
    Rectangle2D face,
    Rectangle2D head,
    Rectangle2D reach,
    Rectangle2D body,
    double faceSize,
    double gauge,
    double turn,
    int samples,
    List<Double> joints) {
  private static final List<String> JOINTS =
      List.of("head", "right leg", "right shin", "right foot");
  private static final List<Anchor> HANDS = List.of(Anchor.GRIP, Anchor.OTHER_GRIP);

  /** How far hair or a hat may rise, and hair spread, in faces. */
  private static final double TALLEST_HAT = 0.8;

  private static final double HAIR = 0.08;

  /** A grown-up is so many heads tall. */
  private static final double HEADS = 4;

  /** A head on its side is puzzling alone, so shots of one who lies are this much looser. */
  private static final double LYING = 1.5;

  /** How much of a subject is meant. */
  enum Extent {
    FACE,
    HANDS,
    BODY,
    /** All of a screen, large enough to read. */
    WRITING
  }

  static Figure of(Rectangle2D thing) {
    double size = Math.max(thing.getWidth(), thing.getHeight());
    return new Figure(false, thing, thing, thing, thing, size, size, 0, 1, List.of());
  }

  static Figure of(ActorState state, Size stage) {
    Posed posed = state.pose().posed();
    Rectangle2D face = posed.face();
    Rectangle2D body = posed.bounds();
    double size = face.getHeight();
    Rectangle2D head = Boxes.grown(face, HAIR * size);
    head.add(face.getCenterX(), Math.max(body.getMinY(), face.getMinY() - TALLEST_HAT * size));
    EmoteArt.of(state, stage).ifPresent(sign -> head.add(sign.bounds()));
    Rectangle2D reach = head.getBounds2D();
    for (Anchor anchor : HANDS) {
      Point2D hand = posed.anchor(anchor);
      if (hand.getY() < face.getMaxY() + size) {
        reach.add(Boxes.grown(new Rectangle2D.Double(hand.getX(), hand.getY(), 0, 0), 0.25 * size));
      }
    }
    return new Figure(
        true,
        face,
        head,
        reach,
        body.createUnion(head),
        size,
        Math.min(size, Math.sqrt(size * state.pose().placement().height() / HEADS))
            * (state.posture().filter(now -> now.kind() == Footing.LYING).isPresent() ? LYING : 1),
        state.turn(),
        1,
        JOINTS.stream().flatMap(joint -> posed.pivot(joint).stream()).map(Point2D::getY).toList());
  }

  Figure and(Figure later) {
    return new Figure(
        actor,
        face.createUnion(later.face),
        head.createUnion(later.head),
        reach.createUnion(later.reach),
        body.createUnion(later.body),
        Math.min(faceSize, later.faceSize),
        Math.min(gauge, later.gauge),
        turn + later.turn,
        samples + later.samples,
        joints);
  }

  Rectangle2D box(Extent extent) {
    return switch (extent) {
      case FACE -> face;
      case HANDS -> reach;
      case BODY, WRITING -> body;
    };
  }

  /** Returns the way that it mostly looks, from -1, which is left, to 1. */
  double looks() {
    return Boxes.clamp(2 * turn / samples, -1, 1);
  }

  /** Returns it without what lies off the stage, which no shot could show. */
  Figure within(Rectangle2D stage) {
    return new Figure(
        actor,
        Boxes.shared(face, stage),
        Boxes.shared(head, stage),
        reach,
        body,
        faceSize,
        gauge,
        turn,
        samples,
        joints);
  }
}

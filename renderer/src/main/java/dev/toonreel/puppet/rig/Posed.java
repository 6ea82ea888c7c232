package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A view of a body in one pose, on the stage. It is immutable. */
public final class Posed {
  /** A far forearm lies ahead of the body while it is within this many degrees of level. */
  private static final double AHEAD = 84;

  /** The degrees by which an elbow must bend for its hand to come round the body. */
  private static final double BENT = 35;

  private final Rig rig;

  /** From the SVG's units to the stage, for the whole body and each joint. */
  private final AffineTransform[] transforms;

  Posed(Rig rig, AffineTransform[] transforms) {
    this.rig = rig;
    this.transforms = transforms;
  }

  /** Returns where the pivot of each of this view's joints is, parents first. */
  public Map<String, Point2D> joints() {
    Map<String, Point2D> joints = new LinkedHashMap<>();
    for (Skeleton.Bone bone : rig.skeleton().bones()) {
      joints.put(bone.name(), of(bone.name()).transform(bone.pivot(), null));
    }
    return joints;
  }

  /** Returns where a joint's pivot is, if this view has that joint. */
  public Optional<Point2D> pivot(String joint) {
    int place = rig.placeOf(joint);
    return place == 0
        ? Optional.empty()
        : Optional.of(
            transforms[place].transform(rig.skeleton().bones().get(place - 1).pivot(), null));
  }

  /**
   * Returns the transform of a part, from the space of {@link Rig#joints} to the stage. For {@code
   * body}, or a joint that this view lacks, it is the whole body's.
   */
  public AffineTransform transform(String joint) {
    return Transforms.product(of(joint), Transforms.inverse(rig.skeleton().standard()));
  }

  /**
   * Returns what to paint, in order. Plain parts keep the same {@link Drawing} from pose to pose.
   */
  public List<Placed> pieces(Expression expression) {
    return pieces(expression, Map.of());
  }

  /**
   * Returns what to paint, with attachments such as held props. Each goes just under the part that
   * has its anchor, or on top if that is the whole body.
   *
   * @param attached already placed on the stage
   */
  public List<Placed> pieces(Expression expression, Map<Anchor, Placed> attached) {
    Rig.Looks looks = rig.looks();
    Painting painting =
        new Painting(expression, looks.faces().shown(expression, looks.features()), attached);
    List<Placed> pieces = new ArrayList<>();
    add(crosses() ? rig.crossed() : looks.steps(), painting, new AffineTransform(), pieces);
    fill(BodyPack.WHOLE_BODY, attached, pieces);
    return pieces;
  }

  /** Tells whether the far forearm has come round in front of the body or the face. */
  private boolean crosses() {
    if (rig.skeleton().view() != View.THREE_QUARTER || rig.placeOf("left forearm") == 0) {
      return false;
    }
    double forearm = swing("left forearm");
    return Math.abs(Math.IEEEremainder(forearm - swing("left arm"), 360)) > BENT
        && Math.abs(Math.IEEEremainder(forearm - 90, 360)) > AHEAD;
  }

  /** Returns the degrees by which a part is turned on the stage, in the sense of its channel. */
  private double swing(String joint) {
    AffineTransform part = of(joint);
    return Math.toDegrees(
        Math.atan2(-part.getShearY(), Math.signum(part.getDeterminant()) * part.getScaleX()));
  }

  /**
   * Returns a part's transform; a hand that is turned over is mirrored about the line from its
   * wrist to its palm.
   */
  private AffineTransform shown(String joint, Expression expression) {
    for (Anchor grip : expression.overturned()) {
      Skeleton.Pin palm = rig.skeleton().pin(grip);
      if (palm.joint().equals(joint) && joint.endsWith("hand")) {
        Point2D wrist = rig.skeleton().bones().get(rig.placeOf(joint) - 1).pivot();
        double line =
            Math.atan2(palm.point().getY() - wrist.getY(), palm.point().getX() - wrist.getX());
        AffineTransform over = new AffineTransform(of(joint));
        over.translate(wrist.getX(), wrist.getY());
        over.rotate(2 * line);
        over.scale(1, -1);
        over.translate(-wrist.getX(), -wrist.getY());
        return over;
      }
    }
    return of(joint);
  }

  private record Painting(
      Expression expression, List<String> shown, Map<Anchor, Placed> attached) {}

  private void add(
      List<PaintStep> steps, Painting painting, AffineTransform shift, List<Placed> to) {
    for (PaintStep step : steps) {
      if (step instanceof PaintStep.Art art) {
        AffineTransform part = shown(art.joint(), painting.expression());
        to.add(
            new Placed(art.drawing(), shift.isIdentity() ? part : Transforms.product(part, shift)));
      } else if (step instanceof PaintStep.Feature feature
          && painting.shown().contains(feature.element())) {
        add(feature.steps(), painting, shift, to);
      } else if (step instanceof PaintStep.Sliding sliding) {
        add(
            sliding.steps(),
            painting,
            Transforms.product(shift, sliding.slide().at(painting.expression())),
            to);
      } else if (step instanceof PaintStep.Through through) {
        List<Placed> inside = new ArrayList<>();
        add(through.steps(), painting, shift, inside);
        to.add(layer(inside, through.effect(), of(through.joint())));
      } else if (step instanceof PaintStep.Cloth cloth) {
        to.add(new Placed(cloth.drape().on(this::of), of("torso")));
      } else if (step instanceof PaintStep.Slot slot) {
        fill(slot.joint(), painting.attached(), to);
      }
    }
  }

  private void fill(String joint, Map<Anchor, Placed> attached, List<Placed> to) {
    for (Anchor anchor : Anchor.values()) {
      Placed attachment = attached.get(anchor);
      if (attachment != null && rig.skeleton().pin(anchor).joint().equals(joint)) {
        to.add(attachment);
      }
    }
  }

  private static Placed layer(List<Placed> onStage, Effect effect, AffineTransform transform) {
    AffineTransform back = Transforms.inverse(transform);
    List<Placed> content =
        onStage.stream()
            .map(
                each ->
                    new Placed(each.drawing(), Transforms.product(back, each.transform()))
                        .rounded())
            .toList();
    return new Placed(new Drawing(List.of(new Composite(content, effect))), transform);
  }

  /** Returns a box around the body with its neutral face; it is a little loose where parts turn. */
  public Rectangle2D bounds() {
    return Boxes.union(pieces(Expression.NEUTRAL), Placed::bounds);
  }

  /** Returns the box of the head with all that hangs from it, else of the body's top third. */
  public Rectangle2D face() {
    Skeleton.Zone face = rig.skeleton().face();
    return Boxes.around(face.box(), of(face.joint()));
  }

  /** Returns the joint that an anchor moves with. */
  public String jointOf(Anchor anchor) {
    return rig.skeleton().pin(anchor).joint();
  }

  /** Returns where an anchor is on the stage. */
  public Point2D anchor(Anchor anchor) {
    Skeleton.Pin pin = rig.skeleton().pin(anchor);
    return of(pin.joint()).transform(pin.point(), null);
  }

  /**
   * Returns the place of an attachment, such as a held prop: its origin is at the anchor. It turns
   * and mirrors with that part, and does not scale.
   */
  public AffineTransform grip(Anchor anchor) {
    AffineTransform part = of(rig.skeleton().pin(anchor).joint());
    Point2D origin = anchor(anchor);
    AffineTransform held = AffineTransform.getTranslateInstance(origin.getX(), origin.getY());
    held.rotate(part.getScaleY(), -part.getShearX());
    held.scale(part.getDeterminant() < 0 ? -1 : 1, 1);
    return held;
  }

  private AffineTransform of(String joint) {
    return transforms[rig.placeOf(joint)];
  }
}

package dev.toonreel.puppet.rig;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds the anchors of one view: where a shape marks them, else from its parts. */
final class Anchors {
  private final View view;
  private final ViewParts parts;
  private final Faces faces;
  private final Skeleton.Zone face;
  private final Function<String, Rectangle2D> boxOf;

  /**
   * @param boxOf gives the box of a part, which is empty if the view lacks it
   */
  Anchors(
      View view,
      ViewParts parts,
      Faces faces,
      Skeleton.Zone face,
      Function<String, Rectangle2D> boxOf) {
    this.view = view;
    this.parts = parts;
    this.faces = faces;
    this.face = face;
    this.boxOf = boxOf;
  }

  Map<Anchor, Skeleton.Pin> all(List<Skeleton.Bone> bones, Point2D feet) {
    Map<Anchor, Skeleton.Pin> all = new EnumMap<>(Anchor.class);
    for (Anchor anchor : Anchor.values()) {
      all.put(anchor, parts.mark(anchor).orElseGet(() -> guess(anchor, bones, feet)));
    }
    return all;
  }

  private Skeleton.Pin guess(Anchor anchor, List<Skeleton.Bone> bones, Point2D feet) {
    return switch (anchor) {
      case GRIP -> palm("right hand").orElseGet(() -> guess(Anchor.MOUTH, bones, feet));
      case OTHER_GRIP -> palm("left hand").orElseGet(() -> guess(Anchor.GRIP, bones, feet));
      case SEAT -> seat(bones, feet);
      case EYES -> feature("eyes", onFace(view == View.FRONT ? 0.5 : 0.7, 0.5));
      case MOUTH -> feature("mouth", onFace(view == View.FRONT ? 0.5 : 0.85, 0.75));
      case HAT -> new Skeleton.Pin(face.joint(), onFace(0.5, 0));
    };
  }

  private Optional<Skeleton.Pin> palm(String hand) {
    return Optional.of(boxOf.apply(hand))
        .filter(box -> !box.isEmpty())
        .map(box -> new Skeleton.Pin(hand, new Point2D.Double(box.getCenterX(), box.getCenterY())));
  }

  private Skeleton.Pin feature(String name, Point2D otherwise) {
    return new Skeleton.Pin(
        face.joint(),
        parts
            .landmark(faces.chosen(name, Expression.NEUTRAL, parts.features()))
            .or(() -> parts.landmark(name))
            .orElse(otherwise));
  }

  private Point2D onFace(double across, double down) {
    Rectangle2D box = face.box();
    return new Point2D.Double(
        box.getX() + across * box.getWidth(), box.getY() + down * box.getHeight());
  }

  /** A level thigh reaches half its width below the hip. A body without legs sits on its base. */
  private Skeleton.Pin seat(List<Skeleton.Bone> bones, Point2D feet) {
    List<Skeleton.Bone> thighs =
        bones.stream().filter(bone -> bone.name().matches("(back )?(left|right) leg")).toList();
    if (thighs.isEmpty()) {
      return new Skeleton.Pin(BodyPack.WHOLE_BODY, feet);
    }
    Skeleton.Bone first = thighs.get(0);
    double x = (first.pivot().getX() + thighs.get(thighs.size() - 1).pivot().getX()) / 2;
    double y = first.pivot().getY() + boxOf.apply(first.name()).getWidth() / 2;
    return new Skeleton.Pin(first.parent(), new Point2D.Double(x, Math.min(y, feet.getY())));
  }
}

package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Puts a hat, glasses or a cape on a body that has no slots for them, by its anchors and the size
 * of its eyes.
 */
final class Trimmings {
  private static final Set<WearSlot> SLOTS = Set.of(WearSlot.HAT, WearSlot.GLASSES);

  /**
   * The mannequin's measures: its eyes from the front and turned, and where a hat meets its head.
   */
  private static final Point2D EYES = new Point2D.Double(0, -513);

  private static final Point2D TURNED_EYES = new Point2D.Double(17, -513);
  private static final Point2D CROWN = new Point2D.Double(0, -594);
  private static final Rectangle2D BACK = new Rectangle2D.Double(-110, -440, 210, 300);
  private static final double EYES_WIDTH = 74;
  private static final double HEAD_WIDTH = 140;

  /** On a thing of this height, lines are as thick as on the mannequin. */
  private static final double THING_HEIGHT = 300;

  private Trimmings() {}

  static boolean fits(Rig rig, WardrobeItem item) {
    boolean headed = !rig.skeleton().face().joint().equals(BodyPack.WHOLE_BODY);
    boolean legged = rig.skeleton().bones().stream().anyMatch(bone -> bone.name().endsWith("leg"));
    return item.hangs()
        ? !legged && !eyes(rig).isEmpty()
        : SLOTS.contains(item.slot()) && (headed || !eyes(rig).isEmpty());
  }

  /** A cape spreads from the height of the eyes to just above the ground, wider than its wearer. */
  private static PaintStep hung(Rig rig, Garment garment, UnaryOperator<Color> exchange) {
    Skeleton.Pin pin = rig.skeleton().pin(Anchor.EYES);
    Rectangle2D wearer =
        PaintStep.box(rig.looks().steps(), joint -> !joint.matches(".*(?:arm|hand)"), List.of());
    double top = pin.point().getY();
    double length = 0.92 * (rig.skeleton().feet().getY() - top);
    double width = Math.max(1.35 * wearer.getWidth(), length);
    Fit fit =
        Fit.of(
            BACK,
            new Rectangle2D.Double(wearer.getCenterX() - width / 2, top, width, length),
            rig.skeleton().height() / THING_HEIGHT);
    return new PaintStep.Art(
        pin.joint(),
        new Drawing(
            garment
                .skin()
                .parts(View.FRONT, Set.of("back"))
                .getOrDefault("back", List.of())
                .stream()
                .flatMap(part -> fit.on(part, exchange).flattened().stream())
                .toList()));
  }

  private static Rectangle2D eyes(Rig rig) {
    return eyes(
        rig.looks().steps(),
        rig.looks().faces().chosen("eyes", Expression.NEUTRAL, rig.looks().features()));
  }

  static Rig on(Rig rig, View view, List<Garment> worn, Map<String, Color> dyes) {
    Rig.Looks looks = rig.looks();
    Skeleton skeleton = rig.skeleton();

    double head = skeleton.face().box().getWidth() / HEAD_WIDTH;
    Rectangle2D box = eyes(rig);
    double eyes = box.isEmpty() ? head : box.getWidth() / EYES_WIDTH;
    List<PaintStep> steps = new ArrayList<>(looks.steps());
    for (Garment garment : worn) {
      UnaryOperator<Color> exchange =
          new ColorSlots(garment.skin().sheet().colors(), dyes).exchange();
      if (garment.item().hangs()) {
        steps.add(0, hung(rig, garment, exchange));
        continue;
      }
      boolean hat = garment.item().slot() == WearSlot.HAT;
      Skeleton.Pin pin = skeleton.pin(hat ? Anchor.HAT : Anchor.EYES);
      Fit fit =
          hat
              ? Fit.of(CROWN, pin.point(), Math.min(head, 1.2 * eyes))
              : Fit.of(view == View.FRONT ? EYES : TURNED_EYES, pin.point(), eyes);

      garment
          .skin()
          .parts(view == View.FRONT ? view : View.THREE_QUARTER, Set.of())
          .entrySet()
          .stream()
          .filter(slot -> !slot.getKey().equals("hatback"))
          .flatMap(slot -> slot.getValue().stream())
          .forEach(
              part ->
                  steps.add(
                      afterPart(steps, pin.joint()),
                      new PaintStep.Art(
                          pin.joint(), new Drawing(fit.on(part, exchange).flattened()))));
    }
    return new Rig(
        skeleton, rig.channels(), new Rig.Looks(steps, steps, looks.faces(), looks.features()));
  }

  /**
   * Returns the place after the last step of a part, and of its face, so that an arm can still pass
   * in front.
   */
  private static int afterPart(List<PaintStep> steps, String joint) {
    int end = steps.size();
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof PaintStep.Art art
          ? art.joint().equals(joint)
          : !PaintStep.box(List.of(steps.get(i)), joint::equals, names(steps.get(i))).isEmpty()) {
        end = i + 1;
      }
    }
    return end;
  }

  private static List<String> names(PaintStep step) {
    return step instanceof PaintStep.Feature feature ? List.of(feature.element()) : List.of();
  }

  private static Rectangle2D eyes(List<PaintStep> steps, String element) {
    return Boxes.union(
        steps,
        step ->
            step instanceof PaintStep.Sliding sliding
                ? eyes(sliding.steps(), element)
                : step instanceof PaintStep.Feature
                    ? PaintStep.box(List.of(step), joint -> true, List.of(element))
                    : new Rectangle2D.Double());
  }
}

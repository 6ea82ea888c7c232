package dev.toonreel.puppet.rig;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.svg.Margins;
import dev.toonreel.puppet.cutout.Bend;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One step in painting a view. The steps of a view are in the file's order. */
sealed interface PaintStep {
  /** Artwork that moves with a joint, or with the whole body. */
  record Art(String joint, Drawing drawing) implements PaintStep {}

  /** Steps that are painted only when an expression chooses this element. */
  record Feature(String element, List<PaintStep> steps) implements PaintStep {}

  /** Steps that do not move as one, under an effect that moves with a joint. */
  record Through(String joint, Effect effect, List<PaintStep> steps) implements PaintStep {}

  /** Steps that an expression shifts, such as the pupils. */
  record Sliding(Shift slide, List<PaintStep> steps) implements PaintStep {}

  /** Cloth, which moves with the torso and bends with the legs. */
  record Cloth(Drape drape) implements PaintStep {}

  /** The place just under a part, where what is attached to it is painted. */
  record Slot(String joint) implements PaintStep {}

  static List<PaintStep> recolored(List<PaintStep> steps, UnaryOperator<Color> exchange) {
    return steps.stream().map(step -> recolored(step, exchange)).toList();
  }

  private static PaintStep recolored(PaintStep step, UnaryOperator<Color> exchange) {
    if (step instanceof Art art) {
      return new Art(art.joint(), art.drawing().recolored(exchange));
    }
    if (step instanceof Feature feature) {
      return new Feature(feature.element(), recolored(feature.steps(), exchange));
    }
    if (step instanceof Cloth cloth) {
      return new Cloth(cloth.drape().recolored(exchange));
    }
    if (step instanceof Sliding sliding) {
      return new Sliding(sliding.slide(), recolored(sliding.steps(), exchange));
    }
    return step instanceof Through through
        ? new Through(through.joint(), through.effect(), recolored(through.steps(), exchange))
        : step;
  }

  /** Returns the steps with the artwork of some joints under a further shift. */
  static List<PaintStep> shifted(List<PaintStep> steps, Predicate<String> joints, Shift shift) {
    return steps.stream().map(step -> shifted(step, joints, shift)).toList();
  }

  private static PaintStep shifted(PaintStep step, Predicate<String> joints, Shift shift) {
    if (step instanceof Feature feature) {
      return new Feature(feature.element(), shifted(feature.steps(), joints, shift));
    }
    if (step instanceof Through through) {
      return new Through(
          through.joint(), through.effect(), shifted(through.steps(), joints, shift));
    }
    return arts(List.of(step)).anyMatch(art -> joints.test(art.joint()))
        ? new Sliding(shift, List.of(step))
        : step;
  }

  /** Returns the steps with a limb's artwork shared between it and a new joint below it. */
  static List<PaintStep> bent(List<PaintStep> steps, String upper, String lower, Bend bend) {
    List<PaintStep> all = new ArrayList<>();
    for (PaintStep step : steps) {
      if (step instanceof Slot slot && slot.joint().equals(upper)) {
        all.addAll(List.of(step, new Art(upper, bend.cap()), new Slot(lower)));
      } else if (step instanceof Art art && art.joint().equals(upper)) {
        all.add(new Art(upper, Margins.within(art.drawing(), bend.upper())));
        all.add(new Art(lower, Margins.within(art.drawing(), bend.lower())));
      } else if (step instanceof Through through) {
        all.add(
            new Through(
                through.joint(), through.effect(), bent(through.steps(), upper, lower, bend)));
      } else {
        all.add(step);
      }
    }
    return all;
  }

  /** Returns the steps with the far forearm and hand just under the near arm. */
  static List<PaintStep> crossed(List<PaintStep> steps) {
    List<PaintStep> far = new ArrayList<>();
    List<PaintStep> all = new ArrayList<>();
    int under = 0;
    for (PaintStep step : steps) {
      if (shows(step, Set.of("left forearm", "left hand"))) {
        far.add(step);
      } else {
        all.add(step);
        under =
            shows(step, Set.of("right arm", "right forearm", "right hand")) ? under : all.size();
      }
    }
    all.addAll(under, far);
    return all;
  }

  private static boolean shows(PaintStep step, Set<String> joints) {
    return belongs(step, joints::contains)
        && (step instanceof Slot || arts(List.of(step)).findAny().isPresent());
  }

  /** Tells whether a step is of some joints and no others. */
  static boolean belongs(PaintStep step, Predicate<String> joints) {
    return step instanceof Slot slot
        ? joints.test(slot.joint())
        : arts(List.of(step)).allMatch(art -> joints.test(art.joint()));
  }

  /** Returns all the artwork in some steps, as it was drawn. */
  static Stream<Art> arts(List<PaintStep> steps) {
    return steps.stream()
        .flatMap(
            step -> {
              if (step instanceof Feature feature) {
                return arts(feature.steps());
              }
              if (step instanceof Sliding sliding) {
                return arts(sliding.steps());
              }
              return step instanceof Through through
                  ? arts(through.steps())
                  : step instanceof Art art ? Stream.of(art) : Stream.empty();
            });
  }

  /** Returns the box at rest around the artwork of some joints and the chosen elements. */
  static Rectangle2D box(
      List<PaintStep> steps, Predicate<String> joints, Collection<String> shown) {
    return Boxes.union(steps, step -> box(step, joints, shown));
  }

  private static Rectangle2D box(
      PaintStep step, Predicate<String> joints, Collection<String> shown) {
    if (step instanceof Art art && joints.test(art.joint())) {
      return art.drawing().solidBounds();
    }
    if (step instanceof Feature feature && shown.contains(feature.element())) {
      return box(feature.steps(), joints, shown);
    }
    if (step instanceof Sliding sliding) {
      Rectangle2D box = box(sliding.steps(), joints, shown);
      return box.isEmpty() ? box : Boxes.around(box, sliding.slide().at(Expression.NEUTRAL));
    }
    return step instanceof Through through
        ? through.effect().visible(box(through.steps(), joints, shown))
        : new Rectangle2D.Double();
  }
}

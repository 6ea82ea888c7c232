package dev.toonreel.picture.raster;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One shape's stencils, each made when first needed and serving scales within a factor of two.
 * Thread-safe. They live as long as the shape does, so all the clips of a batch share them.
 */
final class Stencils {
  /** Scales beyond 2 to this power, up or down, are left to Java2D. */
  private static final int MOST_GRADE = 40;

  /** The largest scale of grade 0; it puts the usual scale, 1, well inside a grade. */
  private static final double GRADE_ZERO = 1.3;

  /** By shape too, because recoloured drawings share their shapes. */
  private static final Map<Shape, Stencils> BY_SHAPE =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static final Map<Drawing, List<Stencils>> BY_DRAWING =
      Collections.synchronizedMap(new WeakHashMap<>());

  private static final Stencils UNUSED = new Stencils();

  private record Made(int grade, Stencil stencil, @Nullable Made earlier) {}

  /** Two threads may race to add one; the loser's is made again, just the same. */
  private volatile @Nullable Made latest;

  /** Returns the stencils of each of a drawing's marks; those of a layer are not to be used. */
  static List<Stencils> of(Drawing drawing) {
    List<Stencils> all = BY_DRAWING.get(drawing);
    if (all == null) {
      all = new ArrayList<>(drawing.marks().size());
      for (Mark mark : drawing.marks()) {
        all.add(
            mark instanceof Fill fill
                ? BY_SHAPE.computeIfAbsent(fill.shape(), shape -> new Stencils())
                : UNUSED);
      }
      BY_DRAWING.put(drawing, all);
    }
    return all;
  }

  /** Returns the grade of stencil that a transform needs; each grade less halves the detail. */
  static int grade(AffineTransform t) {
    double across = t.getScaleX() * t.getScaleX() + t.getShearY() * t.getShearY();
    double down = t.getShearX() * t.getShearX() + t.getScaleY() * t.getScaleY();
    return Math.getExponent(Math.sqrt(Math.max(across, down)) / GRADE_ZERO) + 1;
  }

  /** Returns the stencil of this grade. The shape is not kept, or it could never be collected. */
  Stencil get(Shape shape, int grade) {
    for (Made made = latest; made != null; made = made.earlier()) {
      if (made.grade() == grade) {
        return made.stencil();
      }
    }
    if (Math.abs(grade) > MOST_GRADE) {
      return Stencil.NONE;
    }
    Stencil stencil = Stencil.of(shape, Math.scalb(GRADE_ZERO, grade));
    latest = new Made(grade, stencil, latest);
    return stencil;
  }
}

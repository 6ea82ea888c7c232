package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.ActorTracks;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;

/**
 * Tells where faces are in the picture over a while. It is quickest when asked in order of time.
 * Not thread-safe.
 */
final class FaceWatch {
  private static final double LOOKS_A_SECOND = 8;
  private static final int MOST_LOOKS = 400;

  /** A face's boxes are joined until they are this many times its size. */
  private static final double SMEAR = 1.3;

  private static final double JUST_BEFORE = 1e-3;

  private final List<ActorTracks> cast;
  private final DoubleFunction<AffineTransform> view;
  private List<DoubleFunction<ActorState>> passes = List.of();
  private double reached = Double.POSITIVE_INFINITY;

  /** Watches through a view, which leads from the stage to the picture at each time. */
  FaceWatch(List<ActorTracks> cast, DoubleFunction<AffineTransform> view) {
    this.cast = cast;
    this.view = view;
  }

  /** Returns a few boxes that between them hold every face from one time up to another. */
  List<Rectangle2D> during(double from, double to) {
    double first = Math.max(0, from);
    double last = Math.max(first, to - JUST_BEFORE);
    int looks = (int) Math.min(MOST_LOOKS, Math.ceil((last - first) * LOOKS_A_SECOND) + 1);
    if (first < reached) {
      passes = cast.stream().map(ActorTracks::play).toList();
    }
    reached = last;
    List<Rectangle2D> boxes = new ArrayList<>();
    Map<Integer, Rectangle2D> growing = new HashMap<>();
    for (int look = 0; look <= looks; look++) {
      double time = first + (last - first) * look / looks;
      for (int i = 0; i < cast.size(); i++) {
        if (cast.get(i).visibleAt(time)) {
          // Whole pixels, so that no layout hangs on the last digit of a pose.
          Rectangle2D face =
              Boxes.around(passes.get(i).apply(time).pose().posed().face(), view.apply(time))
                  .getBounds();
          Rectangle2D box = growing.get(i);
          if (box != null && isNear(box.createUnion(face), face)) {
            box.add(face);
          } else {
            growing.put(i, face);
            boxes.add(face);
          }
        }
      }
    }
    return boxes.stream().distinct().toList();
  }

  private static boolean isNear(Rectangle2D joined, Rectangle2D face) {
    return joined.getWidth() <= SMEAR * face.getWidth()
        && joined.getHeight() <= SMEAR * face.getHeight();
  }
}

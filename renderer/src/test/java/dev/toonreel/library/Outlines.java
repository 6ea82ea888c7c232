package dev.toonreel.library;

import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Posed;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Measures posed bodies by their true outlines, since the box of a turned part is too big. */
final class Outlines {
  private static final double FLATNESS = 0.1;

  private Outlines() {}

  /** Returns how far the body reaches below y = 0, or 0 if it stays above. */
  static double depth(Posed posed) {
    return depth(posed.pieces(Expression.NEUTRAL), new AffineTransform());
  }

  private static double depth(List<Placed> pieces, AffineTransform outer) {
    double depth = 0;
    for (Placed piece : pieces) {
      AffineTransform toStage = new AffineTransform(outer);
      toStage.concatenate(piece.transform());
      if (!reaches(piece.drawing().bounds(), toStage, depth)) {
        continue;
      }
      for (Mark mark : piece.drawing().marks()) {
        if (mark instanceof dev.toonreel.picture.drawing.Composite layer) {
          depth = Math.max(depth, depth(layer.content(), toStage));
        } else if (mark instanceof Fill fill && reaches(fill.bounds(), toStage, depth)) {
          depth = Math.max(depth, lowest(fill.shape().getPathIterator(toStage, FLATNESS)));
        }
      }
    }
    return depth;
  }

  private static boolean reaches(Rectangle2D box, AffineTransform toStage, double depth) {
    return toStage.createTransformedShape(box).getBounds2D().getMaxY() > depth;
  }

  private static double lowest(PathIterator outline) {
    double lowest = 0;
    double[] point = new double[6];
    for (; !outline.isDone(); outline.next()) {
      if (outline.currentSegment(point) != PathIterator.SEG_CLOSE) {
        lowest = Math.max(lowest, point[1]);
      }
    }
    return lowest;
  }
}

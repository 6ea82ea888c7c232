package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Transforms;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.GeneralPath;
import java.awt.geom.IllegalPathStateException;
import java.awt.geom.Point2D;
import java.util.Optional;
import org.apache.batik.ext.awt.geom.ExtendedGeneralPath;
import org.apache.batik.parser.AWTPathProducer;

/**
 * A path that charges each segment as it is parsed, so that a huge one is refused in time. It also
 * mends Batik's slips.
 */
final class CountedPath extends ExtendedGeneralPath {
  private final Context context;
  private boolean lonePoint;
  private boolean started;
  private boolean cubic;

  private CountedPath(Context context) {
    this.context = context;
  }

  /** Returns a handler for Batik's path parser that builds such a path. */
  static AWTPathProducer producer(Context context) {
    return new AWTPathProducer() {
      @Override
      public void startPath() {
        path = new CountedPath(context);
      }

      @Override
      public void curvetoCubicSmoothAbs(float x2, float y2, float x, float y) {
        mirrorOnlyAfter(true);
        super.curvetoCubicSmoothAbs(x2, y2, x, y);
      }

      @Override
      public void curvetoCubicSmoothRel(float x2, float y2, float x, float y) {
        mirrorOnlyAfter(true);
        super.curvetoCubicSmoothRel(x2, y2, x, y);
      }

      @Override
      public void curvetoQuadraticSmoothAbs(float x, float y) {
        mirrorOnlyAfter(false);
        super.curvetoQuadraticSmoothAbs(x, y);
      }

      @Override
      public void curvetoQuadraticSmoothRel(float x, float y) {
        mirrorOnlyAfter(false);
        super.curvetoQuadraticSmoothRel(x, y);
      }

      /** Batik would let a smooth curve mirror the control point of the other kind of curve. */
      private void mirrorOnlyAfter(boolean cubic) {
        if (((CountedPath) path).cubic != cubic) {
          xCenter = currentX;
          yCenter = currentY;
        }
      }

      /** Batik would let a smooth curve that follows mirror a point from before the closing. */
      @Override
      public void closePath() {
        super.closePath();
        xCenter = currentX;
        yCenter = currentY;
      }
    };
  }

  private void requireStart() {
    if (!started) {
      throw new IllegalPathStateException("a path starts with a move");
    }
  }

  private void charge(int segments) {
    requireStart();
    lonePoint = false;
    context.svg().budget().segments(segments, context.element());
  }

  @Override
  public synchronized void moveTo(float x, float y) {
    started = true;
    charge(1);
    super.moveTo(x, y);
    lonePoint = true;
  }

  /** Batik drops a lone point that is closed, though its caps should show as a dot. */
  @Override
  public synchronized void closePath() {
    requireStart();
    if (lonePoint) {
      Point2D point = getCurrentPoint();
      lineTo((float) point.getX(), (float) point.getY());
    } else {
      super.closePath();
    }
  }

  @Override
  public synchronized void lineTo(float x, float y) {
    charge(1);
    super.lineTo(x, y);
  }

  @Override
  public synchronized void quadTo(float x1, float y1, float x, float y) {
    charge(1);
    super.quadTo(x1, y1, x, y);
    cubic = false;
  }

  @Override
  public synchronized void curveTo(float x1, float y1, float x2, float y2, float x, float y) {
    charge(1);
    super.curveTo(x1, y1, x2, y2, x, y);
    cubic = true;
  }

  @Override
  public synchronized void arcTo(
      float rx, float ry, float angle, boolean large, boolean sweep, float x, float y) {
    boolean connect = !lonePoint;
    Optional<Shape> half = halfEllipse(rx, ry, angle, sweep, new Point2D.Float(x, y));
    charge(4);
    GeneralPath drawn = path;
    // Batik still notes the arc, which markers need, but draws its own version on scrap.
    path = half.isPresent() ? new GeneralPath() : drawn;
    super.arcTo(rx, ry, angle, large, sweep, x, y);
    path = drawn;
    half.ifPresent(arc -> drawn.append(arc, connect));
  }

  /**
   * Returns an arc whose radii only just reach its end. Batik enlarges those a little, which moves
   * the centre by 0.45% of the radius and flattens every circle that is drawn as two arcs.
   */
  private Optional<Shape> halfEllipse(float rx, float ry, float angle, boolean sweep, Point2D to) {
    Point2D from = getCurrentPoint();
    if (from == null || rx == 0 || ry == 0) {
      return Optional.empty();
    }
    AffineTransform circle =
        AffineTransform.getTranslateInstance(
            (from.getX() + to.getX()) / 2, (from.getY() + to.getY()) / 2);
    circle.rotate(Math.toRadians(angle));
    circle.scale(Math.abs(rx), Math.abs(ry));
    Point2D start = Transforms.inverse(circle).transform(from, new Point2D.Double());
    if (start.distanceSq(0, 0) < 0.99999) {
      return Optional.empty();
    }
    circle.concatenate(
        new AffineTransform(start.getX(), start.getY(), -start.getY(), start.getX(), 0, 0));
    return Optional.of(
        circle.createTransformedShape(
            new Arc2D.Double(-1, -1, 2, 2, 0, sweep ? -180 : 180, Arc2D.OPEN)));
  }
}

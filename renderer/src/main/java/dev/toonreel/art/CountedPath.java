package dev.toonreel.art;

import java.awt.geom.Point2D;
import org.apache.batik.ext.awt.geom.ExtendedGeneralPath;
import org.apache.batik.parser.AWTPathProducer;

/** A path that charges each segment as it is parsed, so that a huge one is refused in time. */
final class CountedPath extends ExtendedGeneralPath {
  private final Context context;
  private boolean lonePoint;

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

      /** Batik would let a smooth curve that follows mirror a point from before the closing. */
      @Override
      public void closePath() {
        super.closePath();
        xCenter = currentX;
        yCenter = currentY;
      }
    };
  }

  private void charge(int segments) {
    lonePoint = false;
    context.svg().budget().segments(segments, context.element());
  }

  @Override
  public synchronized void moveTo(float x, float y) {
    charge(1);
    super.moveTo(x, y);
    lonePoint = true;
  }

  /** Batik drops a lone point that is closed, though its caps should show as a dot. */
  @Override
  public synchronized void closePath() {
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
  }

  @Override
  public synchronized void curveTo(float x1, float y1, float x2, float y2, float x, float y) {
    charge(1);
    super.curveTo(x1, y1, x2, y2, x, y);
  }

  @Override
  public synchronized void arcTo(
      float rx, float ry, float angle, boolean large, boolean sweep, float x, float y) {
    charge(4);
    super.arcTo(rx, ry, angle, large, sweep, x, y);
  }
}

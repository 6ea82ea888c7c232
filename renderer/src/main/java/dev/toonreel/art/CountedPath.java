package dev.toonreel.art;

import org.apache.batik.ext.awt.geom.ExtendedGeneralPath;
import org.apache.batik.parser.AWTPathProducer;

/** A path that charges each segment as it is parsed, so that a huge one is refused in time. */
final class CountedPath extends ExtendedGeneralPath {
  private final Context context;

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
    };
  }

  private void charge(int segments) {
    context.svg().budget().segments(segments, context.element());
  }

  @Override
  public synchronized void moveTo(float x, float y) {
    charge(1);
    super.moveTo(x, y);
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

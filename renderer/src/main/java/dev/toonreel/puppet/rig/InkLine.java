package dev.toonreel.puppet.rig;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.Path2D;

/**
 * The area of a round stroke that remembers its centre line, so that it keeps its width when bent.
 */
@SuppressWarnings("serial") // It is never serialised.
final class InkLine extends Path2D.Double {
  private final Shape centre;
  private final float width;

  InkLine(Shape centre, float width) {
    super(
        new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND)
            .createStrokedShape(centre));
    this.centre = centre;
    this.width = width;
  }

  InkLine bent(Warp warp, double step) {
    return new InkLine(warp.bend(centre, step), width);
  }
}

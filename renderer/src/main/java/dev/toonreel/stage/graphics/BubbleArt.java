package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.picture.lettering.Tail;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Draws a speech bubble's body and tail as one outline. */
final class BubbleArt {
  private static final Color PAPER = new Color(0xfffdf8);

  /** Half the tail's width where it leaves the body. */
  private static final double NECK = 19;

  private BubbleArt() {}

  static Drawing of(Bubble bubble, Optional<Tail> tail) {
    Area outline = new Area(Sketch.rounded(bubble.box(), bubble.radius()));
    tail.ifPresent(
        axis -> outline.add(new Area(horn(axis, Sketch.inset(bubble.box(), bubble.radius())))));
    return new Sketch()
        .fill(Sketch.lowered(outline, 9), Sketch.faded(Sketch.INK, 0.16))
        .outlined(outline, PAPER)
        .drawing();
  }

  /** The tail leaves the body at a right angle, and then curves to its tip. */
  private static Shape horn(Tail tail, Rectangle2D core) {
    Point2D root = tail.root();
    double outX = root.getX() - Math.max(core.getMinX(), Math.min(core.getMaxX(), root.getX()));
    double outY = root.getY() - Math.max(core.getMinY(), Math.min(core.getMaxY(), root.getY()));
    // Drawn with the root at the origin and x pointing out of the body.
    AffineTransform frame = AffineTransform.getTranslateInstance(root.getX(), root.getY());
    frame.rotate(outX, outY);
    Point2D tip =
        AffineTransform.getRotateInstance(outX, -outY)
            .transform(
                new Point2D.Double(
                    tail.tip().getX() - root.getX(), tail.tip().getY() - root.getY()),
                null);
    double bend = -0.3 * tip.getY();
    Path2D horn = new Path2D.Double();
    horn.moveTo(-14, -NECK - 2);
    horn.quadTo(0.55 * tip.getX(), bend - 0.75 * NECK, tip.getX(), tip.getY());
    horn.quadTo(0.55 * tip.getX(), bend + 0.75 * NECK, -14, NECK + 2);
    horn.closePath();
    return frame.createTransformedShape(horn);
  }
}

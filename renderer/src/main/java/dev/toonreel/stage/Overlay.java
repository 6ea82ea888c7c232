package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.story.world.World;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * Draws what the character controller sees: the ground, solids, collision boxes, pivots and paths.
 */
final class Overlay {
  private static final Color TERRAIN = new Color(0x0057ff);
  private static final Color COLLIDER = new Color(0xff0090);
  private static final Color PATH = new Color(0xff7a00);
  private static final Color PIVOT = new Color(0x00e5ff);
  private static final Color HALO = new Color(0xb0ffffff, true);

  /** A collision box's width, against its height. */
  private static final double GIRTH = 0.3;

  private static final int PATH_POINTS = 120;

  private final Sketch sketch = new Sketch();

  /** Lines keep their weight under any zoom. */
  private final double pixel;

  private Overlay(double zoom) {
    pixel = 1 / zoom;
  }

  /** Returns the overlay on the stage. */
  static Placed of(Performance performance, Tableau now, double zoom) {
    Overlay overlay = new Overlay(zoom);
    World world = performance.scene().world();
    world
        .ground()
        .ifPresent(
            y -> overlay.line(new Line2D.Double(0, y, world.size().stageWidth(), y), TERRAIN));
    world.solids().forEach(solid -> overlay.line(solid.box(), TERRAIN));
    for (int i = 0; i < now.actors().size(); i++) {
      if (now.actors().get(i).visible()) {
        overlay.path(performance.actors().get(i), now.time());
        overlay.actor(now.actors().get(i).pose());
      }
    }
    return new Placed(overlay.sketch.drawing(), new AffineTransform());
  }

  /** Shows where the feet have been for the last two seconds. */
  private void path(ActorTracks actor, double time) {
    Path2D path = new Path2D.Double();
    path.moveTo(actor.positionAt(time).x(), actor.positionAt(time).y());
    for (int back = 1; back <= PATH_POINTS; back++) {
      Position then = actor.positionAt(Math.max(0, time - 2.0 * back / PATH_POINTS));
      path.lineTo(then.x(), then.y());
    }
    line(path, PATH);
  }

  private void actor(Pose pose) {
    Placement figure = pose.placement();
    Point2D feet = new Point2D.Double(figure.x(), figure.y());
    double width = GIRTH * figure.height();
    line(
        new Rectangle2D.Double(
            feet.getX() - width / 2, feet.getY() - figure.height(), width, figure.height()),
        COLLIDER);
    pose.posed().joints().values().forEach(at -> dot(at, PIVOT));
    dot(feet, COLLIDER);
  }

  private void line(Shape path, Color color) {
    sketch.line(path, 7 * pixel, HALO).line(path, 3 * pixel, color);
  }

  private void dot(Point2D at, Color color) {
    sketch.fill(Sketch.oval(at.getX(), at.getY(), 7 * pixel, 7 * pixel), Sketch.INK);
    sketch.fill(Sketch.oval(at.getX(), at.getY(), 5 * pixel, 5 * pixel), color);
  }
}

package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The path of a camera that goes with one subject. It stands still while the subject does. */
final class Follow {
  /** The subject's place is averaged over so many slots each way. */
  private static final int SMOOTHING = 3;

  /** The most of the picture that a body fills, and a face. */
  private static final double BODY_FILL = 0.8;

  private static final double FACE_FILL = 0.55;

  /**
   * A jump or a bow outruns the smoothing, so a close follow looks at the face so often a second,
   * and gives way over so many looks each way.
   */
  private static final int LOOKS = 30;

  private static final int EASING = 4;

  /** The room kept round that face, in faces. */
  private static final double MARGIN = 0.15;

  private final Rectangle2D stage;
  private final double start;
  private final double seconds;
  private final double zoom;
  private final List<Point2D> path = new ArrayList<>();
  private final List<Point2D> nudges;

  Follow(Material material, Rushes rushes, Angle angle, Framer.Beats beats, double usualZoom) {
    String id = angle.subjects().get(0);
    Figure whole = Objects.requireNonNull(beats.figures().get(id));
    ActorTracks actor = material.actors().get(id);
    this.stage = rushes.stage();
    this.start = rushes.time(beats.from());
    this.seconds = rushes.time(beats.to()) - start;
    // In its stillest slot, a figure is about its own size.
    double fit =
        IntStream.range(beats.from(), beats.to())
            .boxed()
            .flatMap(slot -> rushes.figure(id, slot).stream())
            .map(figure -> angle.size() == ShotSize.FULL ? figure.body() : figure.face())
            .mapToDouble(
                box ->
                    Math.min(
                        stage.getWidth() / box.getWidth(), stage.getHeight() / box.getHeight()))
            .max()
            .orElse(1);
    this.zoom =
        Math.max(
            1,
            Math.floor(
                    50
                        * Math.min(
                            usualZoom,
                            (angle.size() == ShotSize.FULL ? BODY_FILL : FACE_FILL) * fit))
                / 50);
    double level =
        angle.size() == ShotSize.CLOSE && stage.getWidth() >= stage.getHeight() ? 0.45 : 0.31;
    List<Point2D> aims = new ArrayList<>();
    for (int slot = beats.from(); slot <= beats.to(); slot++) {
      Rectangle2D steady =
          actor == null
              ? rushes.figure(id, slot).orElse(whole).face()
              : actor.steadyFaceAt(timeAfter(rushes.time(slot) - start));
      aims.add(
          new Point2D.Double(
              Math.rint(steady.getCenterX() + (0.5 - beats.finder().safe().getCenterX()) * width()),
              Math.rint(steady.getCenterY() + (0.5 - level) * height())));
    }
    for (int i = 0; i < aims.size(); i++) {
      path.add(smoothed(aims, i));
    }
    this.nudges =
        actor == null || angle.size() == ShotSize.FULL
            ? List.of(new Point2D.Double())
            : nudges(actor);
  }

  /** Returns how far the camera must leave its path at each look, to keep the face in. */
  private List<Point2D> nudges(ActorTracks subject) {
    DoubleFunction<ActorState> pass = subject.play();
    List<Point2D> needed = new ArrayList<>();
    for (int look = 0; look <= seconds * LOOKS + 1; look++) {
      double since = Math.min(seconds, (double) look / LOOKS);
      Rectangle2D face = pass.apply(timeAfter(since)).pose().posed().face();
      Rectangle2D head = Boxes.grown(face, MARGIN * face.getHeight());
      Point2D at = along(path, since / seconds * (path.size() - 1));
      needed.add(
          new Point2D.Double(
              Math.rint(
                  Composition.within(
                          at.getX(), head.getMaxX() - width() / 2, head.getMinX() + width() / 2)
                      - at.getX()),
              Math.rint(
                  Composition.within(
                          at.getY(), head.getMaxY() - height() / 2, head.getMinY() + height() / 2)
                      - at.getY())));
    }
    // Each is first spread to its neighbours, so that smoothing takes nothing off it.
    List<Point2D> spread =
        IntStream.range(0, needed.size())
            .<Point2D>mapToObj(
                look -> {
                  List<Point2D> near =
                      needed.subList(
                          Math.max(0, look - EASING), Math.min(needed.size(), look + EASING + 1));
                  return new Point2D.Double(
                      furthest(near, Point2D::getX), furthest(near, Point2D::getY));
                })
            .toList();
    return IntStream.range(0, spread.size()).mapToObj(look -> smoothed(spread, look)).toList();
  }

  private static double furthest(List<Point2D> points, ToDoubleFunction<Point2D> axis) {
    return points.stream()
        .mapToDouble(axis)
        .reduce(0, (one, other) -> Math.abs(other) > Math.abs(one) ? other : one);
  }

  private double width() {
    return stage.getWidth() / zoom;
  }

  private double height() {
    return stage.getHeight() / zoom;
  }

  /** The shot's very end belongs to the next. */
  private double timeAfter(double since) {
    return start + Math.max(0, Math.min(since, seconds - Edit.JUST_BEFORE));
  }

  /** Returns the view so long after the shot's start. */
  Viewpoint viewAfter(double since) {
    Point2D at = along(path, since / seconds * (path.size() - 1));
    Point2D nudge = along(nudges, since * LOOKS);
    return new Viewpoint(
        Boxes.clamp(at.getX() + nudge.getX(), width() / 2, stage.getWidth() - width() / 2),
        Boxes.clamp(at.getY() + nudge.getY(), height() / 2, stage.getHeight() - height() / 2),
        zoom);
  }

  private static Point2D smoothed(List<Point2D> points, int index) {
    double x = 0;
    double y = 0;
    for (int i = -SMOOTHING; i <= SMOOTHING; i++) {
      Point2D point = nearest(points, index + i);
      x += (SMOOTHING + 1 - Math.abs(i)) * point.getX();
      y += (SMOOTHING + 1 - Math.abs(i)) * point.getY();
    }
    double weights = (SMOOTHING + 1) * (SMOOTHING + 1);
    return new Point2D.Double(x / weights, y / weights);
  }

  /** A quadratic B-spline, so that the camera's speed has no steps. */
  private static Point2D along(List<Point2D> path, double position) {
    // Rounded, so that a shot which an edit has only moved in time shows the very same views.
    double index = Math.rint(position * 1e6) / 1e6;
    int middle = (int) Math.round(index);
    double before = Math.pow(0.5 - (index - middle), 2) / 2;
    double after = Math.pow(0.5 + (index - middle), 2) / 2;
    Point2D a = nearest(path, middle - 1);
    Point2D b = nearest(path, middle);
    Point2D c = nearest(path, middle + 1);
    return new Point2D.Double(
        b.getX() + before * (a.getX() - b.getX()) + after * (c.getX() - b.getX()),
        b.getY() + before * (a.getY() - b.getY()) + after * (c.getY() - b.getY()));
  }

  private static Point2D nearest(List<Point2D> points, int index) {
    return points.get(Math.max(0, Math.min(points.size() - 1, index)));
  }
}

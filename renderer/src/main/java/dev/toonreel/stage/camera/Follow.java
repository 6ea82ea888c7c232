package dev.toonreel.stage.camera;

import java.awt.geom.Rectangle2D;
import dev.toonreel.stage.acting.ActorTracks;
import org.jspecify.annotations.Nullable;
import dev.toonreel.picture.drawing.Boxes;
import java.util.List;
import java.util.ArrayList;
import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.Objects;
/** The path of a camera that goes with one subject. It stands still while the subject does. */
final class Follow {
  /** The subject's place is averaged over so many slots each way. */
  private static final int SMOOTHING = 3;

  /** The most of the picture that the subject fills. */
  private static final double FILL = 0.8;

  /** The room kept round a face that outruns the smoothing, in faces. */
  private static final double MARGIN = 0.3;

  private final @Nullable ActorTracks actor;
  private final Rectangle2D stage;
  private final double start;
  private final double seconds;
  private final double zoom;
  private final List<Point2D> path = new ArrayList<>();

  Follow(Material material, Rushes rushes, Angle angle, Framer.Beats beats, double usualZoom) {
    String id = angle.subjects().get(0);
    Figure whole = Objects.requireNonNull(beats.figures().get(id));
    this.actor = material.actors().get(id);
    this.stage = rushes.stage();
    this.start = rushes.time(beats.from());
    this.seconds = rushes.time(beats.to()) - start;
    // In its stillest slot, a figure is about its own size.
    double fit = IntStream.range(beats.from(), beats.to()).boxed().flatMap(slot -> rushes.figure(id, slot).stream())
        .map(figure -> angle.size() == ShotSize.FULL ? figure.body() : figure.face())
        .mapToDouble(box -> Math.min(stage.getWidth() / box.getWidth(), stage.getHeight() / box.getHeight())).max().orElse(1);
    this.zoom = Math.max(1, Math.floor(50 * Math.min(usualZoom, FILL * fit)) / 50);
    double level = angle.size() == ShotSize.CLOSE && stage.getWidth() >= stage.getHeight() ? 0.45 : 0.31;
    List<Point2D> aims = new ArrayList<>();
    for (int slot = beats.from(); slot <= beats.to(); slot++) {
      // The posed face, which a move may take far from the steady one, counts only once it has left that.
      Rectangle2D posed = rushes.figure(id, Math.min(slot, beats.to() - 1)).orElse(whole).face();
      Rectangle2D steady = steadyFace(rushes.time(slot) - start).filter(face -> posed.contains(face.getCenterX(), face.getCenterY())).orElse(posed);
      aims.add(new Point2D.Double(Math.rint(steady.getCenterX() + (0.5 - beats.finder().safe().getCenterX()) * width()), Math.rint(steady.getCenterY() + (0.5 - level) * height())));
    }
    for (int i = 0; i < aims.size(); i++) {
      path.add(smoothed(aims, i));
    }
  }

  private double width() { return stage.getWidth() / zoom; }

  private double height() { return stage.getHeight() / zoom; }

  private Optional<Rectangle2D> steadyFace(double since) {
    return Optional.ofNullable(actor).map(each -> each.steadyFaceAt(start + Math.min(since, seconds - Edit.JUST_BEFORE)));
  }

  /** Returns the view so long after the shot's start. */
  Viewpoint viewAfter(double since) {
    Point2D at = along(Math.rint(since / seconds * (path.size() - 1) * 1e6) / 1e6);
    Point2D held = steadyFace(since).map(face -> Boxes.grown(face, MARGIN * face.getHeight()))
        .<Point2D>map(head -> new Point2D.Double(
            Composition.within(at.getX(), Math.ceil(head.getMaxX()) - width() / 2, Math.floor(head.getMinX()) + width() / 2),
            Composition.within(at.getY(), Math.ceil(head.getMaxY()) - height() / 2, Math.floor(head.getMinY()) + height() / 2)))
        .orElse(at);
    return new Viewpoint(Boxes.clamp(held.getX(), width() / 2, stage.getWidth() - width() / 2), Boxes.clamp(held.getY(), height() / 2, stage.getHeight() - height() / 2), zoom);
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
  private Point2D along(double index) {
    int middle = (int) Math.round(index);
    double before = Math.pow(0.5 - (index - middle), 2) / 2;
    double after = Math.pow(0.5 + (index - middle), 2) / 2;
    Point2D a = nearest(path, middle - 1);
    Point2D b = nearest(path, middle);
    Point2D c = nearest(path, middle + 1);
    return new Point2D.Double(b.getX() + before * (a.getX() - b.getX()) + after * (c.getX() - b.getX()),
        b.getY() + before * (a.getY() - b.getY()) + after * (c.getY() - b.getY()));
  }

  private static Point2D nearest(List<Point2D> points, int index) {
    return points.get(Math.max(0, Math.min(points.size() - 1, index)));
  }
}

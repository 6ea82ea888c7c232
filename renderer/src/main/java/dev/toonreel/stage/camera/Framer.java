package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns an angle over some slots into a shot: a still one, a follow or a push. */
final class Framer {
  /** A follow averages its subject's place over so many slots each way. */
  private static final int SMOOTHING = 3;

  /**
   * Two views differ clearly if one is this much closer, or they are this share of the wider one
   * apart.
   */
  private static final double CLOSER = 1.3;

  private static final double APART = 0.36;

  private final Material material;
  private final Rushes rushes;
  private final Interests interests;
  private final Rectangle2D stage;

  /** Some slots, with all that is on the stage and of interest in them. */
  record Beats(
      int from, int to, Map<String, Figure> figures, List<Interest> interests, Viewfinder finder) {}

  Framer(Material material, Rushes rushes, Interests interests) {
    this.material = material;
    this.rushes = rushes;
    this.interests = interests;
    this.stage = rushes.stage();
  }

  Beats beats(int from, int to) {
    return beats(from, to, rushes.over(from, to));
  }

  Beats beats(int from, int to, Map<String, Figure> figures) {
    return new Beats(
        from,
        to,
        figures,
        interests.during(from, to).stream()
            .filter(each -> figures.containsKey(each.subject()))
            .toList(),
        Viewfinder.of(material, rushes.time(from), rushes.time(to)));
  }

  /** Frames everybody, and whatever is of interest. */
  Framed wide(Beats beats) {
    List<String> all =
        beats.figures().keySet().stream()
            .filter(
                id ->
                    Objects.requireNonNull(beats.figures().get(id)).actor()
                        || beats.interests().stream().anyMatch(each -> each.subject().equals(id)))
            .toList();
    boolean peopled = beats.figures().values().stream().anyMatch(Figure::actor);
    return still(Angle.of(ShotSize.WIDE, peopled ? all : List.of()), beats).orElseThrow();
  }

  Optional<Framed> still(Angle angle, Beats beats) {
    return compose(angle, beats)
        .best()
        .map(
            choice ->
                new Framed(
                    rushes.time(beats.from()),
                    rushes.time(beats.to()),
                    angle,
                    Framed.Drift.STILL,
                    seconds -> choice.view(),
                    choice.flaws()));
  }

  private Composition compose(Angle angle, Beats beats) {
    return new Composition(angle, beats.figures(), beats.interests(), beats.finder(), stage);
  }

  /**
   * Keeps one subject at its size wherever it goes. The camera stands still while the subject does.
   */
  Framed follow(Angle angle, Beats beats) {
    String id = angle.subjects().get(0);
    double most = compose(angle, beats).usualZoom();
    for (int slot = beats.from(); slot < beats.to(); slot++) {
      Rectangle2D box =
          rushes
              .figure(id, slot)
              .map(figure -> angle.size() == ShotSize.FULL ? figure.body() : figure.face())
              .orElse(new Rectangle2D.Double());
      most =
          Math.min(
              most,
              0.8
                  * Math.min(
                      stage.getWidth() / box.getWidth(), stage.getHeight() / box.getHeight()));
    }
    double zoom = Math.max(1, Math.floor(50 * most) / 50);
    double width = stage.getWidth() / zoom;
    double height = stage.getHeight() / zoom;
    double level =
        angle.size() == ShotSize.CLOSE && stage.getWidth() >= stage.getHeight() ? 0.42 : 0.31;
    double middle = beats.finder().safe().getCenterX();
    List<Point2D> aims =
        IntStream.rangeClosed(beats.from(), beats.to())
            .mapToObj(
                slot -> {
                  double time =
                      Math.min(rushes.time(slot), rushes.time(beats.to()) - Edit.JUST_BEFORE);
                  Rectangle2D face =
                      material.actors().containsKey(id)
                          ? material.actor(id).steadyFaceAt(time)
                          : rushes
                              .figure(id, slot)
                              .orElse(Objects.requireNonNull(beats.figures().get(id)))
                              .face();
                  return (Point2D)
                      new Point2D.Double(
                          Math.rint(face.getCenterX() + (0.5 - middle) * width),
                          Math.rint(face.getCenterY() + (0.5 - level) * height));
                })
            .toList();
    List<Point2D> path = new ArrayList<>();
    for (int i = 0; i < aims.size(); i++) {
      Point2D aim = smoothed(aims, i);
      // A jump outruns the smoothing, and a move takes the head further than the steady pose tells.
      Rectangle2D head = IntStream.rangeClosed(Math.max(beats.from(), beats.from() + i - 2), Math.min(beats.to() - 1, beats.from() + i + 1)).boxed()
 .flatMap(slot -> rushes.figure(id, slot).stream()).map(Figure::head).reduce(Rectangle2D::createUnion).orElse(new Rectangle2D.Double(aim.getX(), aim.getY(), 0, 0));
      path.add(
          new Point2D.Double(
              Composition.within(aim.getX(), head.getMaxX() - width / 2, head.getMinX() + width / 2),
              Composition.within(aim.getY(), head.getMaxY() - height / 2, head.getMinY() + height / 2)));
    }

    double seconds = rushes.time(beats.to()) - rushes.time(beats.from());
    return new Framed(
        rushes.time(beats.from()),
        rushes.time(beats.to()),
        angle,
        Framed.Drift.FOLLOW,
        since -> {
          Point2D at = along(path, Math.rint(since / seconds * (path.size() - 1) * 1e6) / 1e6);
          return new Viewpoint(
              Boxes.clamp(at.getX(), width / 2, stage.getWidth() - width / 2),
              Boxes.clamp(at.getY(), height / 2, stage.getHeight() - height / 2),
              zoom);
        },
        0);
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
  private static Point2D along(List<Point2D> points, double index) {
    int middle = (int) Math.round(index);
    double before = Math.pow(0.5 - (index - middle), 2) / 2;
    double after = Math.pow(0.5 + (index - middle), 2) / 2;
    Point2D a = nearest(points, middle - 1);
    Point2D b = nearest(points, middle);
    Point2D c = nearest(points, middle + 1);
    return new Point2D.Double(
        b.getX() + before * (a.getX() - b.getX()) + after * (c.getX() - b.getX()),
        b.getY() + before * (a.getY() - b.getY()) + after * (c.getY() - b.getY()));
  }

  private static Point2D nearest(List<Point2D> points, int index) {
    return points.get(Math.max(0, Math.min(points.size() - 1, index)));
  }

  /** Returns a still shot with a slow push, unless that adds a flaw. */
  Optional<Framed> push(Framed shot, double share) {

    Viewpoint view = shot.first();
    Rectangle2D window = window(view);
    // It closes in on the upper third, where the eyes are.
    Viewpoint closer =
        new Viewpoint(
            view.x(),
            view.y() - window.getHeight() * share / (1 + share) / 6,
            view.zoom() * (1 + share));
    Composition composition = compose(shot.angle(), beatsOf(shot));
    boolean harmless =
        shot.angle().subjects().isEmpty()
            || composition.flaws(window(closer)) < composition.flaws(window) + 0.5;
    return harmless ? Optional.of(shot.pushedTo(closer)) : Optional.empty();
  }

  /** Gives a shot its neighbour's very view if the two are much alike, so that there is no jump. */
  Framed runOn(Framed shot, Viewpoint neighbour) {
    if (shot.move() != Framed.Drift.STILL || differ(shot.first(), neighbour)) {
      return shot;
    }
    double flaws = compose(shot.angle(), beatsOf(shot)).flaws(window(neighbour));
    return flaws < Flaws.LOST
        ? new Framed(
            shot.start(), shot.end(), shot.angle(), shot.move(), seconds -> neighbour, flaws)
        : shot;
  }

  private Beats beatsOf(Framed shot) {
    return beats(rushes.slotAt(shot.start()), rushes.slotAt(shot.end()));
  }

  /** Returns the part of the stage that a view shows. */
  Rectangle2D window(Viewpoint view) {
    double width = stage.getWidth() / view.zoom();
    double height = stage.getHeight() / view.zoom();
    return new Rectangle2D.Double(view.x() - width / 2, view.y() - height / 2, width, height);
  }

  /** Tells whether a cut from one view to another would read as a new shot, and not as a jump. */
  boolean differ(Viewpoint one, Viewpoint other) {
    double wider = Math.min(one.zoom(), other.zoom());
    return Math.max(one.zoom(), other.zoom()) >= CLOSER * wider
        || Math.abs(one.x() - other.x()) * wider >= APART * stage.getWidth()
        || Math.abs(one.y() - other.y()) * wider >= APART * stage.getHeight();
  }
}

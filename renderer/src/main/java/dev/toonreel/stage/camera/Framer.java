package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Turns an angle over some slots into a shot: a still one, a follow or a push. */
final class Framer {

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

  /** Keeps one subject at its size wherever it goes. */
  Framed follow(Angle angle, Beats beats) {
    Follow follow = new Follow(material, rushes, angle, beats, compose(angle, beats).usualZoom());
    return new Framed(
        rushes.time(beats.from()),
        rushes.time(beats.to()),
        angle,
        Framed.Drift.FOLLOW,
        follow::viewAfter,
        0);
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

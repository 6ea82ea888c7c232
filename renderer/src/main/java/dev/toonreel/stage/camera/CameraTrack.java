package dev.toonreel.stage.camera;

import dev.toonreel.library.Place;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Viewpoint;
import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Track;
import java.util.Collections;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The place and the view at each time. A director's shots are chosen when the view near them is
 * first asked for. Thread-safe.
 */
public final class CameraTrack {
  /**
   * A place as the camera sees it.
   *
   * @param since when the film came to the place
   * @param ambient when the place's own motion starts: with a directed shot, so that an edit
   *     elsewhere leaves that shot as it was
   */
  public record Setup(Place place, double since, double ambient, Viewpoint view) {}

  /** What covers a share of the picture: the setup that is giving way, or else black. */
  public record Veil(Optional<Setup> former, double share, Frame.Cover cover) {}

  private final Transitions transitions;
  private final Operator operator;
  private final Edit edit;
  private final double duration;
  private @Nullable List<Double> cuts;

  CameraTrack(Transitions transitions, Operator operator, Edit edit, double duration) {
    this.transitions = transitions;
    this.operator = operator;
    this.edit = edit;
    this.duration = duration;
  }

  public Viewpoint viewAt(double time) {
    return edit.viewAt(time).orElseGet(() -> operator.viewAt(time));
  }

  public Setup setupAt(double time) {
    Transitions.Visit visit = transitions.visitAt(time);
    return new Setup(visit.place(), visit.since(), ambientAt(time, visit), viewAt(time));
  }

  /** Without a cut to hide it, the motion must not start afresh. */
  private double ambientAt(double time, Transitions.Visit visit) {
    double start = Math.max(visit.since(), edit.shotStartAt(time).orElse(visit.since()));
    return start < visit.since() + Edit.JUST_BEFORE || jumpsAt(start)
        ? start
        : ambientAt(start - Edit.JUST_BEFORE, visit);
  }

  /**
   * Tells whether a director or a {@code shot} step frames the picture at a time. It chooses no
   * shots.
   */
  public boolean directs(double time) {
    return edit.covers(time);
  }

  /**
   * Returns words for the shot at a time, such as {@code close of Mara}; none for a view that
   * {@code camera} steps set.
   */
  public Optional<String> describe(double time) {
    return edit.describe(time);
  }

  public Optional<Veil> veilAt(double time) {
    Transitions.Dark dark = transitions.darkAt(time);
    if (dark.share().at(time) > 0) {
      return Optional.of(new Veil(Optional.empty(), dark.share().at(time), dark.cover()));
    }
    Transitions.Visit visit = transitions.visitAt(time);
    Transitions.Visit former = visit.former();
    if (former == null || time > visit.clear() - Track.INSTANT) {
      return Optional.empty();
    }
    Viewpoint view =
        edit.viewAt(visit.since() - Edit.JUST_BEFORE).orElse(transitions.viewBefore(visit));
    return Optional.of(
        new Veil(
            Optional.of(
                new Setup(
                    former.place(),
                    former.since(),
                    ambientAt(visit.since() - Edit.JUST_BEFORE, former),
                    view)),
            1 - SmoothStep.at((time - visit.since()) / (visit.clear() - visit.since())),
            visit.cover()));
  }

  /**
   * Tells whether the picture is closed all the way from one time to another. It chooses no shots.
   */
  public boolean isDark(double from, double to) {
    return transitions.isDark(from, to);
  }

  public boolean everTransparent() {
    return transitions.visits().values().stream()
        .anyMatch(visit -> visit.place().backing().getAlpha() < 255);
  }

  /** Returns the time of every cut, in order. */
  public synchronized List<Double> cuts() {
    if (cuts == null) {
      cuts = cutsDuring(0, duration);
    }
    return cuts;
  }

  /**
   * Returns the times between two others at which the place changes or the view jumps, in order.
   */
  public List<Double> cutsDuring(double from, double to) {
    double first = Math.max(0, from) + Edit.JUST_BEFORE;
    double last = Math.min(duration, to) - Edit.JUST_BEFORE;
    if (last <= first) {
      return List.of();
    }
    NavigableSet<Double> found = new TreeSet<>(transitions.visits().timesDuring(first, last));
    Stream.concat(operator.changesDuring(first, last).stream(), edit.changesDuring(first, last))
        .filter(
            time ->
                found.subSet(time - Edit.JUST_BEFORE, time + Edit.JUST_BEFORE).isEmpty()
                    && jumpsAt(time))
        .forEachOrdered(found::add);
    return List.copyOf(found);
  }

  private boolean jumpsAt(double time) {
    Viewpoint before = viewAt(time - Edit.JUST_BEFORE);
    Viewpoint after = viewAt(time);
    return Math.hypot(after.x() - before.x(), after.y() - before.y()) > 0.5
        || Math.abs(after.zoom() - before.zoom()) > 1e-3;
  }

  /** Counts the cuts up to a time. */
  public int shotAt(double time) {
    int index = Collections.binarySearch(cuts(), time + Track.INSTANT);
    return index < 0 ? -index - 1 : index + 1;
  }
}

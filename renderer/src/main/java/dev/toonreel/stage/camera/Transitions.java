package dev.toonreel.stage.camera;

import dev.toonreel.library.Place;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Viewpoint;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.NewPlace;
import dev.toonreel.time.Ramp;
import dev.toonreel.time.Track;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The place at each time, and how the picture closes and opens. It is written in order of time, and
 * then only read.
 */
final class Transitions {
  private static final double SECONDS = 0.5;

  /** The picture is black a little before a fade ends, so that a film's last frame can be. */
  private static final double BLACK_AFTER = 0.9;

  /**
   * One stay in a place.
   *
   * @param former the one that shows through or beside it until {@code clear}
   */
  record Visit(
      Place place, double since, @Nullable Visit former, double clear, Frame.Cover cover) {}

  /** How much of the picture is black. */
  record Dark(Ramp share, Frame.Cover cover) {}

  private final Track<Visit> visits;
  private final Track<Dark> darks = new Track<>(new Dark(Ramp.steady(0), Frame.Cover.EVEN));
  private final IdentityHashMap<Visit, Viewpoint> viewsBefore = new IdentityHashMap<>();

  /**
   * When the film came to this place with the picture closed, if no {@code fade: in} has followed.
   */
  private OptionalDouble cameInDark = OptionalDouble.empty();

  Transitions(Place first) {
    visits = new Track<>(new Visit(first, 0, null, 0, Frame.Cover.EVEN));
  }

  /** Returns for how long both places show. */
  static double overlap(NewPlace.Transition transition) {
    return transition == NewPlace.Transition.FADE || transition == NewPlace.Transition.WIPE
        ? SECONDS
        : 0;
  }

  private static boolean throughBlack(NewPlace.Transition transition) {
    return transition == NewPlace.Transition.BLACK || transition == NewPlace.Transition.IRIS;
  }

  private static Frame.Cover cover(NewPlace.Transition transition) {
    return switch (transition) {
      case CUT, FADE, BLACK -> Frame.Cover.EVEN;
      case WIPE -> Frame.Cover.WIPE;
      case IRIS -> Frame.Cover.IRIS;
    };
  }

  double fade(boolean closes, Call call) {
    double seconds = call.endAfter(call.step().length().orElse(SECONDS)) - call.start();
    if (closes) {
      finish();
      darken(call.start(), seconds, Frame.Cover.EVEN);
    } else {
      cameInDark = OptionalDouble.empty();
      open(call.start(), seconds, Frame.Cover.EVEN);
    }
    return seconds;
  }

  double close(NewPlace.Transition transition, Call call) {
    finish();
    if (!throughBlack(transition)
        || call.start() == 0
        || darkAt(call.start()).share().at(call.start()) == 1) {
      return 0;
    }
    double seconds =
        Math.min(call.step().length().orElse(2 * SECONDS), call.cut() - call.start()) / 2;
    darken(call.start(), seconds, cover(transition));
    return seconds;
  }

  Visit cut(NewPlace next, Call call) {
    double time = call.start();
    if (throughBlack(next.transition())) {
      open(time, call.step().length().orElse(2 * SECONDS) / 2, cover(next.transition()));
    } else if (darks.latest().share().to() == 1) {
      cameInDark = OptionalDouble.of(time);
    }
    Visit visit =
        new Visit(
            next.place(),
            time,
            visits.at(time),
            call.endAfter(overlap(next.transition())),
            cover(next.transition()));
    visits.set(time, visit);
    return visit;
  }

  /** Opens the picture on a place that came in the dark, now that no step is going to. */
  void finish() {
    cameInDark.ifPresent(time -> open(time, SECONDS, Frame.Cover.EVEN));
    cameInDark = OptionalDouble.empty();
  }

  private void darken(double time, double seconds, Frame.Cover cover) {
    darks.set(time, new Dark(darks.latest().share().then(time, BLACK_AFTER * seconds, 1), cover));
  }

  private void open(double time, double seconds, Frame.Cover cover) {
    darks.set(time, new Dark(new Ramp(time, seconds, 1, 0), cover));
  }

  /** Notes where the operator had the camera as a visit began. */
  void leave(Visit next, Viewpoint view) {
    viewsBefore.put(next, view);
  }

  Viewpoint viewBefore(Visit visit) {
    return Objects.requireNonNull(viewsBefore.get(visit));
  }

  Visit visitAt(double time) {
    return visits.at(time);
  }

  Dark darkAt(double time) {
    return darks.at(time);
  }

  Track<Visit> visits() {
    return visits;
  }

  boolean isDark(double from, double to) {
    return darkAt(from).share().at(from) >= 1
        && darks.during(from, Math.max(from, to - Edit.JUST_BEFORE)).stream()
            .allMatch(dark -> dark.share().to() >= 1);
  }
}

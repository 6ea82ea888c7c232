package dev.toonreel.motion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Ties walks and runs to the distance travelled, and knows their share in the pose. */
final class Footwork {
  /** A cycle whose weight goes from one value to another over a blend. */
  private record Fade(Cue.Step step, double start, double blend, double from, double to) {
    double weightAt(double time) {
      double u = blend == 0 ? 1 : Math.max(0, Math.min(1, (time - start) / blend));
      return from + (to - from) * u * u * (3 - 2 * u);
    }
  }

  private final Track track;
  private final List<Fade> fades = new ArrayList<>();

  Footwork(Track track) {
    this.track = track;
  }

  /** Returns the map from seconds since the cue to the cycle's own time. */
  DoubleUnaryOperator clock(Cue.Step step) {
    double before = track.distanceAt(step.time());
    double period = step.take().period().orElse(1);
    return seconds -> (track.distanceAt(step.time() + seconds) - before) / step.stride() * period;
  }

  /** Takes in a change on the base layer. */
  void follow(Cue cue, double blend) {
    double time = cue.time();
    fades.replaceAll(
        fade ->
            fade.to() == 0 && blend > 0
                ? fade
                : new Fade(fade.step(), time, blend, fade.weightAt(time), 0));
    dropFaded(time);
    if (cue instanceof Cue.Step step) {
      fades.add(new Fade(step, time, blend, 0, 1));
    }
  }

  List<Stepping> at(double time) {
    dropFaded(time);
    return fades.stream().map(fade -> stepping(fade, time)).toList();
  }

  private void dropFaded(double time) {
    fades.removeIf(fade -> fade.to() == 0 && fade.weightAt(time) == 0);
  }

  private Stepping stepping(Fade fade, double time) {
    Cue.Step step = fade.step();
    double own = clock(step).applyAsDouble(time - step.time());
    return new Stepping(step.take(), own, fade.weightAt(time), step.stride());
  }
}

package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.frame.Viewpoint;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/**
 * One shot of the edit.
 *
 * @param path the view by the seconds since its start
 * @param flaws the cost of each second for what its framing could not avoid
 */
record Framed(
    double start,
    double end,
    Angle angle,
    Drift move,
    DoubleFunction<Viewpoint> path,
    double flaws) {
  /** How the camera moves in it. */
  enum Drift {
    STILL,
    PUSH,
    FOLLOW
  }

  Viewpoint viewAt(double time) {
    return path.apply(Boxes.clamp(time - start, 0, end - start));
  }

  Viewpoint first() {
    return viewAt(start);
  }

  Viewpoint last() {
    return viewAt(end);
  }

  /** Returns it with a slow push to a closer view. */
  Framed pushedTo(Viewpoint to) {
    Viewpoint from = first();
    // Rounded, so that a shot which an edit has only moved in time shows the very same views.
    double slots = Math.rint((end - start) / Sixths.STEP);
    return new Framed(
        start,
        end,
        angle,
        Drift.PUSH,
        seconds -> {
          double done = Math.min(1, Math.rint(seconds / Sixths.STEP / slots * 1e6) / 1e6);
          return new Viewpoint(
              from.x() + done * (to.x() - from.x()),
              from.y() + done * (to.y() - from.y()),
              1 / (1 / from.zoom() + done * (1 / to.zoom() - 1 / from.zoom())));
        },
        flaws);
  }

  /** Returns words for a storyboard. Things go unnamed in a shot of people. */
  String describe(Map<String, ActorTracks> actors) {
    List<String> people =
        angle.subjects().stream()
            .flatMap(id -> Stream.ofNullable(actors.get(id)))
            .map(each -> each.actor().name())
            .toList();
    String size =
        angle.size() == ShotSize.TWO && people.size() != 2
            ? people.size() > 2 ? "group" : "medium"
            : angle.size().name().toLowerCase(Locale.ROOT);
    String of =
        angle.size() == ShotSize.WIDE
            ? ""
            : " of "
                + (people.size() > 2
                    ? String.valueOf(people.size())
                    : String.join(", ", people.isEmpty() ? angle.subjects() : people));
    return size
        + of
        + (move == Drift.STILL ? "" : " (" + move.name().toLowerCase(Locale.ROOT) + ")");
  }
}

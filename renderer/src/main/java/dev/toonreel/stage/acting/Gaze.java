package dev.toonreel.stage.acting;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.time.SmoothStep;
import dev.toonreel.time.Track;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an actor looks at: the eyes go first, and the head follows. It is written during the
 * rehearsal, and then only read.
 */
public final class Gaze implements Solver {
  private static final double EYES = 0.09;
  private static final double HEAD_WAITS = 0.07;
  private static final double HEAD = 0.3;

  /** A shift of the pupils, whose range is 2, that comes with a blink. */
  private static final double LARGE = 0.75;

  private static final double STRAY = 0.8;

  private record Shift(double start, Sight to, @Nullable Shift before) {}

  private final Track<Shift> shifts =
      new Track<>(new Shift(Double.NEGATIVE_INFINITY, Sight.NONE, null));

  /** When the eyes stray, and whether downward. */
  private final Track<Boolean> strays = new Track<>(false);

  /** Has the eyes leave their mark for a moment, as those of one who looks for words. */
  public void stray(double time, boolean down) {
    strays.set(time, down);
  }

  public void look(double time, Sight sight) {
    Shift last = shifts.at(time);
    if (!Objects.equals(sight.name(), last.to().name()) || sight.name() != null) {
      shifts.set(
          time,
          new Shift(
              time == 0 ? Double.NEGATIVE_INFINITY : time,
              sight,
              last.start() == time ? last.before() : last));
    }
  }

  public Optional<String> at(double time) {
    return Optional.ofNullable(shifts.at(time).to().name());
  }

  @Override
  public Pose solve(Pose pose, double time) {
    Shift shift = shifts.at(time);
    Shift before = shift.before();
    if (before == null) {
      return pose;
    }
    Sight.Look look = strayed(look(shift, pose, time, 2), time);
    double since = time - shift.start();
    Expression face = pose.expression();
    if (since > 0.02 && since < 0.13 && !Countenance.shutsEyes(face.mood())) {
      Sight.Look from = before.to().from().of(pose, time);
      Sight.Look to = shift.to().from().of(pose, time);
      face = Math.hypot(to.x() - from.x(), to.y() - from.y()) > LARGE ? face.blinking() : face;
    }
    return pose.with(
            face.withGaze(look.x(), look.y())
                .withTurn(Boxes.clamp(face.turn() + look.turn(), -1, 1)))
        .plus("head", look.pitch());
  }

  private Sight.Look strayed(Sight.Look look, double time) {
    double since = time - strays.since(time);
    if (since >= STRAY + HEAD) {
      return look;
    }
    double eyes = SmoothStep.at(since / EYES) - SmoothStep.at((since - STRAY) / EYES);
    double head = SmoothStep.at(since / HEAD) - SmoothStep.at((since - STRAY) / HEAD);
    double down = strays.at(time) ? 1 : -1;
    return new Sight.Look(
        look.x() + eyes * (-0.4 - look.x()),
        look.y() + eyes * (0.7 * down - look.y()),
        look.turn() - 0.3 * head,
        look.pitch() - 4 * down * head);
  }

  private static Sight.Look look(Shift shift, Pose pose, double time, int depth) {
    Sight.Look to = shift.to().from().of(pose, time);
    double since = time - shift.start();
    Shift before = shift.before();
    if (before == null || depth == 0 || since >= HEAD_WAITS + HEAD) {
      return to;
    }
    Sight.Look from = look(before, pose, time, depth - 1);
    double eyes = SmoothStep.at(since / EYES);
    double head = SmoothStep.at((since - HEAD_WAITS) / HEAD);
    return new Sight.Look(
        from.x() + eyes * (to.x() - from.x()),
        from.y() + eyes * (to.y() - from.y()),
        from.turn() + head * (to.turn() - from.turn()),
        from.pitch() + head * (to.pitch() - from.pitch()));
  }
}

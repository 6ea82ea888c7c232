package dev.toonreel.tools.preview;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.puppet.gait.Gait;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.move.About;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveInfo;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Posing;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One move on one body, with no scene around it. Immutable.
 *
 * @param name what the move was asked for by, which is the same for every set's variant of it
 * @param gait set for a walk or run, which then plays as it does when the body travels
 */
public record Act(String name, Body body, Take take, @Nullable Gait gait, Facing facing) {
  private static final Pattern TRAVELS = Pattern.compile("cycle (walk|run)\\b.*");

  /** Binds the variant of a move that this body plays; parameters that it lacks are ignored. */
  public static Act of(
      Library library, String name, Body body, Map<String, Double> with, Facing facing) {
    Move move = library.move(name, body.set(), Location.CALL);
    String id = library.find(Kind.MOVE, name).map(Pack::id).orElse(move.id());
    return bind(id, move, body, with, facing, library.inputs().diagnostics());
  }

  private static Act bind(
      String name,
      Move move,
      Body body,
      Map<String, Double> with,
      Facing facing,
      Diagnostics faults) {
    Take take = Take.of(move, body.channels(), body.settings(), with, 1, faults);
    if (!take.endless() || !TRAVELS.matcher(Names.normal(move.id())).matches()) {
      return new Act(name, body, take, null, facing);
    }
    // Waves that are out of step with the legs would keep a stride from being a loop.
    Take even = take.period().isPresent() ? take.looped(take.period().getAsDouble()) : take;
    return new Act(name, body, even, Gait.of(body, even), facing);
  }

  /** Returns this act with one of its move's "try this" changes made. */
  public Act tried(About.Try change, Diagnostics faults) {
    return bind(name, move().tried(change), body, change.with(), facing, faults);
  }

  public Move move() {
    return take.move();
  }

  /** Returns an endless act retuned to repeat every so many seconds from its take's lead-in on. */
  Act looped(double seconds) {
    Take looped = take.looped(seconds);
    return new Act(name, body, looped, gait == null ? null : Gait.of(body, looped), facing);
  }

  /** Returns the seconds of an endless act that come once, before its loop. A gait has none. */
  public double intro() {
    return gait == null ? take.intro() : 0;
  }

  /** Returns a time from which a {@link #looped} act repeats, at the top of its loop. */
  double leadIn() {
    return gait == null ? take.leadIn() : 0;
  }

  /** Returns what shows at a time, for a start from rest; a gait starts in its stride. */
  public Portrait poseAt(double time) {
    double own = gait == null ? time : gait.timeAt(time / gait.period());
    double[] channels = gait == null ? take.poseAt(time) : gait.poseAt(time / gait.period());
    View view =
        take.viewAt(own).orElse(facing == Facing.FRONT && gait == null ? View.FRONT : View.SIDE);
    MoveInfo info = move().info();
    Posing posing = take.posingAt(own).plain();
    Expression face =
        new Expression(
            posing
                .mood()
                .orElse(Objects.requireNonNullElse(info.mood(), Expression.NEUTRAL.mood())),
            false,
            null);
    // Poses are made for the view in which a film shows them.
    boolean turned = view == View.SIDE && info.poses().glided() && body.has(View.THREE_QUARTER);
    Pose pose =
        posing.on(
            new Pose(
                body,
                turned ? View.THREE_QUARTER : view,
                new Placement(0, 0, Body.STANDARD_HEIGHT, facing == Facing.LEFT),
                channels,
                info.hands().isEmpty()
                    ? face
                    : face.withHands(info.hands().get(0), info.hands().get(1))));
    return new Portrait(
        body.rig(pose.view()),
        pose.channels(),
        pose.placement().mirrored(),
        pose.expression(),
        take.phaseAt(own).orElse(null));
  }
}

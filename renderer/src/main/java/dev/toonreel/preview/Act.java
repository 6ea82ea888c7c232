package dev.toonreel.preview;

import dev.toonreel.body.Body;
import dev.toonreel.body.Expression;
import dev.toonreel.body.View;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.motion.Facing;
import dev.toonreel.move.About;
import dev.toonreel.move.Move;
import dev.toonreel.move.Take;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import java.util.Map;
import java.util.Objects;

/**
 * One move on one body, with no scene around it. Immutable.
 *
 * @param name what the move was asked for by, which is the same for every set's variant of it
 */
public record Act(String name, Body body, Take take, Facing facing) {

  /** Binds the variant of a move that this body plays; parameters that it lacks are ignored. */
  public static Act of(
      Library library, String name, Body body, Map<String, Double> with, Facing facing) {
    Move move = library.move(name, body.set(), Location.CALL);
    String id = library.find(Kind.MOVE, name).map(Pack::id).orElse(move.id());
    return new Act(id, body, bind(move, body, with, library.inputs().diagnostics()), facing);
  }

  private static Take bind(Move move, Body body, Map<String, Double> with, Diagnostics faults) {
    return Take.of(move, body.channels(), body.settings(), with, 1, faults);
  }

  /** Returns this act with one of its move's "try this" changes made. */
  public Act tried(About.Try change, Diagnostics faults) {
    return new Act(name, body, bind(move().tried(change), body, change.with(), faults), facing);
  }

  public Move move() {
    return take.move();
  }

  /** Returns what shows at a time, for a start from rest. */
  public Pose poseAt(double time) {
    return poseAt(take, time);
  }

  /** The same for a retuned copy of the take. */
  Pose poseAt(Take played, double time) {
    View view = played.viewAt(time).orElse(facing == Facing.FRONT ? View.FRONT : View.SIDE);
    return new Pose(
        body.rig(view),
        played.poseAt(time),
        facing == Facing.LEFT,
        played.phaseAt(time).orElse(null));
  }

  /** Returns the face that goes with the move. */
  public Expression expression(boolean blink) {
    return new Expression(
        Objects.requireNonNullElse(move().info().mood(), Expression.NEUTRAL.mood()), blink, null);
  }
}

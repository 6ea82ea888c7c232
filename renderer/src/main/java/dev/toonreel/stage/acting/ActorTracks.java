package dev.toonreel.stage.acting;

import dev.toonreel.puppet.motion.Contact;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Motion;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.motion.Stance;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.story.world.Actor;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** All that one actor does in a performance. */
public final class ActorTracks {
  /** Seconds before a step at which it has surely not acted yet. */
  private static final double JUST_BEFORE = 1e-4;

  private final Actor actor;
  private final Motion motion;
  private final Track<Boolean> visible;
  private final Countenance countenance;
  private final Carrying carrying;
  private final NavigableSet<Double> placings;

  public ActorTracks(
      Actor actor,
      Motion motion,
      Track<Boolean> visible,
      Countenance countenance,
      Carrying carrying,
      NavigableSet<Double> placings) {
    this.actor = actor;
    this.motion = motion;
    this.visible = visible;
    this.countenance = countenance;
    this.carrying = carrying;
    this.placings = placings;
  }

  public Actor actor() {
    return actor;
  }

  public Position positionAt(double time) {
    return motion.positionAt(time);
  }

  /** Returns where it is at another time, but not across a step that puts it elsewhere at once. */
  public Position positionSeenFrom(double time, double other) {
    Double last = placings.floor(time + Track.INSTANT);
    Double next = placings.higher(time + Track.INSTANT);
    double from = last == null ? other : Math.max(last, other);
    return positionAt(next == null ? from : Math.min(from, Math.max(time, next - JUST_BEFORE)));
  }

  /** Returns its steps, take-offs and landings up to a time. */
  public List<Contact> contacts(double end) {
    return motion.contacts(end);
  }

  public boolean visibleAt(double time) {
    return visible.at(time);
  }

  /** Returns where the face would be if the actor stood at rest, so without any wobble. */
  public Rectangle2D steadyFaceAt(double time) {
    return steadyAt(time).face();
  }

  /** Returns likewise where the prop that it holds would be. */
  public Optional<Rectangle2D> steadyPropAt(double time) {
    return carrying
        .propAt(time)
        .map(prop -> prop.heldBy(steadyAt(time).grip(Anchor.GRIP)).bounds());
  }

  private Posed steadyAt(double time) {
    Position position = positionAt(time);
    Placement placement =
        new Placement(position.x(), position.y(), actor.height(), position.facing() == Facing.LEFT);
    View view = position.facing() == Facing.FRONT ? View.FRONT : View.SIDE;
    return carrying.solve(Pose.atRest(actor.body(), view, placement), time).posed();
  }

  /** Starts a pass through all this, whose times may skip but never go back. */
  public DoubleFunction<ActorState> play() {
    Motion.Playhead playhead = motion.play();
    return time -> {
      Stance stance = playhead.at(time);
      Pose pose = stance.pose();
      for (Solver pass : List.of(carrying, countenance.under(stance.mood()))) {
        pose = pass.solve(pose, time);
      }
      return new ActorState(actor, stance, pose, visibleAt(time), countenance.lineAt(time));
    };
  }
}

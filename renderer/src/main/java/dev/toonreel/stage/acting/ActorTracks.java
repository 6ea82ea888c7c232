package dev.toonreel.stage.acting;

import dev.toonreel.puppet.motion.Contact;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Motion;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.motion.Stance;
import dev.toonreel.puppet.pose.Grounding;
import dev.toonreel.puppet.pose.Planting;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Posing;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.story.world.Actor;
import dev.toonreel.story.world.Perspective;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** All that one actor does in a performance, and the order of the passes that make its poses. */
public final class ActorTracks {
  /** Seconds before a step at which it has surely not acted yet. */
  private static final double JUST_BEFORE = 1e-4;

  private final Actor actor;
  private final Motion motion;
  private final Conduct conduct;
  private final Track<Body> dressed;
  private final boolean full;
  private final Occupation occupation;
  private final Turning turning;

  /** Planned when a pose is first needed, which a check of a long script may be spared. */
  private @Nullable Solver bodyLanguage;

  /** Makes the record; {@code full} adds what an animator would. */
  public ActorTracks(
      Actor actor, Motion motion, Conduct conduct, Track<Body> dressed, boolean full) {
    this.dressed = dressed;
    this.actor = actor;
    this.motion = motion;
    this.conduct = conduct;
    this.full = full;
    this.occupation = new Occupation(motion.moves());
    this.turning = new Turning(actor.body(), motion, occupation.moves(), conduct.postures(), full);
    conduct.left().turnWith(turning);
    conduct.right().turnWith(turning);
  }

  /** Returns the view of one who stands facing left or right. */
  public static View aside(Body body, boolean full) {
    return Turning.aside(body, full);
  }

  public Actor actor() {
    return actor;
  }

  public Conduct conduct() {
    return conduct;
  }

  Turning turning() {
    return turning;
  }

  double turnAt(double time) {
    return turning.turnAt(time);
  }

  /** Returns where its feet are drawn. */
  public Position positionAt(double time) {
    Position at = motion.positionAt(time);
    double depth = conduct.depthAt(time);
    return depth == 0
        ? at
        : new Position(
            at.x(),
            at.y() - depth,
            at.vx(),
            at.vy(),
            at.grounded(),
            at.facing(),
            at.floor().stream().map(level -> level - depth).findFirst());
  }

  /** Returns where it is at another time, but not across a step that puts it elsewhere at once. */
  public Position positionSeenFrom(double time, double other) {
    Double last = conduct.placings().floor(time + Track.INSTANT);
    Double next = conduct.placings().higher(time + Track.INSTANT);
    double from = last == null ? other : Math.max(last, other);
    return positionAt(next == null ? from : Math.min(from, Math.max(time, next - JUST_BEFORE)));
  }

  /** Returns its steps, take-offs and landings up to a time. */
  public List<Contact> contacts(double end) {
    return motion.contacts(end);
  }

  public boolean visibleAt(double time) {
    return conduct.visible().at(time);
  }

  /** Returns where the face would be without any move or gesture, so without their wobble. */
  public Rectangle2D steadyFaceAt(double time) {
    return steadyAt(time).posed().face();
  }

  /** Returns likewise where the prop that it holds would be. */
  public Optional<Rectangle2D> steadyPropAt(double time) {
    return conduct
        .carrying()
        .propAt(time)
        .map(
            prop -> {
              Pose pose =
                  conduct.right().solve(conduct.carrying().solve(steadyAt(time), time), time);
              return prop.heldBy(
                      new ActorState(
                              this,
                              time,
                              new Stance(positionAt(time), pose, null, null, null, Posing.NONE),
                              positionAt(time),
                              pose)
                          .grip(Anchor.GRIP, prop.tilts()))
                  .bounds();
            });
  }

  /**
   * Returns its pose in its place, view and posture, but without any move or gesture. Any time, in
   * any order.
   */
  public Pose steadyAt(double time) {
    Position position = positionAt(time);
    Placement placement =
        new Placement(
            position.x(),
            position.y(),
            actor.height() * Perspective.scale(conduct.depthAt(time)),
            position.facing() == Facing.LEFT);
    Pose pose =
        turning.solve(
            Pose.atRest(
                actor.body(),
                position.facing() == Facing.FRONT ? View.FRONT : View.SIDE,
                placement),
            time);
    return conduct
        .postures()
        .at(time)
        .filter(Posture::played)
        .map(posture -> posture.held().on(pose.with(View.SIDE, pose.placement())))
        .orElseGet(() -> conduct.postures().solve(pose, time));
  }

  private synchronized Solver bodyLanguage() {
    if (bodyLanguage == null) {
      List<Solver> passes = new ArrayList<>();
      if (full) {
        passes.add(new Momentum(motion, occupation.moves()));
      }
      if (full && actor.setup().idle() != null) {
        passes.add(new Idling(actor.id(), conduct.face().pulses(), conduct.postures()));
        passes.add(
            new Manner(
                conduct,
                occupation,
                Fitting.of(conduct, actor.body()),
                time -> turnAt(time + 0.5) == 0));
      }
      passes.addAll(
          List.of(
              conduct.bearing(),
              conduct.gaze(),
              conduct.carrying(),
              conduct.left(),
              conduct.right()));
      bodyLanguage = new Planting(passes);
    }
    return bodyLanguage;
  }

  /** Starts a pass through all this, whose times may skip but never go back. */
  public DoubleFunction<ActorState> play() {
    Motion.Playhead playhead = motion.play();
    Solver adapting =
        new Adapting(
            occupation, conduct.right(), time -> full ? 1 : conduct.postures().share(time));
    Solver body = bodyLanguage();
    Solver springs = full ? new Springs(this, motion) : Solver.NONE;
    Solver grounding =
        full && actor.body().set() == JointSet.LEGLESS
            ? new Grounding((grip, time) -> conduct.hand(grip).busyShare(time))
            : Solver.NONE;
    return time -> {
      Stance stance = playhead.at(time);
      Position position = positionAt(time);
      Pose pose = stance.pose();
      pose =
          pose.with(
              pose.view(),
              new Placement(
                  position.x(),
                  position.y(),
                  actor.height() * Perspective.scale(conduct.depthAt(time)),
                  pose.placement().mirrored()));
      for (Solver pass :
          List.of(
              turning,
              adapting,
              conduct.postures(),
              conduct.face().under(stance.mood()),
              body,
              posed(full ? stance.posing() : stance.posing().plain()),
              grounding,
              springs)) {
        pose = pass.solve(pose, time);
      }
      return new ActorState(this, time, stance, position, pose.with(dressed.at(time)));
    };
  }

  /** A move's poses come after the gaze and the breath, so that a hand lands where the head is. */
  private Solver posed(Posing posing) {
    return (pose, time) ->
        posing.on(pose, conduct.postures().share(time), grip -> conduct.hand(grip).busyShare(time));
  }
}

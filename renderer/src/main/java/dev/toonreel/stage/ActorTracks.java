package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Motion;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.puppet.motion.Stance;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.story.world.Actor;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;

/** All that one actor does in a performance. */
public final class ActorTracks {
  /** One blink falls somewhere in each stretch this long. */
  private static final double BLINK_EVERY = 3.6;

  private static final double BLINK_SECONDS = 0.12;

  /** A blink would only make these eyes flicker. */
  private static final Set<String> EYES_SHUT = Set.of("laughing", "crying", "asleep");

  /** These keep their own closed mouth in a pause, where the usual one smiles a little. */
  private static final Set<String> UNSMILING = Set.of("sad", "angry", "worried", "thinking");

  /** Seconds before a step at which it has surely not acted yet. */
  private static final double JUST_BEFORE = 1e-4;

  private final Actor actor;
  private final Motion motion;
  private final Track<Boolean> visible;
  private final Track<String> moods;
  private final Track<Optional<Speaking>> speech;
  private final Carrying carrying;
  private final NavigableSet<Double> placings;

  ActorTracks(
      Actor actor,
      Motion motion,
      Track<Boolean> visible,
      Track<String> moods,
      Track<Optional<Speaking>> speech,
      Carrying carrying,
      NavigableSet<Double> placings) {
    this.actor = actor;
    this.motion = motion;
    this.visible = visible;
    this.moods = moods;
    this.speech = speech;
    this.carrying = carrying;
    this.placings = placings;
  }

  static Posed atRest(Actor actor, View view, Placement placement) {
    return actor.body().rig(view).pose(new double[actor.body().channels().size()], placement);
  }

  public Actor actor() {
    return actor;
  }

  public Position positionAt(double time) {
    return motion.positionAt(time);
  }

  /** Returns where it is at another time, but not across a step that puts it elsewhere at once. */
  Position positionSeenFrom(double time, double other) {
    Double last = placings.floor(time + Track.INSTANT);
    Double next = placings.higher(time + Track.INSTANT);
    double from = last == null ? other : Math.max(last, other);
    return positionAt(next == null ? from : Math.min(from, Math.max(time, next - JUST_BEFORE)));
  }

  public boolean visibleAt(double time) {
    return visible.at(time);
  }

  /** Returns where the face would be if the actor stood at rest, so without any wobble. */
  Rectangle2D steadyFaceAt(double time) {
    return steadyAt(time).face();
  }

  /** Returns likewise where the prop that it holds would be. */
  Optional<Rectangle2D> steadyPropAt(double time) {
    return carrying
        .propAt(time)
        .map(prop -> prop.heldBy(steadyAt(time).grip(Anchor.GRIP)).bounds());
  }

  private Posed steadyAt(double time) {
    Position position = positionAt(time);
    Placement placement =
        new Placement(position.x(), position.y(), actor.height(), position.facing() == Facing.LEFT);
    View view = position.facing() == Facing.FRONT ? View.FRONT : View.SIDE;
    double[] channels = new double[actor.body().channels().size()];
    carrying.pose(channels, view, time);
    return actor.body().rig(view).pose(channels, placement);
  }

  /** Starts a pass through the role, whose times may skip but never go back. */
  DoubleFunction<ActorState> play() {
    Motion.Playhead playhead = motion.play();
    int head = actor.body().channels().indexOf("head");
    return time -> {
      Stance stance = playhead.at(time);
      Optional<Speaking> line = speech.at(time).filter(each -> time < each.end() - Track.INSTANT);
      double[] channels = stance.channels().clone();
      carrying.pose(channels, stance.view(), time);
      if (head >= 0 && line.isPresent()) {
        channels[head] += line.get().nod(time);
      }
      boolean lineSetsMood = line.filter(Speaking::hasMood).isPresent();
      String mood =
          lineSetsMood ? moods.at(time) : Objects.requireNonNullElse(stance.mood(), moods.at(time));
      Expression expression = expression(mood, line, time);
      return new ActorState(
          actor,
          stance,
          channels,
          expression,
          visibleAt(time),
          line.map(Speaking::text).orElse(null));
    };
  }

  private Expression expression(String mood, Optional<Speaking> line, double time) {
    Optional<Mouth> mouth =
        line.map(each -> each.mouth(time))
            .filter(shape -> shape != Mouth.X || !UNSMILING.contains(mood));
    return new Expression(mood, !EYES_SHUT.contains(mood) && blinksAt(time), mouth.orElse(null));
  }

  /** Seeded by the id, so that actors blink out of step, and alike in every run. */
  private boolean blinksAt(double time) {
    long stretch = (long) (time / BLINK_EVERY);
    double start =
        new SplittableRandom(((long) actor.id().hashCode() << 20) + stretch)
            .nextDouble(0.6, BLINK_EVERY - 0.6);
    double since = time - stretch * BLINK_EVERY - start;
    return since >= 0 && since < BLINK_SECONDS;
  }
}

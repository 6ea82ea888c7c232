package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.physics.Controller.INSTANT;

import dev.toonreel.puppet.move.Mixer;
import dev.toonreel.puppet.move.Sample;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.physics.Arc;
import dev.toonreel.puppet.physics.Space;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.time.Spans;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.DoubleToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one actor does in a scene. Immutable; its size follows the events, not the time. */
public final class Motion {
  /** A cue, and the time of the next on its layer. */
  private record LayerCue(String layer, LayerChange cue, double until) {}

  private final Body body;
  private final Space space;
  private final double unit;
  private final Route route;
  private final List<LayerCue> cues;

  Motion(Body body, Space space, double unit, Route route, Map<String, List<LayerChange>> layers) {
    this.body = body;
    this.space = space;
    this.unit = unit;
    this.route = route;
    this.cues =
        layers.entrySet().stream()
            .flatMap(each -> timed(each.getKey(), each.getValue()))
            .sorted(Comparator.comparingDouble(each -> each.cue().time()))
            .toList();
  }

  private static Stream<LayerCue> timed(String layer, List<LayerChange> cues) {
    return IntStream.range(0, cues.size())
        .mapToObj(
            i ->
                new LayerCue(
                    layer,
                    cues.get(i),
                    i + 1 < cues.size() ? cues.get(i + 1).time() : Double.POSITIVE_INFINITY));
  }

  /** Returns where the actor is at any time, in any order. */
  public Position positionAt(double time) {
    Route.Stretch stretch = route.at(time);
    Arc arc = stretch.arc();
    double now = Math.max(time, stretch.start());
    double x = arc.xAt(now);
    double y = arc.yAt(now);
    return new Position(
        x,
        Terrain.flip(y),
        arc.vx() / unit,
        arc.vyAt(now) / unit,
        arc.grounded(),
        stretch.facing(),
        Terrain.flip(arc.grounded() ? OptionalDouble.of(y) : space.floorBelow(x, y)));
  }

  /** Returns its steps, take-offs and landings up to a time, each to a hundredth of a second. */
  public List<Contact> contacts(double end) {
    List<Contact> contacts = new ArrayList<>();
    Footwork footwork = new Footwork(body, space.height(), route);
    for (LayerCue each : cues) {
      if (each.cue() instanceof LayerChange.Step step) {
        changes(footwork.footfalls(step, each.until()), step.time(), Math.min(end, each.until()))
            .forEach(time -> contacts.add(new Contact(Contact.Touch.STEP, time)));
      }
    }
    // One leaves or meets the ground only where the path changes.
    route.starts().stream()
        .flatMapToInt(start -> IntStream.rangeClosed((int) (start * 100), (int) (start * 100) + 1))
        .distinct()
        .filter(
            i ->
                i >= 1
                    && i <= (int) (end * 100)
                    && route.at(i / 100.0).arc().grounded()
                        != route.at((i - 1) / 100.0).arc().grounded())
        .mapToDouble(i -> i / 100.0)
        .forEach(
            time -> {
              Position now = positionAt(time);
              if (now.grounded() || now.vy() > 0) {
                contacts.add(
                    new Contact(
                        now.grounded() ? Contact.Touch.LANDING : Contact.Touch.TAKE_OFF, time));
              }
            });
    return contacts;
  }

  private static DoubleStream changes(DoubleToIntFunction count, double from, double to) {
    return IntStream.rangeClosed(1, (int) ((to - from) * 100))
        .filter(i -> count.applyAsInt(from + i / 100.0) != count.applyAsInt(from + (i - 1) / 100.0))
        .mapToDouble(i -> from + i / 100.0);
  }

  /** Returns the way that it faces at a time, or last did if it faces front. */
  public Facing sideAt(double time) {
    return route.at(time).side();
  }

  /** Returns the times at which its path or its facing changes, in order. */
  public List<Double> turningPoints() {
    return route.starts();
  }

  /**
   * A move in play, other than the idle one.
   *
   * @param cycle whether it shows travel, and was not asked for
   */
  public record Showing(Take take, double start, double end, boolean cycle) {}

  /** Returns the moves that play, on any layer. */
  public Spans<Showing> moves() {
    List<Showing> moves = new ArrayList<>();
    for (LayerCue each : cues) {
      if (each.cue() instanceof LayerChange.Play play) {
        moves.add(
            new Showing(
                play.take(),
                play.time(),
                each.until(),
                play.take().move().id().startsWith("cycle_")));
      } else if (each.cue() instanceof LayerChange.Step step) {
        moves.add(new Showing(step.take(), step.time(), each.until(), true));
      }
    }
    return new Spans<>(moves, Showing::start, Showing::end);
  }

  /** Starts a new pass from time 0. */
  public Playhead play() {
    return new Playhead();
  }

  /** One pass through the motion. Times may skip, but never go back. Not thread-safe. */
  public final class Playhead {
    private final Mixer mixer = new Mixer(body.channels());
    private final Footwork footwork = new Footwork(body, space.height(), route);
    private int played;
    private double now;

    /** The next round of an idle move that has an end. */
    private @Nullable LayerCue encore;

    private Playhead() {}

    public Stance at(double time) {
      for (LayerCue next = takeDue(time); next != null; next = takeDue(time)) {
        now = Math.max(now, next.cue().time());
        apply(next);
      }
      now = Math.max(now, time);
      Sample sample = mixer.sample(now);
      Position position = positionAt(time);
      View view =
          Objects.requireNonNullElse(
              sample.view(), position.facing() == Facing.FRONT ? View.FRONT : View.SIDE);
      // One who faces front is shown from the side to which it last turned.
      boolean mirrored =
          position.facing() == Facing.LEFT
              || (view == View.SIDE && route.at(time).side() == Facing.LEFT);
      Placement placement = new Placement(position.x(), position.y(), space.height(), mirrored);
      Pose pose =
          new Pose(
              body,
              view,
              placement,
              sample.channels(),
              Expression.NEUTRAL.withHands(sample.hands().get(0), sample.hands().get(1)));
      return new Stance(
          position,
          footwork.solve(pose, now),
          sample.move(),
          sample.phase(),
          sample.mood(),
          sample.posing());
    }

    private @Nullable LayerCue takeDue(double time) {
      LayerCue listed = played < cues.size() ? cues.get(played) : null;
      double listedAt = listed == null ? Double.POSITIVE_INFINITY : listed.cue().time();
      if (encore != null && encore.cue().time() < Math.min(listedAt - INSTANT, time + INSTANT)) {
        return encore;
      }
      if (listedAt > time + INSTANT) {
        return null;
      }
      played++;
      return listed;
    }

    private void apply(LayerCue due) {
      LayerChange cue = due.cue();
      String layer = due.layer();
      double asked = cue instanceof LayerChange.Play play ? play.blend() : Take.DEFAULT_BLEND;
      double blend = now == 0 ? 0 : asked;
      if (!layer.equals(Mixer.BASE)) {
        cue.give(mixer, layer, now, blend);
        return;
      }
      encore = null;
      if (cue instanceof LayerChange.Idle idle) {
        // A round lasts at least a blend, or one of no length would go round for ever.
        double again = now + Math.max(Take.DEFAULT_BLEND, idle.take().duration());
        encore = new LayerCue(layer, new LayerChange.Idle(again, idle.take()), due.until());
      }
      footwork.follow(cue, now, due.until(), blend, mixer);
    }
  }
}

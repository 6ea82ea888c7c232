package dev.toonreel.stage;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.library.acting.Handbook;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.source.Names;
import dev.toonreel.stage.acting.Sight;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.stage.acting.Undertone;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Regard;
import dev.toonreel.time.Track;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Who looks at what and turns to whom, when asked to and of their own accord; and how listeners
 * take a line.
 */
final class Attention {
  /** Nobody turns before the first sound has reached them. */
  private static final double REACTION = 0.15;

  private static final double LOOKING = 0.4;

  /** Seconds for which a passing mood outlasts its line. */
  private static final double LINGER = 0.9;

  /** Seconds of a line in which a listener may shift, and a speaker look aside. */
  private static final double LONG = 3;

  private final Troupe troupe;
  private @Nullable LiveActor lastSpeaker;
  private @Nullable LiveActor lastAddressed;

  Attention(Troupe troupe) {
    this.troupe = troupe;
  }

  Optional<LiveActor> lastSpeaker() {
    return Optional.ofNullable(lastSpeaker);
  }

  double look(Regard step, Call call) {
    LiveActor actor = troupe.subject(call);
    Sight sight = sight(step.target(), actor, call);
    actor.mind().lookAsTold(sight);
    if (Double.isFinite(call.cut())) {
      troupe.agenda().at(call.cut(), Agenda.FIRST, () -> actor.mind().stopLooking(sight));
    }
    return LOOKING;
  }

  /** Returns the sight of a target, and turns the actor to it if it is free to. */
  Sight sight(Goal goal, LiveActor actor, Call call) {
    if (goal instanceof Goal.Worded worded) {
      if (worded.word().equals("camera")) {
        actor.turn(Facing.FRONT);
      }
      return switch (worded.word()) {
        case "camera" -> Sight.CAMERA;
        case "up" -> Sight.UP;
        case "down", "ground" -> Sight.DOWN;
        case "away" -> Sight.AWAY;
        default -> Sight.NONE;
      };
    }
    return troupe
        .locate(goal, actor, call)
        .map(
            site -> {
              if (actor.equals(site.actor())) {
                return Sight.inHand(site.name());
              }
              actor.turn(actor.towards(site.x()));
              // A mark is a way to look, not a place on the floor.
              return goal instanceof Goal.Mark
                  ? Sight.of(
                      site.x() < actor.x() ? "left" : "right",
                      at(site.x(), troupe.of(actor).point().getY()))
                  : sight(site);
            })
        .orElse(Sight.NONE);
  }

  private static DoubleFunction<Point2D> at(double x, double y) {
    Point2D point = new Point2D.Double(x, y);
    return time -> point;
  }

  Sight sight(Landmark site) {
    LiveActor other = site.actor();
    if (other == null) {
      return Sight.of(site.name(), time -> site.point());
    }
    double across = site.point().getX() - other.x();
    double down = site.point().getY() - other.mover().y() + other.depth();
    return Sight.of(
        site.name(),
        time -> {
          Position feet = other.tracks().positionAt(time);
          return new Point2D.Double(feet.x() + across, feet.y() + down);
        });
  }

  /** Adds the acting that comes with a line unasked. */
  void line(LiveActor speaker, Speaking line, Call call) {
    LiveActor answered = lastSpeaker;
    lastSpeaker = speaker;
    // Steps of the same instant may yet give the speaker something better to do.
    troupe
        .agenda()
        .at(
            line.start(),
            Agenda.LAST,
            () -> {
              if (troupe.full()) {
                address(speaker, answered, line);
              } else if (answered != null) {
                speaker.attend(answered);
              }
              speaker.gesture(line, call.at());
            });
    troupe.agenda().at(line.start() + REACTION, Agenda.LAST, () -> listen(speaker, line));
  }

  private void address(LiveActor speaker, @Nullable LiveActor answered, Speaking line) {
    if (!line.hasMood()) {
      Undertone.of(line.text())
          .ifPresent(mood -> speaker.mind().feelInPassing(mood, line.end() + LINGER));
    }
    List<LiveActor> others =
        troupe.actors().values().stream()
            .filter(other -> !other.equals(speaker) && other.isOnStage())
            .toList();
    Set<String> words =
        Word.in(line.text()).stream()
            .map(word -> Names.normal(word.group()))
            .collect(Collectors.toSet());
    Optional<LiveActor> to =
        others.stream()
            .filter(other -> words.contains(Names.normal(other.actor().name()).split(" ", -1)[0]))
            .findFirst()
            .or(
                () ->
                    Optional.ofNullable(speaker.equals(answered) ? lastAddressed : answered)
                        .filter(others::contains))
            .or(
                () ->
                    others.stream()
                        .min(
                            Comparator.comparingDouble(
                                other -> Math.abs(other.x() - speaker.x()))));
    lastAddressed = to.orElse(null);
    to.ifPresentOrElse(speaker::attend, speaker::attendToCamera);
    speaker.mind().glance(to.map(other -> sight(troupe.of(other))).orElse(Sight.CAMERA));
    if (to.isPresent()
        && line.end() - line.start() > LONG
        && !line.text().contains("!")
        && !speaker.mind().isLookingAsTold()
        && new SplittableRandom(line.text().hashCode()).nextDouble() < 0.45) {
      speaker
          .conduct()
          .gaze()
          .stray(
              line.start() + 0.5,
              Set.of("sad", "worried", "concerned", "embarrassed").contains(speaker.mind().mood()));
    }
  }

  private void listen(LiveActor speaker, Speaking line) {
    boolean seen = troupe.full() && speaker.isOnStage();
    Sight sight = seen ? sight(troupe.of(speaker)) : Sight.NONE;
    for (LiveActor listener : troupe.actors().values()) {
      listener.attend(speaker);
      if (troupe.full() && !listener.equals(speaker) && listener.isListening()) {
        shift(listener, line, seen);
      }
      if (seen && !listener.equals(speaker) && listener.isListening()) {
        // No two take a line at quite the same moment.
        SplittableRandom random =
            new SplittableRandom(31L * listener.id().hashCode() + line.text().hashCode());
        listener.mind().glance(sight);
        double sinksIn =
            line.start()
                + Math.min(1.2, (line.end() - line.start()) * random.nextDouble(0.3, 0.55));
        String reaction = Handbook.shipped().reactions().get(speaker.mind().mood());
        if (reaction != null) {
          troupe
              .agenda()
              .at(
                  Math.max(troupe.now(), sinksIn),
                  Agenda.LAST,
                  () -> listener.mind().feelInPassing(reaction, line.end() + LINGER));
        }

        boolean agreeable = reaction == null || reaction.equals("pleased");
        if (agreeable
            && line.end() - line.start() > 1.6
            && !line.text().endsWith("?")
            && random.nextDouble() < 0.45) {
          listener.conduct().nods().add(line.end() - random.nextDouble(0.3, 0.6));
        }
      }
    }
  }

  /**
   * May have a listener hold itself another way for the rest of a long line. With no speaker in
   * sight, its eyes wander too.
   */
  private static void shift(LiveActor listener, Speaking line, boolean seen) {
    SplittableRandom random =
        new SplittableRandom(17L * listener.id().hashCode() + line.text().hashCode());
    double seconds = line.end() - line.start();
    if (seconds > LONG && random.nextDouble() < 0.1 * seconds) {
      Track<OptionalInt> shift = listener.conduct().shift();
      shift.set(
          line.start() + seconds * random.nextDouble(0.2, 0.45),
          OptionalInt.of(random.nextInt(Handbook.shipped().shifts().size())));
      shift.set(line.end() + random.nextDouble(0.3, 0.7), OptionalInt.empty());
    }
    if (seconds > LONG && !seen && !listener.mind().isLookingAsTold()) {
      listener
          .conduct()
          .gaze()
          .stray(line.start() + (seconds - 1) * random.nextDouble(0.2, 1), random.nextBoolean());
    }
  }

  /** Has the others look round at one who comes in. */
  void entrance(LiveActor newcomer) {
    if (troupe.full()) {
      troupe
          .agenda()
          .at(
              troupe.now() + 0.6,
              Agenda.LAST,
              () ->
                  troupe.actors().values().stream()
                      .filter(other -> !other.equals(newcomer) && other.isListening())
                      .forEach(
                          other -> {
                            other.attend(newcomer);
                            other.mind().glance(sight(troupe.of(newcomer)));
                          }));
    }
  }
}

package dev.toonreel.stage.acting;

import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.time.Track;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An actor's moods, its blinks, and the mouth and nods of its speech. */
public record Countenance(
    String id, Track<String> moods, Track<Optional<Speaking>> speech, Pulses pulses) {
  /** One blink falls somewhere in each stretch this long. */
  private static final double BLINK_EVERY = 3.6;

  private static final double BLINK_SECONDS = 0.12;

  /** A blink would only make these eyes flicker. */
  private static final Set<String> EYES_SHUT = Set.of("laughing", "crying", "asleep");

  /** These keep their own closed mouth in a pause, where the usual one smiles a little. */
  private static final Set<String> UNSMILING =
      Set.of(
          "sad",
          "angry",
          "worried",
          "thinking",
          "concerned",
          "bored",
          "disgusted",
          "sceptical",
          "determined",
          "embarrassed");

  static boolean shutsEyes(String mood) {
    return EYES_SHUT.contains(mood);
  }

  Optional<Speaking> lineAt(double time) {
    return speech.at(time).filter(each -> time < each.end() - Track.INSTANT);
  }

  /** Returns the pass that sets the face, given the mood of a move in play. */
  Solver under(@Nullable String movesMood) {
    return (pose, time) -> {
      Optional<Speaking> line = lineAt(time);
      String mood =
          movesMood == null || line.filter(Speaking::hasMood).isPresent()
              ? moods.at(time)
              : movesMood;
      Optional<Mouth> mouth =
          line.map(each -> each.mouth(time))
              .filter(shape -> shape != Mouth.X || !UNSMILING.contains(mood));
      int head = pose.body().channels().indexOf("head");
      Pose nodding =
          head < 0 || line.isEmpty()
              ? pose
              : pose.changed(channels -> channels[head] += line.get().nod(time));
      Expression was = pose.expression();
      return nodding.with(
          new Expression(mood, !shutsEyes(mood) && blinksAt(time), mouth.orElse(null))
              .withTurn(was.turn())
              .withHands(was.leftHand(), was.rightHand()));
    };
  }

  /** Seeded by the id, so that actors blink out of step, and alike in every run. */
  private boolean blinksAt(double time) {
    Pulses.Pulse pulse = pulses.at(time);
    long stretch = (long) ((time - pulse.start()) / BLINK_EVERY);
    double start = pulse.random(id, stretch).nextDouble(0.6, BLINK_EVERY - 0.6);
    double since = time - pulse.start() - stretch * BLINK_EVERY - start;
    return since >= 0 && since < BLINK_SECONDS;
  }
}

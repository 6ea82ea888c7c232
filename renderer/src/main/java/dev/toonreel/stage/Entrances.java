package dev.toonreel.stage;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Enter;
import dev.toonreel.story.step.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the actors who start off stage. */
final class Entrances {
  private Entrances() {}

  /**
   * Returns the side of each actor whose first travelling step is to enter.
   *
   * @param rehearsed first steps as a rehearsal found them; for the others the file's order decides
   */
  static Map<String, Facing> of(List<Step> script, Map<String, Action.Travel> rehearsed) {
    Map<String, Action.Travel> firstSteps = new HashMap<>(rehearsed);
    Step.all(script)
        .forEach(
            step -> {
              if (step.action() instanceof Action.Travel travel) {
                firstSteps.putIfAbsent(travel.who(), travel);
              }
            });
    Map<String, Facing> sides = new HashMap<>();
    firstSteps.forEach(
        (who, travel) -> {
          if (travel instanceof Enter enter) {
            sides.put(who, enter.side());
          }
        });
    return sides;
  }
}

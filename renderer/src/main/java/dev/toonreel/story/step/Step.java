package dev.toonreel.story.step;

import dev.toonreel.source.Location;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * One step of a script.
 *
 * @param order its place in the file, which decides between steps that start at the same instant
 * @param start its {@code at}: seconds after the start of its list
 * @param length its {@code for}
 */
public record Step(
    Verb verb, Action action, int order, OptionalDouble start, OptionalDouble length, Location at) {
  /** Returns the steps of a script that are played, each once, with those inside its lists. */
  public static Stream<Step> all(List<Step> script) {
    return script.stream()
        .flatMap(
            step ->
                step.action instanceof StepList group
                    ? group.repeat() > 0 ? all(group.steps()) : Stream.empty()
                    : Stream.of(step));
  }
}

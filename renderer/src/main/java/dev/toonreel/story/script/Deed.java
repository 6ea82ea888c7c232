package dev.toonreel.story.script;

import dev.toonreel.source.Location;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One thing for an actor to do.
 *
 * @param what a move, a mood, a prop, a way or a share of the stage; empty if none was given
 * @param whom the actor that it is aimed at
 * @param pace against the usual speed
 */
record Deed(
    Term.Sort verb,
    String what,
    @Nullable Member whom,
    OptionalDouble seconds,
    int times,
    double pace,
    Location at) {
  static Deed of(Term.Sort verb, Location at) {
    return new Deed(verb, "", null, OptionalDouble.empty(), 1, 1, at);
  }
}

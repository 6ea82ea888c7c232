package dev.toonreel.story.direction;

import dev.toonreel.source.Location;
import dev.toonreel.story.screenplay.Persona;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * One thing for an actor to do.
 *
 * @param what a move, a mood, a prop, a way or a share of the stage; empty if none was given
 * @param whom the actor that it is aimed at
 * @param pace against the usual speed
 */
public record Deed(
    Term.Sort verb,
    String what,
    @Nullable Persona whom,
    OptionalDouble seconds,
    int times,
    double pace,
    Location at) {
  public static Deed of(Term.Sort verb, String what, @Nullable Persona whom, Location at) {
    return new Deed(verb, what, whom, OptionalDouble.empty(), 1, 1, at);
  }

  public boolean is(Term.Sort... verbs) {
    return List.of(verbs).contains(verb);
  }
}

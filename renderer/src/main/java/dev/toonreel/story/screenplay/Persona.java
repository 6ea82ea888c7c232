package dev.toonreel.story.screenplay;

import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import java.util.Set;

/** Someone in a script, with the place where it is first named. */
public record Persona(String name, Location at) {
  /** Words that a scene would take for something else where an actor's id stands. */
  private static final Set<String> RESERVED =
      Set.of("left", "right", "center", "centre", "front", "none");

  /** Returns its id in the scene. No name has brackets of its own, unless a value gave them. */
  public String id() {
    return RESERVED.contains(Names.normal(name)) || Numbers.isNumber(name)
        ? name + " (actor)"
        : name;
  }
}

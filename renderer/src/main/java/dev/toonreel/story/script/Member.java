package dev.toonreel.story.script;

import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Someone in a script, as far as the script has described them. Told apart by identity. */
final class Member {
  /** Words that a scene would take for something else where an actor's id stands. */
  private static final Set<String> RESERVED =
      Set.of("left", "right", "center", "centre", "front", "none");

  final String name;
  final Location at;

  /** The words in its bracket under {@code Cast:}. */
  final List<Span> description = new ArrayList<>();

  boolean declared;

  Member(String name, Location at) {
    this.name = name;
    this.at = at;
  }

  /** Returns its id in the scene. No name has brackets of its own, unless a value gave them. */
  String id() {
    return RESERVED.contains(Names.normal(name)) || Numbers.isNumber(name)
        ? name + " (actor)"
        : name;
  }
}

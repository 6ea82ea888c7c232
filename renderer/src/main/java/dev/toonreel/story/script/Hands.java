package dev.toonreel.story.script;

import dev.toonreel.library.Library;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Who holds which prop. A prop joins the scene when it is first held. */
final class Hands {
  private final Set<String> actorIds;
  private final Map<String, Location> used = new LinkedHashMap<>();
  private final Map<Member, String> held = new HashMap<>();
  private final Set<String> lying = new LinkedHashSet<>();

  Hands(List<Part> parts) {
    this.actorIds =
        parts.stream().map(part -> Names.normal(part.member().id())).collect(Collectors.toSet());
  }

  Optional<String> of(Member who) {
    return Optional.ofNullable(held.get(who));
  }

  Node hold(Member who, String prop, Location at) {
    used.putIfAbsent(prop, at);
    held.values().remove(prop);
    lying.remove(prop);
    Optional.ofNullable(held.put(who, prop)).ifPresent(lying::add);
    return Steps.by(who, at).text("hold", id(prop)).node();
  }

  Node drop(Member who, String prop, Location at) {
    held.remove(who);
    lying.add(prop);
    return Steps.by(who, at).text("drop", id(prop)).node();
  }

  /** Returns the steps that leave what was dropped behind, in the old place. */
  List<Node> leaveBehind(Location at) {
    List<Node> steps =
        lying.stream().map(prop -> new Keys(at).text("hide", id(prop)).node()).toList();
    lying.clear();
    return steps;
  }

  /** Returns the scene's {@code props}, in scale with the cast. */
  Keys props(Library library, double scale, Location at) {
    Keys props = new Keys(at);
    used.forEach(
        (prop, namedAt) -> {
          double height = library.prop(prop, namedAt).drawing().solidBounds().getHeight();
          props.keys(
              id(prop),
              new Keys(namedAt)
                  .text("image", prop)
                  .number("height", Math.max(3, Math.rint(height * scale)))
                  .yes("hidden"));
        });
    return props;
  }

  private String id(String prop) {
    return actorIds.contains(Names.normal(prop)) ? prop + " (prop)" : prop;
  }
}

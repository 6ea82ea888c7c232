package dev.toonreel.story.scene;

import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Resolver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How a scene is played.
 *
 * @param full whether actors do what an animator would add
 * @param gap the seconds after a line, if lines start on a grid
 * @param spots where actors and props start, by their ids
 */
public record SceneActing(boolean full, OptionalDouble gap, Map<String, Start> spots) {
  private static final Map<String, Double> GAPS = Map.of("calm", 0.22, "brisk", 0.02);

  /** Where something starts, and the place in the file that says so. */
  public record Start(Goal spot, Location at) {}

  /** Tells whether the pacing leaves time for an opening title to be read in silence. */
  public boolean leisurely() {
    return gap.orElse(0) >= GAPS.getOrDefault("calm", 0.0);
  }

  /** Tells whether a scene's {@code acting} is full. */
  static boolean isFull(Fields scene) {
    return scene
        .get("acting", value -> value.oneOf("acting", SceneKeys.words("acting")).equals("full"))
        .orElse(false);
  }

  static SceneActing read(Fields scene, List<Node.Entry> cast, Resolver resolver) {
    Optional<String> pacing =
        scene.get("pacing", value -> value.oneOf("pacing", SceneKeys.words("pacing")));
    Map<String, Start> spots = new LinkedHashMap<>();
    // Props go first, since an actor may start on one.
    for (List<Node.Entry> list :
        List.of(scene.get("props", Node::entries).orElse(List.of()), cast)) {
      for (Node.Entry member : list) {
        if (member.value() instanceof Node.Mapping keys) {
          keys.values().stream()
              .filter(key -> Names.normal(key.name()).equals("spot"))
              .map(Node.Entry::value)
              .forEach(
                  name ->
                      resolver
                          .diagnostics()
                          .attempt(() -> new Start(spot(name, resolver), name.at()))
                          .ifPresent(start -> spots.put(member.name().strip(), start)));
        }
      }
    }
    return new SceneActing(
        isFull(scene),
        pacing.map(GAPS::get).map(OptionalDouble::of).orElse(OptionalDouble.empty()),
        spots);
  }

  private static Goal spot(Node name, Resolver resolver) {
    if (resolver.ids().has(name)) {
      return new Goal.Named(resolver.ids().prop(name));
    }
    if (Names.normal(name.name()).equals("ground")) {
      return Goal.GROUND;
    }
    if (!resolver.places().hasSpot(name.name())) {
      throw InputException.unknown("spot", name.name(), resolver.places().spotNames(), name.at());
    }
    return new Goal.Spotted(name.name());
  }
}

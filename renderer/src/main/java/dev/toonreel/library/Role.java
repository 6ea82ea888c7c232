package dev.toonreel.library;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A job or a part, and what shows it.
 *
 * @param words what else it is called
 * @param wears the names of wardrobe items
 * @param colors for their slots, as a scene writes them
 * @param scale of a person's usual height, as for a giant
 */
public record Role(
    String id,
    List<String> words,
    List<Node> wears,
    Map<String, String> colors,
    Optional<Double> scale) {

  /** Reads a file of roles. One with a fault is reported and left out. */
  static List<Role> read(Path file, Inputs inputs) {
    Diagnostics diagnostics = inputs.diagnostics();
    return Trees.read(inputs.text(file, Location.CALL), diagnostics).entries().stream()
        .flatMap(entry -> diagnostics.attempt(() -> read(entry, diagnostics)).stream())
        .toList();
  }

  private static Role read(Node.Entry entry, Diagnostics diagnostics) {
    Fields fields =
        new Fields(entry.value(), List.of("words", "wears", "colors", "scale"), diagnostics);
    Map<String, String> colors = new LinkedHashMap<>();
    fields
        .get("colors", Node::entries)
        .orElse(List.of())
        .forEach(slot -> colors.put(slot.name(), slot.value().name()));
    return new Role(
        entry.name(),
        fields
            .get("words", node -> node.items().stream().map(Node::name).toList())
            .orElse(List.of()),
        fields.require("wears", Node::items).orElse(List.of()),
        colors,
        fields.get("scale", node -> node.number(0.25, 2)));
  }
}

package dev.toonreel.puppet.rig;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Node;
import java.awt.Color;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a body pack states about dressing.
 *
 * @param dresses whether it has an outfit, and so takes wardrobe items
 * @param skins always worn, such as the face
 * @param wears the items that it has in the places that a scene leaves empty
 * @param colors those that it starts with, where they differ from the artwork's
 * @param builds the pack of each other build
 */
record Dressing(
    boolean dresses,
    List<Skin.Sheet> skins,
    List<String> wears,
    Map<String, Color> colors,
    Map<String, Path> builds) {
  static final Dressing NONE = new Dressing(false, List.of(), List.of(), Map.of(), Map.of());

  static Dressing read(Fields pack, Diagnostics diagnostics) {
    Optional<Fields> outfit =
        pack.get("outfit", node -> new Fields(node, List.of("wears", "colors"), diagnostics));
    Map<String, Color> colors = new HashMap<>();
    outfit
        .flatMap(fields -> fields.get("colors", new BodyPackReader(diagnostics)::colors))
        .orElse(Map.of())
        .forEach(
            (slot, swatches) ->
                swatches.stream()
                    .findFirst()
                    .ifPresent(swatch -> colors.put(slot, swatch.color())));
    Map<String, Path> builds = new LinkedHashMap<>();
    for (Node.Entry build : pack.get("builds", Node::entries).orElse(List.of())) {
      diagnostics
          .attempt(() -> file(build.value()))
          .ifPresent(file -> builds.put(build.name(), file));
    }
    return new Dressing(
        outfit.isPresent(),
        pack.get(
                "skins",
                node ->
                    node.items().stream()
                        .flatMap(skin -> skin(skin, diagnostics).stream())
                        .toList())
            .orElse(List.of()),
        outfit
            .flatMap(
                fields ->
                    fields.get("wears", node -> node.items().stream().map(Node::name).toList()))
            .orElse(List.of()),
        colors,
        builds);
  }

  private static Optional<Skin.Sheet> skin(Node node, Diagnostics diagnostics) {
    Fields fields = new Fields(node, List.of("svg", "colors", "hides"), diagnostics);
    return fields
        .require("svg", Dressing::file)
        .map(file -> Skin.Sheet.read(fields, file, Set.of(), diagnostics));
  }

  private static Path file(Node name) {
    return Inputs.resolve(name.name(), name.at()).normalize();
  }
}

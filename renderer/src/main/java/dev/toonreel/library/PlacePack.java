package dev.toonreel.library;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a place's JSON file says. */
public record PlacePack(String name, String about, Path svg, Location svgAt, SolidLook solids) {
  private static final List<String> KEYS = Fields.packKeys("svg", "solids");

  static PlacePack read(Path file, Location namedAt, Inputs inputs) {
    Diagnostics diagnostics = inputs.diagnostics();
    Node tree = Trees.read(inputs.text(file, namedAt), diagnostics);
    Fields.checkVersion(tree);
    Fields fields = new Fields(tree, KEYS, diagnostics);
    Optional<Path> svg = fields.require("svg", value -> Inputs.resolve(value.name(), value.at()));
    String name = fields.get("name", Node::text).orElse(Names.stem(file));
    String about = fields.get("about", Node::text).orElse("");
    SolidLook solids =
        fields.get("solids", value -> value.oneOf("look", SolidLook.class)).orElse(SolidLook.STONE);
    diagnostics.throwIfErrors();
    return new PlacePack(name, about, svg.orElseThrow(), fields.at("svg"), solids);
  }
}

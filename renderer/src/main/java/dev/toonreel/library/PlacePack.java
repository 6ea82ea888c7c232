package dev.toonreel.library;

import dev.toonreel.library.place.Notes;
import dev.toonreel.library.place.PlaceWords;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a place's JSON file says.
 *
 * @param outside the id of the place that lies outside this one
 * @param ground the level in the artwork that goes on the stage's usual ground line
 * @param apron how far its floor goes on below its page
 * @param layers notes on the artwork's layers, by name
 */
public record PlacePack(
    String name,
    String about,
    Path svg,
    Location svgAt,
    SolidLook solids,
    boolean indoors,
    Optional<String> ambience,
    PlaceWords words,
    Optional<String> outside,
    Optional<Double> ground,
    double apron,
    Map<String, Notes> layers) {
  private static final List<String> KEYS =
      Fields.packKeys(
          "svg",
          "solids",
          "indoors",
          "ambience",
          "keywords",
          "broad",
          "near",
          "outside",
          "ground",
          "apron",
          "layers");

  static PlacePack read(Path file, Location namedAt, Inputs inputs) {
    Diagnostics diagnostics = inputs.diagnostics();
    Node tree = Trees.read(inputs.text(file, namedAt), diagnostics);
    Fields.checkVersion(tree);
    Fields fields = new Fields(tree, KEYS, diagnostics);
    Optional<Path> svg = fields.require("svg", value -> Inputs.resolve(value.name(), value.at()));
    PlacePack pack =
        new PlacePack(
            fields.get("name", Node::text).orElse(Names.stem(file)),
            fields.get("about", Node::text).orElse(""),
            svg.orElse(file),
            fields.at("svg"),
            fields
                .get("solids", value -> value.oneOf("look", SolidLook.class))
                .orElse(SolidLook.STONE),
            fields.get("indoors", Node::truth).orElse(false),
            fields.get("ambience", Node::name),
            PlaceWords.read(fields),
            fields.get("outside", Node::name),
            fields.get("ground", Node::number),
            fields.get("apron", Node::number).orElse(0.0),
            fields.get("layers", value -> Notes.readAll(value, diagnostics)).orElse(Map.of()));
    diagnostics.throwIfErrors();
    return pack;
  }
}

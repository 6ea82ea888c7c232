package dev.toonreel.story.scene;

import dev.toonreel.library.SolidLook;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Key;
import dev.toonreel.source.Node;
import dev.toonreel.source.Numbers;
import dev.toonreel.story.world.Measures;
import dev.toonreel.story.world.Solid;
import dev.toonreel.story.world.World;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Reads {@code ground}, {@code solids} and {@code physics}. */
final class WorldReader {

  static final List<Key> SOLID_KEYS =
      List.of(
          Key.number("x", "Its left edge, as a share of the stage."),
          Key.number("y", "Its top edge."),
          Key.number("width", "A share of the stage."),
          Key.number("height", "A share of the stage."),
          Key.choice("look", "earth stone wood sand metal crate none", "Default: the place's."));

  static final List<Key> PHYSICS_KEYS =
      List.of(
          Key.number("gravity", "Downward, in units a second each second. Default 9.81."),
          Key.number("unit", "In stage pixels. Default 100."));

  private WorldReader() {}

  static World read(Fields scene, Measures measures, Diagnostics diagnostics) {
    OptionalDouble ground =
        scene
            .get(
                "ground",
                value ->
                    value.isNone() ? OptionalDouble.empty() : OptionalDouble.of(measures.y(value)))
            .orElse(OptionalDouble.of(World.USUAL_GROUND * measures.size().stageHeight()));
    List<Solid> solids = new ArrayList<>();
    for (Node item : scene.get("solids", Node::items).orElse(List.of())) {
      diagnostics.attempt(() -> solid(item, measures, diagnostics)).ifPresent(solids::add);
    }
    Fields physics = scene.inner("physics", PHYSICS_KEYS);
    double gravity = physics.get("gravity", WorldReader::gravity).orElse(9.81);
    double unit = physics.get("unit", value -> value.number(0.01, 100_000)).orElse(100.0);
    return new World(measures.size(), ground, List.copyOf(solids), gravity, unit);
  }

  static double gravity(Node value) {
    if (value.number() < 0) {
      throw InputException.of(
          "out-of-range",
          value.at(),
          "gravity is a downward magnitude, so it is not negative",
          "write " + Numbers.text(-value.number()));
    }
    return value.number(0, Measures.FASTEST);
  }

  private static Solid solid(Node item, Measures measures, Diagnostics diagnostics) {
    Fields fields = new Fields(item, Key.names(SOLID_KEYS), diagnostics);
    Rectangle2D box =
        new Rectangle2D.Double(
            fields.require("x", measures::across).orElse(0.0),
            fields.require("y", measures::down).orElse(0.0),
            fields.require("width", value -> positive(measures.across(value), value)).orElse(1.0),
            fields.require("height", value -> positive(measures.down(value), value)).orElse(1.0));
    return new Solid(
        box, fields.get("look", value -> value.oneOf("look", SolidLook.class)).orElse(null));
  }

  private static double positive(double length, Node value) {
    if (length <= 0) {
      throw InputException.of(
          "out-of-range", value.at(), "a solid's width and height must be above 0");
    }
    return length;
  }
}

package dev.toonreel.story.scene;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Key;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Ids;
import dev.toonreel.story.world.Measures;
import dev.toonreel.story.world.Prop;
import dev.toonreel.story.world.World;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads {@code props}. */
final class PropReader {
  static final List<Key> KEYS =
      List.of(
          Key.text(
              "image",
              "A prop's id, [a thing](things.md) or its emoji, or a picture file. In an SVG, a shape named `pivot` marks where it is held. Default: its own id."),
          Key.number("x", "Of its bottom centre. Default 0.5."),
          Key.number("y", "Default: on the ground."),
          Key.text("spot", "The surface or prop that it starts on."),
          Key.number("height", "In stage pixels."),
          Key.truth("hidden", "Unseen until shown or held."),
          Key.truth("shadow", "A soft patch where it rests. Default true."),
          Key.truth(
              "tilts",
              "Turns with the hand or head that holds it, as a sword should. Otherwise it stays upright, as a cake should."));

  private PropReader() {}

  static List<Prop> read(List<Node.Entry> entries, Ids ids, Library library, World world) {
    Diagnostics diagnostics = library.inputs().diagnostics();
    List<Prop> props = new ArrayList<>();
    for (Node.Entry entry : entries) {
      String id = diagnostics.attempt(() -> ids.addProp(entry.key())).orElse(entry.name());
      diagnostics.attempt(() -> prop(id, entry, library, world)).ifPresent(props::add);
    }
    return List.copyOf(props);
  }

  private static Prop prop(String id, Node.Entry entry, Library library, World world) {
    Measures measures = new Measures(world.size());
    Fields fields = new Fields(entry.value(), Key.names(KEYS), library.inputs().diagnostics());
    double x = fields.get("x", measures::x).orElse(world.size().stageWidth() / 2);
    double y = fields.get("y", measures::y).orElse(world.restingLevel(x));
    Optional<Double> height = fields.get("height", measures::height);
    boolean hidden = fields.get("hidden", Node::truth).orElse(false);
    boolean shadow = fields.get("shadow", Node::truth).orElse(true);
    boolean tilts = fields.get("tilts", Node::truth).orElse(false);
    Node image = fields.node("image").orElse(entry.key());
    Optional<Thing> thing = library.thing(Kind.PROP, image.name(), image.at());
    Artwork art = thing.map(Thing::art).orElseGet(() -> library.prop(image.name(), image.at()));
    Rectangle2D bounds = art.drawing().solidBounds();
    if (bounds.isEmpty()) {
      throw InputException.of(
          "empty-picture", image.at(), Names.quoted(image.name()) + " draws nothing");
    }
    Point2D handle =
        art.pivot().orElse(new Point2D.Double(bounds.getCenterX(), bounds.getCenterY()));
    return new Prop(
        id,
        art,
        handle,
        x,
        y,
        height.orElse(bounds.getHeight()),
        hidden,
        shadow,
        tilts,
        image.name(),
        thing.map(Thing::angle).orElse(0.0));
  }
}

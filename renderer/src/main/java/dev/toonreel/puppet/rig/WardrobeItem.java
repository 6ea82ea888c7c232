package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.Group;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Something to wear, as a wardrobe file lists it. */
public final class WardrobeItem {
  /** What an item takes up, in the order in which they are put on. */
  public enum WearSlot {
    HAIR("hairline"),
    FACIAL_HAIR("beard"),
    GLASSES("glasses"),
    HAT("hat"),
    BOTTOM("trunk"),
    TOP("trunk"),
    OVER("coat"),
    ACCESSORY("coat");

    /** The slot of a body that gets a drawing which names none. */
    private final String slot;

    WearSlot(String slot) {
      this.slot = slot;
    }

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private static final List<String> KEYS =
      List.of("slot", "svg", "fills", "words", "colors", "hides");

  private final String id;
  private final WearSlot place;
  private final Set<WearSlot> places;
  private final List<String> words;
  private final Skin.Sheet sheet;

  private WardrobeItem(Node.Entry entry, Fields fields, WearSlot place, Diagnostics diagnostics) {
    this.id = entry.name();
    this.place = place;
    this.places = EnumSet.of(place);
    fields
        .get("fills", node -> node.items().stream().map(WardrobeItem::place).toList())
        .ifPresent(places::addAll);
    this.words =
        fields
            .get("words", node -> node.items().stream().map(Node::name).toList())
            .orElse(List.of());
    Path file = Inputs.resolve(fields.get("svg", Node::name).orElse(id + ".svg"), entry.key().at());
    this.sheet =
        Skin.Sheet.read(
            fields, file, place == WearSlot.HAT ? Set.of("bighair") : Set.of(), diagnostics);
  }

  /** Reads a wardrobe file, without the artwork. An item with a fault is reported and left out. */
  public static List<WardrobeItem> read(Path file, Location namedAt, Inputs inputs) {
    Diagnostics diagnostics = inputs.diagnostics();
    List<WardrobeItem> items = new ArrayList<>();
    for (Node.Entry entry : Trees.read(inputs.text(file, namedAt), diagnostics).entries()) {
      diagnostics
          .attempt(() -> new Fields(entry.value(), KEYS, diagnostics))
          .flatMap(
              fields ->
                  fields
                      .require("slot", WardrobeItem::place)
                      .flatMap(
                          place ->
                              diagnostics.attempt(
                                  () -> new WardrobeItem(entry, fields, place, diagnostics))))
          .ifPresent(items::add);
    }
    return List.copyOf(items);
  }

  private static WearSlot place(Node node) {
    return node.oneOf("slot", WearSlot.class);
  }

  public String id() {
    return id;
  }

  public WearSlot slot() {
    return place;
  }

  /** Tells whether it takes up a place, as a dress does the top and the bottom. */
  public boolean takes(WearSlot other) {
    return places.contains(other);
  }

  /** Tells whether the two cannot be worn together. */
  public boolean clashes(WardrobeItem other) {
    return !Collections.disjoint(places, other.places);
  }

  /** Returns what else it is called. */
  public List<String> words() {
    return words;
  }

  /** Returns the names of its colour slots, the main one first. */
  public List<String> colorSlots() {
    return List.copyOf(sheet.colors().keySet());
  }

  public Path file() {
    return sheet.file();
  }

  public Location at() {
    return sheet.at();
  }

  /** Returns it as a skin, given what {@link Skin#read} made of its file. */
  public Skin skin(Group art) {
    return new Skin(sheet, art, place.slot);
  }
}

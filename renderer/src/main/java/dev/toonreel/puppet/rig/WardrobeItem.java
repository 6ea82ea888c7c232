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
import java.util.Set;

/** Something to wear, as a wardrobe file lists it. */
public final class WardrobeItem {
  private static final List<String> KEYS =
      List.of("slot", "svg", "fills", "words", "colors", "hides", "hangs");

  private final String id;
  private final WearSlot slot;
  private final Set<WearSlot> slots;
  private final List<String> words;
  private final Skin.Sheet sheet;
  private final boolean hangs;

  private WardrobeItem(Node.Entry entry, Fields fields, WearSlot slot, Diagnostics diagnostics) {
    this.id = entry.name();
    this.slot = slot;
    this.slots = EnumSet.of(slot);
    fields
        .get("fills", node -> node.items().stream().map(WardrobeItem::slotOf).toList())
        .ifPresent(slots::addAll);
    this.words =
        fields
            .get("words", node -> node.items().stream().map(Node::name).toList())
            .orElse(List.of());
    this.hangs = fields.get("hangs", Node::truth).orElse(false);
    Path file = Inputs.resolve(fields.get("svg", Node::name).orElse(id + ".svg"), entry.key().at());
    this.sheet =
        Skin.Sheet.read(
            fields, file, slot == WearSlot.HAT ? Set.of("bighair") : Set.of(), diagnostics);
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
                      .require("slot", WardrobeItem::slotOf)
                      .flatMap(
                          slot ->
                              diagnostics.attempt(
                                  () -> new WardrobeItem(entry, fields, slot, diagnostics))))
          .ifPresent(items::add);
    }
    return List.copyOf(items);
  }

  private static WearSlot slotOf(Node node) {
    return node.oneOf("slot", WearSlot.class);
  }

  public String id() {
    return id;
  }

  public WearSlot slot() {
    return slot;
  }

  /** Tells whether it takes up a slot, as a dress does the top and the bottom. */
  public boolean takes(WearSlot other) {
    return slots.contains(other);
  }

  /** Tells whether the two cannot be worn together. */
  public boolean clashes(WardrobeItem other) {
    return !Collections.disjoint(slots, other.slots);
  }

  /** Tells whether its back can hang behind a thing, as a cape does. */
  boolean hangs() {
    return hangs;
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
    return new Skin(sheet, art, slot.group());
  }
}

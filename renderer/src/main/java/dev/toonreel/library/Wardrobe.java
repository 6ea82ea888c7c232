package dev.toonreel.library;

import dev.toonreel.picture.svg.Group;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Skin;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The items that bodies can wear: a user's first, then the built-in ones. For one load on one
 * thread.
 */
public final class Wardrobe {
  /** What one wardrobe file lists. */
  private record Rail(List<WardrobeItem> items) {}

  private final Map<String, WardrobeItem> byId = new LinkedHashMap<>();
  private final Map<String, WardrobeItem> byName = new HashMap<>();
  private final Inputs inputs;
  private final Shelf shelf;

  Wardrobe(List<Pack> files, Inputs inputs, Shelf shelf) {
    this.inputs = inputs;
    this.shelf = shelf;
    for (Pack pack : files) {
      Rail rail =
          shelf.get(
              Rail.class,
              pack.file(),
              Location.CALL,
              inputs,
              own -> new Rail(WardrobeItem.read(pack.file(), Location.CALL, own)));
      List<WardrobeItem> added =
          rail.items().stream()
              .filter(item -> byId.putIfAbsent(Names.normal(item.id()), item) == null)
              .toList();
      added.forEach(item -> byName.putIfAbsent(Names.normal(item.id()), item));
      added.forEach(
          item -> item.words().forEach(word -> byName.putIfAbsent(Names.normal(word), item)));
    }
  }

  public List<WardrobeItem> items() {
    return List.copyOf(byId.values());
  }

  /** Returns the item with this id, or that is also called so. */
  public Optional<WardrobeItem> find(String name) {
    return Optional.ofNullable(byName.get(Names.normal(name)));
  }

  /**
   * Returns the item of a name.
   *
   * @throws InputException if there is none
   */
  public WardrobeItem item(String name, Location at) {
    return find(name)
        .orElseThrow(
            () ->
                InputException.unknown(
                    "item", name, items().stream().map(WardrobeItem::id).toList(), at));
  }

  /** Returns what is worn once an item is put on: it replaces whatever was in its place. */
  public static List<WardrobeItem> with(List<WardrobeItem> worn, WardrobeItem item) {
    return Stream.concat(worn.stream().filter(each -> !each.clashes(item)), Stream.of(item))
        .toList();
  }

  /**
   * Returns what a body has on when it is given these items: its usual ones fill the places that
   * they leave empty.
   */
  public List<WardrobeItem> outfit(Body body, List<WardrobeItem> given) {
    List<WardrobeItem> worn = List.of();
    for (WardrobeItem item : given) {
      worn = with(worn, item);
    }
    List<WardrobeItem> all = new ArrayList<>(worn);
    body.usualWear().stream()
        .map(id -> item(id, Location.CALL))
        .forEach(
            item -> {
              if (all.stream().noneMatch(item::clashes)) {
                all.add(item);
              }
            });
    all.sort(Comparator.comparing(WardrobeItem::place));
    return List.copyOf(all);
  }

  /** Returns a body in its {@link #outfit}. */
  public Body dress(Body body, List<WardrobeItem> given) {
    Map<String, Skin> skins = new LinkedHashMap<>();
    for (WardrobeItem item : outfit(body, given)) {
      skins.put(
          item.id(),
          item.skin(
              shelf.get(
                  Group.class,
                  item.file(),
                  item.at(),
                  inputs,
                  own -> Skin.read(item.file(), item.at(), own))));
    }
    return body.dressed(skins);
  }
}

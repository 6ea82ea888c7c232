package dev.toonreel.library;

import dev.toonreel.picture.svg.Group;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Garment;
import dev.toonreel.puppet.rig.Skin;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The items that bodies can wear, and the roles: a user's first, then the built-in ones. For one
 * load on one thread.
 */
public final class Wardrobe {
  /** What one wardrobe file lists. */
  private record Rail(List<WardrobeItem> items) {}

  /** What one file of roles lists. */
  private record Troupe(List<Role> roles) {}

  private final Map<String, WardrobeItem> items = new LinkedHashMap<>();
  private final Map<String, WardrobeItem> itemsByName = new HashMap<>();
  private final Map<String, Role> roles = new LinkedHashMap<>();
  private final Map<String, Role> rolesByName = new HashMap<>();
  private final List<Pack> roleFiles;
  private final Inputs inputs;
  private final Shelf shelf;

  Wardrobe(List<Pack> itemFiles, List<Pack> roleFiles, Inputs inputs, Shelf shelf) {
    this.roleFiles = roleFiles;
    this.inputs = inputs;
    this.shelf = shelf;
    for (Pack pack : itemFiles) {
      Rail rail =
          shelf.get(
              Rail.class,
              pack.file(),
              Location.CALL,
              inputs,
              own -> new Rail(WardrobeItem.read(pack.file(), Location.CALL, own)));
      index(rail.items(), WardrobeItem::id, WardrobeItem::words, items, itemsByName);
    }
  }

  /** One that replaces a built-in namesake answers to that one's words too. */
  private static <T> void index(
      List<T> listed,
      Function<T, String> id,
      Function<T, List<String>> words,
      Map<String, T> byId,
      Map<String, T> byName) {
    for (T each : listed) {
      byId.putIfAbsent(Names.normal(id.apply(each)), each);
      byName.putIfAbsent(Names.normal(id.apply(each)), each);
    }
    for (T each : listed) {
      T kept = byId.getOrDefault(Names.normal(id.apply(each)), each);
      words.apply(each).forEach(word -> byName.putIfAbsent(Names.normal(word), kept));
    }
  }

  public List<WardrobeItem> items() {
    return List.copyOf(items.values());
  }

  /** Returns the item with this id, or that is also called so. */
  public Optional<WardrobeItem> find(String name) {
    return Optional.ofNullable(itemsByName.get(Names.normal(name)));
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

  public List<Role> roles() {
    readRoles();
    return List.copyOf(roles.values());
  }

  /** Returns the role with this id, or that is also called so. */
  public Optional<Role> role(String name) {
    readRoles();
    return Optional.ofNullable(rolesByName.get(Names.normal(name)));
  }

  private void readRoles() {
    for (Pack pack : roles.isEmpty() ? roleFiles : List.<Pack>of()) {
      Troupe troupe =
          shelf.get(
              Troupe.class,
              pack.file(),
              Location.CALL,
              inputs,
              own -> new Troupe(Role.read(pack.file(), own)));
      index(troupe.roles(), Role::id, Role::words, roles, rolesByName);
    }
  }

  /** Reads an item's artwork. */
  public Garment garment(WardrobeItem item) {
    return new Garment(
        item,
        item.skin(
            shelf.get(
                Group.class,
                item.file(),
                item.at(),
                inputs,
                own -> Skin.read(item.file(), item.at(), own))));
  }

  /** Returns what a body has on in the places that a scene leaves empty. */
  public List<WardrobeItem> usual(Body body) {
    return body.usualWear().stream().map(id -> item(id, Location.CALL)).toList();
  }

  /**
   * Returns a body in these items, of which a later one replaces an earlier, and in its usual ones
   * where those leave room.
   */
  public Body dress(Body body, List<WardrobeItem> given) {
    List<Garment> worn = List.of();
    for (WardrobeItem item : given) {
      worn = garment(item).over(worn);
    }
    List<WardrobeItem> kept = worn.stream().map(Garment::item).toList();
    return body.dressed(
        worn,
        usual(body).stream()
            .filter(item -> kept.stream().noneMatch(item::clashes))
            .map(this::garment)
            .toList());
  }
}

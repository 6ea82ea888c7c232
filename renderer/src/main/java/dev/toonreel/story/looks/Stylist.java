package dev.toonreel.story.looks;

import dev.toonreel.library.Role;
import dev.toonreel.library.Wardrobe;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.puppet.rig.WearSlot;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes one look of a description, and leaves to chance what that leaves open. */
final class Stylist {
  /** A top comes before a bottom, as a dress needs none. */
  private static final List<WearSlot> BY_CHANCE =
      List.of(
          WearSlot.HAIR,
          WearSlot.TOP,
          WearSlot.BOTTOM,
          WearSlot.OVER,
          WearSlot.GLASSES,
          WearSlot.FACIAL_HAIR,
          WearSlot.ACCESSORY);

  /** Skin whose red is below this gets dark hair, and styles that suit coily hair too. */
  private static final int DARK_SKIN = 0xd0;

  /** Hair that has this much more red than blue is fair or red. */
  private static final int FAIR_HAIR = 0x60;

  private final Wardrobe wardrobe;
  private final Description described;
  private final Body body;
  private final Physique physique;
  private final Lottery lottery;
  private final List<WardrobeItem> wears = new ArrayList<>();
  private final Map<String, String> colors = new LinkedHashMap<>();

  Stylist(Wardrobe wardrobe, Description described, Body body, Lottery lottery) {
    this.wardrobe = wardrobe;
    this.described = described;
    this.body = body;
    this.lottery = lottery;
    this.physique = new Physique(described, body);
  }

  /** Returns the look, given what a scene calls the body. */
  Look look(String id) {
    Role role = described.role;
    if (role != null && !described.dressed) {
      wear(role);
    }
    described.wears.stream().map(this::asMeant).forEach(this::wear);
    wears.removeIf(item -> described.lacks.contains(item) || !body.fits(item));
    colors.putAll(described.colors);
    if (physique.isPerson()) {
      finishPerson();
    } else if (lottery.attempt() > 0 && !described.dressed) {
      tellApart();
    }
    if (!body.dresses()) {
      // A cape's own red would not show behind an apple.
      dye("coat", lottery.pick("cape on a thing"));
    }
    wears.sort(Comparator.comparing(WardrobeItem::slot));
    settleColours();
    Description.Species species = described.species;
    return new Look(
        id,
        physique.build(lottery),
        described.roleWords,
        List.copyOf(wears),
        colors,
        body.moods().contains(described.mood) ? described.mood : "",
        physique.voice(),
        physique.scale(),
        species != null && !species.exact() && species.body().equals(id)
            ? "the nearest to " + species.words() + " is " + id
            : "");
  }

  private WardrobeItem asMeant(WardrobeItem item) {
    return lottery
        .pick(physique.kind() + " with " + item.id())
        .filter(other -> !described.cropped && !described.dressed)
        .flatMap(wardrobe::find)
        .orElse(item);
  }

  private void wear(Role role) {
    role.wears().forEach(name -> wear(wardrobe.item(name.name(), name.at())));
    wears.removeIf(item -> item.slot() == WearSlot.FACIAL_HAIR && !body.id().equals("man"));
    // A role's colour is for its own items, and not for one that takes their place.
    colors.putAll(role.colors());
    described.wears.stream()
        .filter(item -> !wears.contains(item))
        .forEach(item -> item.colorSlots().forEach(colors::remove));
  }

  private void wear(WardrobeItem item) {
    wears.removeIf(item::clashes);
    wears.add(item);
  }

  private Optional<WardrobeItem> worn(WearSlot slot) {
    return wears.stream().filter(item -> item.takes(slot)).findFirst();
  }

  private void finishPerson() {
    List<String> skins = Lottery.pool("skin");
    boolean fair =
        colour("hair").filter(hair -> hair.getRed() - hair.getBlue() > FAIR_HAIR).isPresent();
    dye("skin", lottery.pick("skin", fair ? skins.subList(0, skins.size() / 2) : skins));
    String skin =
        colour("skin").filter(each -> each.getRed() < DARK_SKIN).isPresent()
            ? " on dark skin"
            : " on light skin";
    dye("hair", lottery.pick(physique.isOld() ? "old hair" : "hair" + skin));
    for (WearSlot slot : BY_CHANCE.stream().filter(this::isOpen).toList()) {
      String usual = physique.kind() + " " + slot.id();
      Stream.concat(
              wears.stream().map(item -> slot.id() + " under " + item.id()),
              Stream.of(usual + skin, usual))
          .map(Lottery::pool)
          .filter(pool -> !pool.isEmpty())
          .findFirst()
          .ifPresent(pool -> fill(slot.id(), pool));
    }
  }

  /** Tells whether chance may add to a slot: a costume gets no extras. */
  private boolean isOpen(WearSlot slot) {
    boolean costumed =
        worn(WearSlot.HAT).isPresent()
            || worn(WearSlot.TOP).filter(top -> top.takes(WearSlot.BOTTOM)).isPresent();
    boolean wanted = described.lacks.stream().noneMatch(item -> item.takes(slot));
    return !described.dressed
        && switch (slot) {
          case HAIR, TOP, BOTTOM -> true;
          case OVER -> wanted && worn(WearSlot.TOP).isEmpty();
          case FACIAL_HAIR -> wanted && !described.is(Trait.SHAVEN) && !described.is(Trait.TEEN);
          case GLASSES, HAT, ACCESSORY -> wanted && !costumed;
        };
  }

  /** Adds an item of a pool whose place is free. */
  private void fill(String choice, List<String> pool) {
    List<String> free =
        pool.stream().filter(id -> wardrobe.find(id).filter(this::isTaken).isEmpty()).toList();
    lottery.pick(choice, free).flatMap(wardrobe::find).filter(body::fits).ifPresent(wears::add);
  }

  private boolean isTaken(WardrobeItem item) {
    return wears.stream().anyMatch(item::clashes);
  }

  private Optional<Color> colour(String slot) {
    return Optional.ofNullable(colors.get(slot)).flatMap(Colors::parse);
  }

  private void dye(String slot, Optional<String> colour) {
    colour.ifPresent(each -> colors.putIfAbsent(slot, each));
  }

  private void tellApart() {
    if (body.dresses()) {
      fill("animal", Lottery.pool("animal"));
      dye("accessory", lottery.pick("accessory"));
    } else if (body.slots().isEmpty()) {
      fill("hat", Lottery.pool("hat"));
    } else {
      Dyes dyes = new Dyes();
      IntStream.range(1, lottery.attempt()).forEach(earlier -> dyes.next(body));
      dyes.next(body).forEach(colors::putIfAbsent);
    }
  }

  /** Gives the free colours, and drops those that no slot takes. */
  private void settleColours() {
    Optional<String> main =
        physique.isPerson()
            ? worn(WearSlot.OVER)
                .or(() -> worn(WearSlot.TOP))
                .flatMap(item -> item.colorSlots().stream().findFirst())
            : Dyes.mainSlot(body);
    String loose = colors.remove(Description.MAIN);
    if (loose != null) {
      main.filter(slot -> !described.colors.containsKey(slot))
          .ifPresent(slot -> colors.put(slot, loose));
    }
    boolean coated = worn(WearSlot.OVER).filter(coat -> isDyed(coat, "coat")).isPresent();
    for (WardrobeItem item : wears) {
      String shirts = coated && !item.takes(WearSlot.BOTTOM) ? "shirt under a coat" : "shirt";
      item.colorSlots().stream()
          .filter(slot -> isDyed(item, slot))
          .forEach(slot -> dye(slot, lottery.pick(slot.equals("shirt") ? shirts : slot)));
    }
    Set<String> slots = new HashSet<>(body.slots().keySet());
    Stream.concat(wears.stream(), wardrobe.usual(body).stream().filter(item -> !isTaken(item)))
        .forEach(item -> slots.addAll(item.colorSlots()));
    colors.keySet().retainAll(slots);
  }

  private static boolean isDyed(WardrobeItem item, String slot) {
    return Lottery.pool("dyed " + slot).contains(item.id());
  }
}

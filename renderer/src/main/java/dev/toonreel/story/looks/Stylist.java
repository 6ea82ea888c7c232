package dev.toonreel.story.looks;

import dev.toonreel.library.Library;
import dev.toonreel.library.Role;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.source.Names;
import dev.toonreel.story.words.Words;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Makes one look of a description. What that leaves open follows from a seed, each choice by
 * itself.
 */
final class Stylist {
  private static final Map<String, List<String>> POOLS = Words.rows("looks");
  private static final List<String> SKINS = pool("skin");
  private static final Set<String> PEOPLE = Set.of("woman", "man", "girl", "boy");
  private static final String NOTHING = "-";

  /** Skin whose red is below this gets dark hair, and styles that suit coily hair too. */
  private static final int DARK_SKIN = 0xd0;

  private final Library library;
  private final Description described;
  private final String seed;
  private final int attempt;
  private final List<WardrobeItem> wears = new ArrayList<>();
  private final Map<String, String> colors = new LinkedHashMap<>();

  /**
   * @param attempt 0 gives the look that a name has in any script, and others vary it
   */
  Stylist(Library library, Description described, String seed, int attempt) {
    this.library = library;
    this.described = described;
    this.seed = seed;
    this.attempt = attempt;
  }

  static boolean isPerson(String body) {
    return PEOPLE.contains(Names.normal(body));
  }

  private static List<String> pool(String name) {
    return POOLS.getOrDefault(name, List.of());
  }

  /** Returns the body for someone who is no animal or thing. */
  static String person(Description described, String seed) {
    boolean she =
        described.is(Trait.SHE)
            || (!described.is(Trait.HE) && new SplittableRandom(seed.hashCode()).nextBoolean());
    return described.is(Trait.CHILD) ? (she ? "girl" : "boy") : she ? "woman" : "man";
  }

  Look look(String id, Body body) {
    Role role = described.role;
    if (role != null && !described.dressed) {
      role.wears().forEach(name -> wear(library.wardrobe().item(name.name(), name.at())));
      wears.removeIf(
          item -> item.slot() == WardrobeItem.WearSlot.FACIAL_HAIR && !body.id().equals("man"));
      // A role's colour is for its own items, and not for one that takes their place.
      colors.putAll(role.colors());
      described.wears.stream()
          .filter(item -> !wears.contains(item))
          .forEach(item -> item.colorSlots().forEach(colors::remove));
    }
    described.wears.forEach(this::wear);
    wears.removeIf(item -> described.lacks.contains(item) || !body.fits(item));
    colors.putAll(described.colors);
    boolean person = body.dresses() && isPerson(body.id());
    String build = person ? dressPerson(body) : "";
    if (!person && attempt > 0 && !described.dressed) {
      tellApart(body);
    }
    wears.sort(Comparator.comparing(WardrobeItem::slot));
    settleColours(body, person);
    Description.Species species = described.species;
    return new Look(
        id,
        build,
        described.roleWords,
        List.copyOf(wears),
        colors,
        body.moods().contains(described.mood) ? described.mood : "",
        voice(body, person),
        scale(body, person),
        species == null || species.exact() || !species.body().equals(id)
            ? ""
            : "the nearest to " + species.words() + " is " + id);
  }

  private void wear(WardrobeItem item) {
    wears.removeIf(item::clashes);
    wears.add(item);
  }

  /** Fills in what a person lacks, and returns the build. */
  private String dressPerson(Body body) {
    boolean old = described.is(Trait.ELDER) && body.builds().containsKey("elder");
    String kind = (old ? "old " : "") + body.id();
    String skin =
        colors.computeIfAbsent(
            "skin",
            slot ->
                pick(
                    "skin",
                    colors.containsKey("hair") && red(colors.get("hair")) > 0x90 && !old
                        ? SKINS.subList(0, SKINS.size() / 2)
                        : SKINS));
    boolean dark = red(skin) < DARK_SKIN;
    colors.computeIfAbsent(
        "hair", slot -> pick(old ? "old hair" : dark ? "hair on dark skin" : "hair on light skin"));
    boolean plainClothes = wears.stream().noneMatch(item -> item.takes(WardrobeItem.WearSlot.TOP));
    boolean costumed =
        wears.stream()
            .anyMatch(
                item ->
                    item.takes(WardrobeItem.WearSlot.HAT)
                        || (item.takes(WardrobeItem.WearSlot.TOP)
                            && item.takes(WardrobeItem.WearSlot.BOTTOM)));
    for (WardrobeItem.WearSlot slot :
        List.of(
            WardrobeItem.WearSlot.HAIR,
            WardrobeItem.WearSlot.TOP,
            WardrobeItem.WearSlot.BOTTOM,
            WardrobeItem.WearSlot.OVER,
            WardrobeItem.WearSlot.GLASSES,
            WardrobeItem.WearSlot.FACIAL_HAIR,
            WardrobeItem.WearSlot.ACCESSORY)) {
      String name = kind + " " + slot.id();
      String layered =
          wears.stream()
              .map(item -> slot.id() + " under " + item.id())
              .filter(POOLS::containsKey)
              .findFirst()
              .orElse(dark ? name + " on dark skin" : name);
      boolean barred =
          (costumed
                  && (slot == WardrobeItem.WearSlot.GLASSES
                      || slot == WardrobeItem.WearSlot.ACCESSORY))
              || (slot == WardrobeItem.WearSlot.OVER && !plainClothes)
              || (slot == WardrobeItem.WearSlot.FACIAL_HAIR
                  && (described.is(Trait.SHAVEN) || described.is(Trait.TEEN)))
              || described.lacks.stream()
                  .anyMatch(
                      item ->
                          item.takes(slot)
                              && slot != WardrobeItem.WearSlot.TOP
                              && slot != WardrobeItem.WearSlot.BOTTOM);
      if (!barred && !described.dressed) {
        fill(slot.id(), POOLS.containsKey(layered) ? layered : name);
      }
    }
    String build =
        old
            ? "elder"
            : described.is(Trait.HEAVY)
                ? "heavy"
                : described.is(Trait.SLIM) || described.is(Trait.TEEN)
                    ? "slim"
                    : pick("build", pool(kind + " build"));
    return body.builds().containsKey(build) ? build : "";
  }

  private static int red(String colour) {
    return Colors.parse(colour).map(Color::getRed).orElse(0);
  }

  /** Adds an item of a pool, unless its place is taken. */
  private void fill(String choice, String pool) {
    List<String> free =
        pool(pool).stream()
            .filter(
                id ->
                    library.wardrobe().find(id).stream()
                        .noneMatch(item -> wears.stream().anyMatch(item::clashes)))
            .toList();
    library.wardrobe().find(pick(choice, free)).ifPresent(wears::add);
  }

  private void tellApart(Body body) {
    if (body.dresses()) {
      fill("animal", "animal");
      colors.putIfAbsent("accessory", pick("accessory"));
      return;
    }
    Dyes dyes = new Dyes();
    IntStream.range(1, attempt).forEach(earlier -> dyes.next(body));
    dyes.next(body).forEach(colors::putIfAbsent);
    if (body.slots().isEmpty() && wears.isEmpty()) {
      library.wardrobe().find(pick("hat")).ifPresent(wears::add);
    }
  }

  /** Gives the free colours, and drops those that no slot takes. */
  private void settleColours(Body body, boolean person) {
    Optional<WardrobeItem> coat =
        wears.stream().filter(item -> item.slot() == WardrobeItem.WearSlot.OVER).findFirst();
    Optional<String> main =
        person
            ? coat.or(
                    () ->
                        wears.stream()
                            .filter(item -> item.slot() == WardrobeItem.WearSlot.TOP)
                            .findFirst())
                .flatMap(item -> item.colorSlots().stream().findFirst())
            : Dyes.mainSlot(body);
    String loose = colors.remove(Description.MAIN);
    if (loose != null) {
      main.filter(slot -> !described.colors.containsKey(slot))
          .ifPresent(slot -> colors.put(slot, loose));
    }
    Set<String> slots = new HashSet<>(body.slots().keySet());
    library.wardrobe().usual(body).stream()
        .filter(item -> wears.stream().noneMatch(item::clashes))
        .forEach(item -> slots.addAll(item.colorSlots()));
    boolean under = coat.filter(each -> pool("dyed coat").contains(each.id())).isPresent();
    for (WardrobeItem item : wears) {
      slots.addAll(item.colorSlots());
      item.colorSlots().stream()
          .filter(slot -> pool("dyed " + slot).contains(item.id()))
          .forEach(
              slot ->
                  colors.computeIfAbsent(
                      slot,
                      each ->
                          pick(
                              slot.equals("shirt")
                                      && under
                                      && !item.takes(WardrobeItem.WearSlot.BOTTOM)
                                  ? "shirt under a coat"
                                  : slot)));
    }
    colors.keySet().retainAll(slots);
    colors.values().removeIf(NOTHING::equals);
  }

  private String voice(Body body, boolean person) {
    boolean she = person ? body.id().equals("woman") : described.is(Trait.SHE);
    if (person) {
      return described.is(Trait.TEEN) && !described.is(Trait.CHILD) ? (she ? "girl" : "boy") : "";
    }
    List<String> own = body.suitedVoices();
    if (own.contains("robot") || (!she && !described.is(Trait.HE))) {
      return "";
    }
    if (described.is(Trait.ELDER)) {
      return she ? "old_woman" : "old_man";
    }
    boolean young =
        described.is(Trait.CHILD)
            || described.is(Trait.SMALL)
            || (own.contains("critter") && described.role == null && !described.is(Trait.ADULT));
    return young ? (she ? "girl" : "boy") : she ? "woman" : "man";
  }

  private double scale(Body body, boolean person) {
    if (person) {
      return described.is(Trait.TALL)
          ? 1.05
          : described.is(Trait.SMALL) || described.is(Trait.TEEN) ? 0.94 : 1;
    }
    boolean young = described.is(Trait.CHILD) || described.is(Trait.SMALL);
    return young
        ? 0.8
        : described.is(Trait.TALL) || (described.is(Trait.HEAVY) && body.dresses()) ? 1.1 : 1;
  }

  private String pick(String pool) {
    return pick(pool, pool(pool));
  }

  private String pick(String choice, List<String> from) {
    return from.isEmpty()
        ? NOTHING
        : from.get(
            new SplittableRandom(31L * (seed + "/" + choice).hashCode() + attempt)
                .nextInt(from.size()));
  }
}

package dev.toonreel.story.looks;

import dev.toonreel.library.Role;
import dev.toonreel.puppet.rig.WardrobeItem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a name and the words about it say. It is filled in as they are read; what comes first
 * stands.
 */
final class Description {
  /**
   * A body that is not a person. It is not exact if it is only the nearest to what the words name.
   */
  record Species(String words, String body, boolean exact) {}

  final Set<Trait> traits = EnumSet.noneOf(Trait.class);
  final List<WardrobeItem> wears = new ArrayList<>();
  final List<WardrobeItem> lacks = new ArrayList<>();

  /** By slot; {@link #MAIN} stands for whichever shows most. */
  final Map<String, String> colors = new LinkedHashMap<>();

  static final String MAIN = "";

  @Nullable Species species;
  @Nullable Role role;
  String roleWords = "";
  String mood = "";

  /** Whether it calls the hair short. */
  boolean cropped;

  /** Whether some of its words told nothing of a person. */
  boolean puzzling;

  /** Whether {@link #wears} is all that is worn, but for the body's usual items. */
  boolean dressed;

  /** Whether its species is only a noun in a list, which may be something that it carries. */
  boolean listed;

  boolean is(Trait trait) {
    return traits.contains(trait);
  }

  void add(Trait trait) {
    Set<Trait> rivals =
        switch (trait) {
          case SHE, HE -> EnumSet.of(Trait.SHE, Trait.HE);
          case CHILD, TEEN, ADULT, ELDER -> EnumSet.range(Trait.CHILD, Trait.ADULT);
          case SLIM, HEAVY -> EnumSet.of(Trait.SLIM, Trait.HEAVY);
          default -> EnumSet.of(trait);
        };
    if (Collections.disjoint(traits, rivals)) {
      traits.add(trait);
    }
  }

  void dress(List<WardrobeItem> items) {
    wears.clear();
    wears.addAll(items);
    dressed = true;
  }

  void age(int years) {
    add(
        years < 13
            ? Trait.CHILD
            : years < 20 ? Trait.TEEN : years < 60 ? Trait.ADULT : Trait.ELDER);
  }

  void cast(Role found, String words) {
    if (role == null) {
      role = found;
      roleWords = words;
    }
  }

  void cast(Species found) {
    species = species == null ? found : species;
  }
}

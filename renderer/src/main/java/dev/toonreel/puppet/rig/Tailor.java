package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import java.awt.Color;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts skins into the slots of one view's artwork. A slot is a group named like {@code slot hat}.
 */
final class Tailor {
  private static final String SLOT = "slot";

  private final List<Skin> skins;
  private final Map<String, Color> colors;
  private final Set<String> hidden;
  private final List<Map<String, List<Group>>> parts;

  private Tailor(Group figure, View view, List<Skin> skins, Map<String, Color> colors) {
    this.skins = skins;
    this.colors = colors;
    this.hidden =
        skins.stream().flatMap(skin -> skin.sheet().hides().stream()).collect(Collectors.toSet());
    Set<String> slots = new HashSet<>();
    findSlots(figure, slots);
    this.parts = skins.stream().map(skin -> skin.parts(view, slots)).toList();
  }

  /**
   * Returns the artwork with the skins on, later ones over earlier ones.
   *
   * @param colors for the skins' colour slots
   */
  static Artwork dress(Artwork figure, View view, List<Skin> skins, Map<String, Color> colors) {
    return skins.isEmpty()
        ? figure
        : figure.withRoot(new Tailor(figure.root(), view, skins, colors).filled(figure.root()));
  }

  static Stream<String> keys(Group group) {
    return group.names().stream().flatMap(name -> Labels.keys(name).stream());
  }

  private static Optional<String> slotOf(Group group) {
    return group.names().stream()
        .filter(name -> name.regionMatches(true, 0, SLOT, 0, SLOT.length()))
        .findFirst()
        .map(name -> Labels.key(name.substring(SLOT.length())));
  }

  private static void findSlots(Group group, Set<String> slots) {
    slotOf(group)
        .ifPresentOrElse(
            slots::add, () -> group.children().forEach(child -> findSlots(child, slots)));
  }

  private Group filled(Group group) {
    Optional<String> slot = slotOf(group);
    if (slot.isEmpty()) {
      return group.withChildren(shown(group.children()).map(this::filled).toList());
    }
    List<Group> content = new ArrayList<>(group.children());
    for (int i = 0; i < skins.size() && !hidden.contains(slot.get()); i++) {
      UnaryOperator<Color> exchange =
          new ColorSlots(skins.get(i).sheet().colors(), colors).exchange();
      for (Group part : parts.get(i).getOrDefault(slot.get(), List.of())) {
        // Without its name, lest a part called "front" or "hat" be taken for something else.
        content.add(Fit.of(group).on(pruned(part).unnamed(), exchange));
      }
    }
    return group.withChildren(content);
  }

  private Group pruned(Group group) {
    return group.withChildren(shown(group.children()).map(this::pruned).toList());
  }

  private Stream<Group> shown(List<Group> groups) {
    return groups.stream().filter(group -> keys(group).noneMatch(hidden::contains));
  }
}

package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Group;
import dev.toonreel.picture.svg.Labels;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Artwork that fills a body's slots: a face, or a wardrobe item. Its groups are named after views,
 * and inside those after slots.
 */
public final class Skin {
  private static final List<String> VIEWS =
      Stream.of(View.values()).map(view -> Labels.key(view.id())).toList();

  /**
   * What a pack states of a skin.
   *
   * @param hides the keys of the elements that are left out when it is worn
   */
  record Sheet(
      Path file, Location at, Map<String, List<BodyPack.Swatch>> colors, Set<String> hides) {
    static Sheet read(Fields fields, Path file, Set<String> usuallyHides, Diagnostics diagnostics) {
      return new Sheet(
          file,
          fields.at("svg"),
          fields.get("colors", new BodyPackReader(diagnostics)::colors).orElse(Map.of()),
          fields
              .get(
                  "hides",
                  node ->
                      node.items().stream()
                          .map(item -> Labels.key(item.name()))
                          .collect(Collectors.toSet()))
              .orElse(usuallyHides));
    }
  }

  private static final Set<String> ON_THE_HEAD =
      Set.of(
          "ponytail",
          "hairback",
          "hatback",
          "beard",
          "moustache",
          "hairline",
          "earrings",
          "glasses",
          "hat",
          "helmet");

  private final Sheet sheet;
  private final Group art;
  private final String usualSlot;

  /**
   * @param usualSlot takes a drawing that names no slot
   */
  Skin(Sheet sheet, Group art, String usualSlot) {
    this.sheet = sheet;
    this.art = art;
    this.usualSlot = usualSlot;
  }

  /** Reads the artwork of a wardrobe item, with the views that its file hides. */
  public static Group read(Path file, Location namedAt, Inputs inputs) {
    return ArtFiles.read(file, namedAt, inputs, name -> VIEWS.contains(Labels.key(name))).root();
  }

  Sheet sheet() {
    return sheet;
  }

  /**
   * Returns the groups for each of these slots, by its key. Where a view is missing the nearest
   * serves.
   */
  Map<String, List<Group>> parts(View view, Set<String> slots) {
    Map<String, List<Group>> views = new HashMap<>();
    collect(art, VIEWS, views);
    List<Group> drawn =
        Stream.of(view, View.THREE_QUARTER, View.SIDE, View.FRONT)
            .map(each -> views.get(Labels.key(each.id())))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(List.of(art));
    Map<String, List<Group>> parts = new HashMap<>();
    // A part for a slot that this body lacks, such as hair on a fox, is found too, and not worn.
    Set<String> known = new HashSet<>(slots);
    known.addAll(ON_THE_HEAD);
    drawn.forEach(group -> collect(group, known, parts));
    return parts.isEmpty() ? Map.of(usualSlot, drawn) : parts;
  }

  private static void collect(
      Group group, Collection<String> keys, Map<String, List<Group>> found) {
    for (Group child : group.children()) {
      Tailor.keys(child)
          .filter(keys::contains)
          .findFirst()
          .ifPresentOrElse(
              key -> found.computeIfAbsent(key, each -> new ArrayList<>()).add(child),
              () -> collect(child, keys, found));
    }
  }
}

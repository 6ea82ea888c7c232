package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.source.Diagnostics;
import java.awt.Color;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a body wears.
 *
 * @param figures its artwork in each view, with the slots for clothes still empty
 * @param worn the innermost first
 * @param dyes the colours that were chosen, also for what is not worn now
 */
record Outfit(Map<View, Artwork> figures, List<Garment> worn, Map<String, Color> dyes) {
  static final Outfit NONE = new Outfit(Map.of(), List.of(), Map.of());

  Outfit wearing(List<Garment> garments) {
    return new Outfit(figures, List.copyOf(garments), dyes);
  }

  Outfit dyed(Map<String, Color> colors) {
    Map<String, Color> all = new HashMap<>(dyes);
    all.putAll(colors);
    return new Outfit(figures, worn, all);
  }

  /** Returns the colour slots of what is worn, with their present colours. */
  Map<String, Color> slots() {
    Map<String, Color> slots = new LinkedHashMap<>();
    worn.forEach(
        each ->
            new ColorSlots(each.skin().sheet().colors(), dyes).slots().forEach(slots::putIfAbsent));
    return slots;
  }

  /**
   * Returns a view dressed.
   *
   * @param own the body's own colours, which an item's slots of the same name take
   */
  Rig on(Rig rig, View view, Map<String, Color> own) {
    Artwork figure = figures.get(view);
    if (figure == null) {
      return worn.isEmpty() ? rig : Trimmings.on(rig, view, worn, dyes);
    }
    Map<String, Color> colors = new HashMap<>(dyes);
    colors.putAll(own);
    List<String> joints = rig.joints().stream().map(Joint::name).toList();
    Faces faces = rig.looks().faces();
    ViewParts parts =
        new ViewParts(
            Tailor.dress(figure, view, worn.stream().map(Garment::skin).toList(), colors),
            joints,
            faces,
            new Diagnostics());
    List<PaintStep> steps = Drape.hung(parts.steps(), rig.skeleton());
    return new Rig(
        rig.skeleton(), rig.channels(), new Rig.Looks(steps, steps, faces, parts.features()));
  }
}

package dev.toonreel.story.looks;

import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.puppet.rig.WearSlot;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * How someone looks, in the terms of a scene's cast.
 *
 * @param build empty for the average one
 * @param role as the script words it; empty for none
 * @param mood empty for the neutral one
 * @param voice the built-in one that suits it, where its body's own would not; else empty
 * @param scale of its body's usual height
 * @param note says where it differs from what was asked for; else empty
 */
public record Look(
    String body,
    String build,
    String role,
    List<WardrobeItem> wears,
    Map<String, String> colors,
    String mood,
    String voice,
    double scale,
    String note) {
  Look noted(String more) {
    return new Look(
        body,
        build,
        role,
        wears,
        colors,
        mood,
        voice,
        scale,
        note.isEmpty() ? more : note + "; " + more);
  }

  /**
   * Returns how alike two are, from 0: the same body, with the same hair or the same clothes, or
   * both.
   */
  int likeness(Look other) {
    if (!body.equals(other.body)) {
      return 0;
    }
    if (worn(WearSlot.HAIR).isEmpty()) {
      return wears.equals(other.wears) && colors.equals(other.colors) ? 2 : 0;
    }
    boolean hair = worn(WearSlot.HAIR).equals(other.worn(WearSlot.HAIR));
    boolean clothes = shown().equals(other.shown());
    boolean skin =
        Objects.equals(colors.get("skin"), other.colors.get("skin")) && build.equals(other.build);
    return (hair ? 2 : 0) + (clothes ? 2 : 0) + ((hair || clothes) && skin ? 1 : 0);
  }

  private Optional<WardrobeItem> worn(WearSlot slot) {
    return wears.stream().filter(item -> item.slot() == slot).findFirst();
  }

  /** Returns the colour of its outer garment, or that garment if it keeps its own. */
  private Optional<String> shown() {
    return worn(WearSlot.OVER)
        .or(() -> worn(WearSlot.TOP))
        .map(
            item ->
                item.colorSlots().stream()
                    .limit(1)
                    .map(colors::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(item.id()));
  }
}

package dev.toonreel.puppet.rig;

import java.util.List;
import java.util.stream.Stream;

/** A wardrobe item with its artwork, ready to be put on. */
public record Garment(WardrobeItem item, Skin skin) {
  /** Returns what is worn once this is put on: it replaces whatever was in its place. */
  public List<Garment> over(List<Garment> worn) {
    return Stream.concat(worn.stream().filter(each -> !each.item().clashes(item)), Stream.of(this))
        .toList();
  }
}

package dev.toonreel.story.casting;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.story.words.Words;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Colours that suit the built-in art, and the order in which actors who share a body get them. */
final class Dyes {
  private static final Map<String, String> EVERYDAY = Words.table("colours");
  private static final Map<String, List<String>> RACKS = Words.rows("racks");
  private static final List<String> SHIRTS = RACKS.getOrDefault("shirt", List.of());
  private static final List<String> MAIN_SLOTS = List.of("shirt", "fur", "feathers");

  private final Map<List<String>, Integer> handedOut = new HashMap<>();

  /** Returns the colour that a word names, as a scene writes it. */
  static Optional<String> colour(String word) {
    return Optional.ofNullable(EVERYDAY.get(Words.key(word)))
        .or(() -> Colors.parse(word).map(known -> word));
  }

  static Collection<String> colourWords() {
    return EVERYDAY.keySet();
  }

  /** Returns the slot that a colour on its own is for. */
  static Optional<String> mainSlot(Body body) {
    return Stream.concat(MAIN_SLOTS.stream(), body.slots().keySet().stream())
        .filter(body.slots()::containsKey)
        .findFirst();
  }

  /** Returns the next colours for an actor whose body someone else has already. */
  Map<String, String> next(Body body) {
    Map<String, String> colours = new LinkedHashMap<>();
    for (String slot : body.slots().keySet()) {
      List<String> rack = RACKS.getOrDefault(body.id() + " " + slot, RACKS.get(slot));
      if (rack != null) {
        colours.put(slot, take(rack));
      }
    }
    mainSlot(body)
        .filter(slot -> colours.isEmpty())
        .ifPresent(slot -> colours.put(slot, take(SHIRTS)));
    return colours;
  }

  private String take(List<String> rack) {
    return rack.get((handedOut.merge(rack, 1, Integer::sum) - 1) % rack.size());
  }
}

package dev.toonreel.story.script;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.rig.Body;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Colours that suit the built-in art, and the order in which actors who share a body get them. */
final class Wardrobe {
  /** CSS's own red, green and blue would glare beside the art. */
  private static final Map<String, String> EVERYDAY =
      Words.table(
          "#e8564d: red",
          "#f29a45: orange",
          "#ffd14f: yellow",
          "#5fb56b: green",
          "#35aa9c: teal",
          "#4f94dd: blue",
          "#9d82e3: purple",
          "#f291b4: pink",
          "#9a6544: brown",
          "#4a4458: black",
          "#f7f2ea: white",
          "#aab3c8: grey, gray",
          "#e9bd5a: blond, blonde, golden",
          "#d9722f: ginger");

  /** The colours of each slot's second wearer, its third and so on, and then round again. */
  private static final Map<String, List<String>> RACKS =
      Map.of(
          "skin", rack("#a86e48 #fbd5b8 #dba274 #8d5a3c #f0bd94 #c48558 #fbd9c4"),
          "hair", rack("#33282e #e9bd5a #3f3340 #2e262c #d9722f #b9b4bd"),
          "shirt", rack("#35aa9c #9d82e3 #4f94dd #f29a45 #5fb56b #f291b4 #f7f2ea #c0476b"),
          "trousers", rack("#c9a26b #4a4458 #8a5a44 #3f5f8f #6b5b95"),
          "shoes", rack("#e8564d #f7f2ea #f2b63c #4f94dd"),
          "fur", rack("#f7f2ea #9a6544 #7d7890 #d9722f #e9d3a0"),
          "collar", rack("#4f94dd #ffd14f #9d82e3 #5fb56b #f291b4"),
          "feathers", rack("#f2756a #ffd14f #7cc576 #b59ff0 #f7f2ea"),
          "wings", rack("#cf4a45 #f29a45 #3f9f6b #8165c9 #aab3c8"));

  private static final List<String> MONSTER_FUR = rack("#5fbf8a #f291b4 #4fb0e0 #f29a45 #e8564d");

  private static final List<String> MAIN_SLOTS = List.of("shirt", "fur", "feathers");

  private final Map<String, Integer> handedOut = new HashMap<>();

  private static List<String> rack(String colours) {
    return List.of(colours.split(" ", -1));
  }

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
      List<String> rack =
          body.id().equals("monster") && slot.equals("fur") ? MONSTER_FUR : RACKS.get(slot);
      if (rack != null) {
        colours.put(slot, take(rack));
      }
    }
    if (colours.isEmpty()) {
      mainSlot(body)
          .ifPresent(slot -> colours.put(slot, take(Objects.requireNonNull(RACKS.get("shirt")))));
    }
    return colours;
  }

  private String take(List<String> rack) {
    return rack.get((handedOut.merge(rack.toString(), 1, Integer::sum) - 1) % rack.size());
  }
}

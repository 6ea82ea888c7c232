package dev.toonreel.story.looks;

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
public final class Dyes {
  private static final Map<String, String> EVERYDAY = Words.table("colours");
  private static final Map<String, List<String>> RACKS = Words.rows("racks");
  private static final Map<String, List<String>> SHADES = Words.rows("shades");
  private static final List<String> SHIRTS = RACKS.getOrDefault("shirt", List.of());
  private static final List<String> MAIN_SLOTS = List.of("shirt", "fur", "feathers");

  private final Map<List<String>, Integer> handedOut = new HashMap<>();

  /** Returns the colour that a word names, as a scene writes it. */
  public static Optional<String> colour(String word) {
    return Optional.ofNullable(EVERYDAY.get(Words.key(word)))
        .or(() -> Colors.parse(word).map(known -> word));
  }

  public static Collection<String> colourWords() {
    return EVERYDAY.keySet();
  }

  /** Returns the colour that a word gives {@code hair}, {@code skin} or {@code cloth}. */
  static Optional<String> shade(String of, String word) {
    return SHADES.entrySet().stream()
        .filter(row -> row.getKey().startsWith(of) && row.getValue().contains(word))
        .map(row -> row.getKey().substring(of.length() + 1))
        .findFirst()
        .or(() -> Optional.ofNullable(EVERYDAY.get(word)))
        .or(() -> Optional.of(word).filter(each -> each.startsWith("#")).flatMap(Dyes::colour));
  }

  /** Tells whether a word is a colour of anything. */
  static boolean isShade(String word) {
    return Stream.of("hair", "skin", "cloth").anyMatch(of -> shade(of, word).isPresent());
  }

  /** Returns the slot that a colour on its own is for. */
  public static Optional<String> mainSlot(Body body) {
    return Stream.concat(MAIN_SLOTS.stream(), body.slots().keySet().stream())
        .filter(body.slots()::containsKey)
        .findFirst();
  }

  /** Returns the next colours for an actor whose body someone else has already. */
  public Map<String, String> next(Body body) {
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

package dev.toonreel.story.direction;

import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Set;

/**
 * A spot or thing that a direction names. Only the blocking knows whether the place has one.
 *
 * @param link the word before it, such as {@code behind}
 * @param names what a spot of it would be called, the fullest first
 * @param image a picture of it; empty if we have none
 * @param lists those that have its link or its noun
 */
public record Feature(
    String link, List<String> names, String image, boolean portable, Set<WordList> lists) {
  public static final String GROUND = "ground";

  public Feature(String link, List<String> names, String image, boolean portable) {
    this(link, names, image, portable, Set.of());
  }

  /** Tells whether it can be set on the stage as a prop where the place has none. */
  public boolean canBeBrought() {
    return !image().isEmpty() && !isGround() && !is(WordList.FIXTURES);
  }

  public boolean isGround() {
    return names.contains(GROUND);
  }

  public boolean is(WordList list) {
    return lists.contains(list);
  }

  public String name() {
    return names.get(0);
  }
}

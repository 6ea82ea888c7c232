package dev.toonreel.story.direction;

import java.util.List;

/**
 * A spot or thing that a direction names. Only the blocking knows whether the place has one.
 *
 * @param link the word before it, such as {@code behind}
 * @param names what a spot of it would be called, the fullest first
 * @param image a picture of it; empty if we have none
 */
public record Feature(String link, List<String> names, String image, boolean portable) {
  public static final String GROUND = "ground";

  public boolean isGround() {
    return names.contains(GROUND);
  }

  public String name() {
    return names.get(0);
  }
}

package dev.toonreel.story.screenplay;

import java.util.Optional;
import java.util.stream.Stream;

/** The words before a colon that are not a speaker's name. */
public enum Header {
  TITLE,
  PLACE,
  CAST,
  CAPTION,
  MUSIC,
  SOUND,
  SIZE;

  public static Optional<Header> named(String word) {
    return Stream.of(values()).filter(header -> header.name().equalsIgnoreCase(word)).findFirst();
  }

  /** Tells whether a member of the cast may have this name, and then speaks with it. */
  public boolean yieldsToCast() {
    return this == MUSIC || this == SOUND || this == SIZE;
  }
}

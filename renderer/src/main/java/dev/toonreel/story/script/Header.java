package dev.toonreel.story.script;

import java.util.Optional;
import java.util.stream.Stream;

/** The words before a colon that are not a speaker's name. */
enum Header {
  TITLE,
  PLACE,
  CAST,
  CAPTION,
  MUSIC,
  SOUND,
  SIZE;

  static Optional<Header> named(String word) {
    return Stream.of(values()).filter(header -> header.name().equalsIgnoreCase(word)).findFirst();
  }

  /** Tells whether a member of the cast may have this name, and then speaks with it. */
  boolean yieldsToCast() {
    return this == MUSIC || this == SOUND || this == SIZE;
  }
}

package dev.toonreel.story.screenplay;

import java.util.EnumSet;
import java.util.Optional;

/** What a label that is no speaker's name asks for. */
public enum Header {
  TITLE,
  PLACE,
  CAST,
  CAPTION,
  MUSIC,
  SOUND,
  SIZE,
  STYLE,
  FORMAT,
  LANGUAGE,
  LOGO,
  PRONOUNCE,
  BANNER,
  END_CARD,
  LABEL,
  SLIDE,
  BULLET,
  CHART,
  TRANSLATION,
  CAMERA,
  /** From here on they only say what kind of line follows, so no cue has them. */
  ACTION,
  AUDIO,
  PART,
  NOTE;

  /** Finds one of the plain layout's headers. */
  public static Optional<Header> named(String word) {
    return EnumSet.range(TITLE, STYLE).stream()
        .filter(header -> header.name().equalsIgnoreCase(word))
        .findFirst();
  }

  /** Tells whether a member of the cast may have this name, and then speaks with it. */
  public boolean yieldsToCast() {
    return compareTo(CAPTION) > 0;
  }

  public boolean isCue() {
    return compareTo(ACTION) < 0;
  }

  /** Tells whether it puts large words on the screen. */
  public boolean isHeadline() {
    return this == BANNER || this == END_CARD;
  }
}

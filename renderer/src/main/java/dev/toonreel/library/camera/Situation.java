package dev.toonreel.library.camera;

/** What is going on, as far as the choice of a shot goes. Where several are, the first counts. */
public enum Situation {
  /** The start of a place, or a title card. */
  OPENING,
  /** Somebody travels, or moves the whole body. */
  ACTION,
  /** Hands are at work. */
  BUSINESS,
  TALK,
  /** Talk with strong feeling. */
  FEELING,
  REACTION,
  /** A voice from off the stage. */
  NARRATION,
  QUIET
}

package dev.toonreel.media;

/** The trade between speed, file size and fidelity. */
public enum Effort {
  DRAFT,
  NORMAL,
  BEST
}

package dev.toonreel.media;

/** The trade between speed, file size and fidelity. */
public enum Quality {
  DRAFT,
  NORMAL,
  BEST
}

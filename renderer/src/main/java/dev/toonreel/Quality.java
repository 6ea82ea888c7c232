package dev.toonreel;

/** How a video trades speed and size for looks. */
public enum Quality {
  /** Fastest, for a quick look. */
  DRAFT,
  NORMAL,
  /** Slower and larger, for a master. */
  BEST
}

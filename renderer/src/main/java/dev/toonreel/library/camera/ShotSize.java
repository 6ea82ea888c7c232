package dev.toonreel.library.camera;

/** How much a shot takes in. */
public enum ShotSize {
  /** Everybody, with their set. */
  WIDE,
  /** Some people from head to foot. */
  FULL,
  /** Two or more, as close as they allow. */
  TWO,
  MEDIUM,
  CLOSE,
  /** A thing. */
  INSERT
}

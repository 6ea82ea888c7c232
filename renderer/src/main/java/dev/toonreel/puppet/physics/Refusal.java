package dev.toonreel.puppet.physics;

/** Why a jump is not allowed. */
public enum Refusal {
  /** It has jumped since it last landed, and has no air jump left. */
  JUMP_USED,
  /** It walked off an edge longer ago than the coyote time. */
  TOO_LATE,
  /** It was put in the air, and has not landed yet. */
  NEVER_LANDED,
  /** A wall jump was asked on the ground. */
  GROUNDED,
  /** A wall jump was asked with no wall in contact. */
  NO_WALL
}

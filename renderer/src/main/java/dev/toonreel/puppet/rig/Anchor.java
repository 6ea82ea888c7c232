package dev.toonreel.puppet.rig;

import dev.toonreel.picture.svg.Labels;

/**
 * A point that every body has. A shape named like {@code anchor seat} marks it; else it is guessed.
 */
public enum Anchor {
  /** The palm of the right hand, which is the near one; the mouth of a body without hands. */
  GRIP,
  /** The palm of the left hand; the same as {@link #GRIP} without one. */
  OTHER_GRIP,
  /** The underside of the hips when the thighs are level. */
  SEAT,
  /** Between the eyes. */
  EYES,
  MOUTH,
  /** The top of the head. */
  HAT;

  private final String key = Labels.key("anchor " + name());

  /** Returns the key of the shape that marks it. */
  String key() {
    return key;
  }
}

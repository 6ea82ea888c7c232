package dev.toonreel.puppet.move;

/** What a move has to do with an actor's posture. */
public enum Footing {
  /** It needs the legs, so a seated actor gets up for it. */
  STANDING,
  /** It sits down on the ground. */
  SITTING,
  /** It lies down on the ground. */
  LYING,
  /** It plays on the upper body of a seated or lying actor. */
  ANY
}

package dev.toonreel.puppet.rig;

/** A mouth shape of speech, lettered as Rhubarb Lip Sync letters them. */
public enum Mouth {
  /** Closed, for M, B and P. */
  A,
  /** Slightly open over the teeth, for most consonants and EE. */
  B,
  /** Open, for EH. */
  C,
  /** Wide open, for AH. */
  D,
  /** Slightly rounded, for AW and ER. */
  E,
  /** Puckered, for OO and W. */
  F,
  /** At rest, in a pause. */
  X
}

package dev.toonreel.library.thing;

/** What a prop is for. */
public enum Use {
  DRINK,
  EAT,
  READ,
  PHONE,
  TYPE,
  WRITE,
  NONE
}

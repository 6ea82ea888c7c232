package dev.toonreel.puppet.motion;

/** A moment at which an actor's feet meet or leave the ground. */
public record Contact(Contact.Touch kind, double time) {
  /** What the feet do. */
  public enum Touch {
    STEP,
    TAKE_OFF,
    LANDING
  }
}

package dev.toonreel.puppet.motion;

/** A step whose length only the rehearsal can tell. Every errand ends. */
public interface Errand {
  /** Turns true at once or at a {@link Mover#nextStop}, or when another command takes over. */
  boolean done();
}

package dev.toonreel.audio.speech;

import dev.toonreel.source.Location;

/**
 * A line to be said, and how.
 *
 * @param readingTime the seconds that it lasts in a voice that gives it no length of its own
 * @param pace 1 is normal
 * @param language a tag such as {@code es}; empty for the scene's
 */
public record Prompt(
    String text, double readingTime, double pace, String mood, String language, Location at) {
  public Prompt(String text, double readingTime, Location at) {
    this(text, readingTime, 1, "", "", at);
  }

  /** Returns the line with no sound, for its reading time at its pace. */
  Utterance mute() {
    return Utterance.spelt(text, readingTime / pace, null);
  }
}

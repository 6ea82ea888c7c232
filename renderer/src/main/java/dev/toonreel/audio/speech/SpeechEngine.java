package dev.toonreel.audio.speech;

import dev.toonreel.source.Location;

/** Makes text into sound and its timing, in one kind of voice, before a scene is rehearsed. */
public interface SpeechEngine<V extends Voice> {
  /** Says a line; one that has no length of its own takes {@code readingTime} seconds. */
  Utterance say(String text, V voice, double readingTime, Location at);
}

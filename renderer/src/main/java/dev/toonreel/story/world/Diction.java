package dev.toonreel.story.world;

import dev.toonreel.audio.speech.Voice;
import dev.toonreel.source.Node;

/**
 * How an actor talks, unless a line says otherwise.
 *
 * @param language a tag; empty for the scene's
 */
public record Diction(Voice voice, double pace, String language) {
  public static double pace(Node value) {
    return value.number(0.25, 4);
  }
}

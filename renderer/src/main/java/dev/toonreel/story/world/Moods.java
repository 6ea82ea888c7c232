package dev.toonreel.story.world;

import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.stream.Stream;

/** Checks the name of a mood. */
public final class Moods {
  public static final String NEUTRAL = "neutral";

  /** Any body may be asked for these, so that a scene still plays when a body has no faces. */
  public static final List<String> STANDARD =
      List.of(
          NEUTRAL,
          "happy",
          "sad",
          "angry",
          "surprised",
          "worried",
          "laughing",
          "crying",
          "asleep",
          "thinking",
          "bored",
          "smug",
          "disgusted",
          "embarrassed",
          "sceptical",
          "determined",
          "loving",
          "pleased",
          "concerned");

  private Moods() {}

  public static String read(Node value, Body body) {
    return value.oneOf(
        "mood", Stream.concat(body.moods().stream(), STANDARD.stream()).distinct().toList());
  }
}

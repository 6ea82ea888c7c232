package dev.toonreel.story.words;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import java.util.Locale;

/** The ways in which people lay a script out. */
public enum Layout {
  PLAIN,
  LOOSE,
  MARKDOWN,
  SCREENPLAY,
  PLAY,
  TRANSCRIPT,
  PROSE;

  public static Layout parse(String name, Location at) {
    return new Node.Scalar(name, true, at).oneOf("layout", Layout.class);
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}

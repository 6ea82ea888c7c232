package dev.toonreel.stage.graphics;

import dev.toonreel.source.Location;
import dev.toonreel.story.world.Actor;
import org.jspecify.annotations.Nullable;

/**
 * A spoken line or a caption, and when it shows.
 *
 * @param speaker null for a caption
 */
public record Line(double start, double end, @Nullable Actor speaker, String text, Location at) {
  /** Seconds over which text appears, and goes. */
  private static final double POP = 0.12;

  /** Returns how fully the text shows at a time, from 0 to 1. */
  double presence(double time) {
    return Math.max(0, Math.min(1, Math.min(time - start, end - time) / POP));
  }
}

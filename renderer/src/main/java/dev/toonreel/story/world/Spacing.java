package dev.toonreel.story.world;

import dev.toonreel.puppet.motion.Activity;
import java.awt.geom.Rectangle2D;
import java.util.Map;

/** The measures that the stage moves actors by, and that scripts are blocked with. Stage pixels. */
public final class Spacing {
  /** The named targets of travel, as shares of the stage's width. */
  public static final Map<String, Double> MARKS =
      Map.of("left", 0.2, "center", 0.5, "centre", 0.5, "right", 0.8);

  /** Left between an actor and another that it goes up to. */
  public static final double GAP = 50;

  /** A second's walk. */
  public static final double WALKING = 100 * Activity.WALKING_SPEED;

  /** The speed of a run against a walk's. */
  public static final double RUNNING = Activity.RUNNING_SPEED / Activity.WALKING_SPEED;

  private Spacing() {}

  /** Returns how far a body, whose outline from the side is given, reaches in front of its feet. */
  public static double reach(Rectangle2D profile, double height) {
    return Math.max(profile.getMaxX(), 0.2 * height);
  }

  /** Returns how far past the stage's edge a body that extends so far is out of sight. */
  public static double wings(double extent, double height) {
    return extent + 0.15 * height;
  }

  /** Returns where one stops who goes up to something, or stays if it is that near already. */
  public static double beside(double from, double there, double room) {
    return Math.abs(there - from) <= room ? from : there - Math.signum(there - from) * room;
  }
}

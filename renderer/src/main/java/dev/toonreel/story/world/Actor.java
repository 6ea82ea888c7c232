package dev.toonreel.story.world;

import dev.toonreel.puppet.motion.MoverSetup;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Location;

/**
 * One member of the cast, as it is at the start.
 *
 * @param name as subtitles show it
 * @param role its job or part; empty if it has none
 * @param mood as the body spells it
 * @param listens whether it turns to whoever speaks
 */
public record Actor(
    MoverSetup setup,
    String name,
    String role,
    Repertoire repertoire,
    Diction diction,
    String mood,
    boolean hidden,
    boolean shadow,
    boolean listens,
    Location at) {

  public String id() {
    return setup.id();
  }

  public Body body() {
    return setup.body();
  }

  public double height() {
    return setup.height();
  }
}

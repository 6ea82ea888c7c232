package dev.toonreel.story.script;

import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Location;
import dev.toonreel.story.world.Repertoire;
import java.util.Map;
import java.util.Optional;

/**
 * A member of the cast with a body, colours and a voice.
 *
 * @param body as the scene names it
 * @param height before the line-up scales it
 * @param narrates whether it is heard and not seen, unless a direction brings it on
 */
record Part(
    Member member,
    String body,
    Location bodyAt,
    Repertoire repertoire,
    double height,
    Map<String, String> colors,
    double pitch,
    Optional<String> voice,
    Optional<String> mood,
    boolean narrates) {

  /** Returns the body's outline at rest, with the feet at 0,0. */
  Posed atRest(View view, double tall) {
    Body shape = repertoire.body();
    return shape
        .rig(view)
        .pose(new double[shape.channels().size()], new Placement(0, 0, tall, false));
  }
}

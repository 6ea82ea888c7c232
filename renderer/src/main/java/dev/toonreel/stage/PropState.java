package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.story.world.Prop;
import java.awt.geom.Point2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One prop at one instant.
 *
 * @param grip the point of it that goes in a hand, on the stage
 * @param holder the id of the actor who holds it, in that {@code hand}
 * @param on the spot or prop that it stands on
 * @param around what flies about it, seen or not
 */
public record PropState(
    Prop prop,
    boolean visible,
    Placed picture,
    Point2D grip,
    double depth,
    @Nullable String holder,
    Anchor hand,
    @Nullable String on,
    List<Placed> around) {}

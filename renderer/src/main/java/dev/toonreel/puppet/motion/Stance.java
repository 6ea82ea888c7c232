package dev.toonreel.puppet.motion;

import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Posing;
import org.jspecify.annotations.Nullable;

/**
 * An actor at one instant, as its travel and its moves have it.
 *
 * @param move the id of the one on the base layer, and {@code phase} its phase
 * @param mood of the latest move in play that has one
 */
public record Stance(
    Position position,
    Pose pose,
    @Nullable String move,
    @Nullable String phase,
    @Nullable String mood,
    Posing posing) {}

package dev.toonreel.stage.acting;

import dev.toonreel.puppet.motion.Stance;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.story.world.Actor;
import java.util.Optional;

/**
 * One actor at one instant.
 *
 * @param pose as it is drawn, after every pass
 * @param line the one that it is saying
 */
public record ActorState(
    Actor actor, Stance stance, Pose pose, boolean visible, Optional<Speaking> line) {}

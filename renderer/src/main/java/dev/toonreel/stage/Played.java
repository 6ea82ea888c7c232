package dev.toonreel.stage;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.source.Location;
import dev.toonreel.story.world.Actor;

/** A move that a script's step started. */
public record Played(Actor actor, Take take, double time, Location at) {}

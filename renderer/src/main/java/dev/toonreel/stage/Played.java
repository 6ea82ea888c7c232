package dev.toonreel.stage;

import dev.toonreel.move.Take;
import dev.toonreel.scene.Actor;
import dev.toonreel.source.Location;

/** A move that a script's step started. */
public record Played(Actor actor, Take take, double time, Location at) {}

package dev.toonreel.story.script;

import dev.toonreel.source.Node;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import java.util.Map;

/**
 * A script, and the scene that it became.
 *
 * @param scene has all its names filled, and is staged for one size, which it states
 */
public record Adaptation(
    Screenplay play, String style, Map<Persona, Guise> cast, Ledger ledger, Node scene) {}

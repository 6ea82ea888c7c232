package dev.toonreel.stage;

import dev.toonreel.stage.acting.ActorState;
import java.util.List;

/** Every actor and prop at one instant, hidden ones too, in the scene's order. */
public record Tableau(double time, List<ActorState> actors, List<PropState> props) {}

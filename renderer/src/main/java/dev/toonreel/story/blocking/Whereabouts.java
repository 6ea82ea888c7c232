package dev.toonreel.story.blocking;

import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.Placement;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Location;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.world.Spacing;

/** Where a persona is as the script goes on, and what it holds. Lengths are in stage pixels. */
final class Whereabouts {
  final Persona persona;
  final Guise guise;

  /** Its own place in the row, to which it enters. */
  double home;

  double x;
  double height;

  /** How far it needs to each side of its feet, whichever way it faces. */
  double room;

  /** Whether any of its lines comes from off stage. */
  boolean heardOff;

  /** The prop in its hand, and the endless move that it stays in; each empty for none. */
  String held = "";

  String posture = "";

  Whereabouts(Persona persona, Guise guise) {
    this.persona = persona;
    this.guise = guise;
  }

  /** Starts one of its steps. */
  Keys step(Location at) {
    return new Keys(at).text("who", persona.id());
  }

  /** Returns the body's outline at rest, with the feet at 0,0. */
  Posed atRest(View view, double tall) {
    Body body = guise.repertoire().body();
    return body.rig(view)
        .pose(new double[body.channels().size()], new Placement(0, 0, tall, false));
  }

  double reach() {
    return Spacing.reach(atRest(View.SIDE, height).bounds(), height);
  }
}

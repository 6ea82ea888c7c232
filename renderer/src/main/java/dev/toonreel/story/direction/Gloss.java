package dev.toonreel.story.direction;

import dev.toonreel.source.Location;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Persona;
import java.util.ArrayList;
import java.util.List;

/** What one clause comes to, and how well that shows it. */
final class Gloss {
  final List<Deed> deeds = new ArrayList<>();
  final Clause clause;
  final List<Persona> actors;
  final Location at;
  Fit fit = Fit.STAGED;

  /** Whether it says that its speaker is not seen. */
  boolean off;

  String fault = "is not understood";
  String fix = "";

  Gloss(Clause clause, List<Persona> actors) {
    this.clause = clause;
    this.actors = actors;
    this.at = clause.span().at();
  }

  Deed deed(Act act, String what) {
    Deed deed = Deed.of(act, what, null, at);
    return clause.is(Clause.Mode.STATE) ? deed.done(Deed.How.ALREADY) : deed;
  }

  void near(boolean so) {
    fit = so && fit == Fit.STAGED ? Fit.NEAR : fit;
  }

  /** Gives up the verb; a mood that went with it still stands. */
  void skip(String why, String phrase) {
    fit = Fit.SKIPPED;
    fault = why;
    fix = phrase;
  }
}

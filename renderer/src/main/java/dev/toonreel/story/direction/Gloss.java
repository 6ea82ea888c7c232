package dev.toonreel.story.direction;

import dev.toonreel.source.Location;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Persona;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** What one clause comes to, and how well that shows it. */
final class Gloss {
  final List<Deed> deeds = new ArrayList<>();

  /** What it asks of the film, after its deeds. */
  final List<Beat> beats = new ArrayList<>();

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

  void add(Act act, String what) {
    deeds.add(deed(act, what));
  }

  boolean has(Act... acts) {
    return deeds.stream().anyMatch(deed -> deed.is(acts));
  }

  /** Adds a pause; without a length it has the usual one. */
  void pause(OptionalDouble seconds) {
    deeds.add(deed(Act.WAIT, "").timed(seconds, 1, 1));
  }

  void cue(Header header, String key, String value) {
    beats.add(new Beat.Cue(header, new Keys(at).text(key, value), at));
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

package dev.toonreel.story.direction;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import dev.toonreel.story.direction.SentenceReader.Context;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.PhraseBook;

/** Enters how well each clause is shown, and offers a phrase that works for one that is not. */
record Verdicts(Company company, PhraseBook book, Ledger ledger, Diagnostics diagnostics) {
  /** What a narrator tells is heard in any case, so it needs no warning. */
  void report(Gloss gloss, Context context) {
    Span words = gloss.clause.span();
    if (context != Context.TOLD || !gloss.deeds.isEmpty() || !gloss.beats.isEmpty()) {
      ledger.direction(
          words, gloss.fit == Fit.SKIPPED && !gloss.deeds.isEmpty() ? Fit.NEAR : gloss.fit);
    }
    if (gloss.fit == Fit.SKIPPED && context != Context.TOLD) {
      String name =
          context == Context.BRACKET
              ? ""
              : gloss.actors.stream()
                  .findFirst()
                  .or(
                      () ->
                          company.all().stream().filter(who -> !company.narrates(who)).findFirst())
                  .map(who -> who.name() + " ")
                  .orElse("Ada ");
      String slip =
          gloss.clause.typed().length() < 5 || book.verb(gloss.clause.typed()).isPresent()
              ? null
              : Headings.near(gloss.clause.typed().replaceFirst("s$", ""), book.verbs())
                  .filter(verb -> WordNet.VERBS.bases(gloss.clause.typed()).isEmpty())
                  .orElse(null);
      String fix =
          slip != null
              ? "did you mean \"" + slip + "\"?"
              : gloss.actors.isEmpty()
                  ? "say who does what, as in \""
                      + name
                      + "points at the door\", or write \"A balloon appears\" or \"SFX: whoosh\""
                  : "try a phrase such as \""
                      + name
                      + (gloss.fix.isEmpty() ? "shrugs" : gloss.fix)
                      + "\"";
      diagnostics.warning(
          "not-understood",
          gloss.at,
          Names.quoted(words.text()) + " " + gloss.fault + ", and is left out",
          fix);
    }
  }
}

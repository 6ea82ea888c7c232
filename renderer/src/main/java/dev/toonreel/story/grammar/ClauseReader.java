package dev.toonreel.story.grammar;

import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reads a stretch that has at most one verb: what leads in, the subject, the verb, and the rest.
 */
final class ClauseReader {
  /** The words of "one very hot day". */
  private static final int LONGEST_TIME = 4;

  private final Cursor text;
  private final Clause clause;
  private final VerbSpotter verbs;
  private final NominalReader nominals;

  ClauseReader(PhraseBook book, Tagger tagger, List<Lexeme> words, Part joint) {
    this.text = new Cursor(book, words);
    this.clause = new Clause(joint, book);
    this.verbs = new VerbSpotter(text, tagger, joint);
    this.nominals = new NominalReader(text, tagger, clause);
  }

  /** Reads up to a second verb, which {@link #rest} then starts with. */
  Clause read(boolean verbFirst) {
    adverbs();
    passTime();
    if (isFronted()) {
      clause.parts.add(text.phrase(text.take().key(), List.of()));
      clause.modes.add(Mode.INVERTED);
    } else if (!verbFirst) {
      opening();
    }
    new VerbReader(text, clause).read();
    if (clause.subjects.isEmpty() && text.book.has(WordList.ENTRIES, clause.typed)) {
      clause.modes.add(Mode.INVERTED);
    }
    adverbs();
    if (clause.is(Mode.INVERTED) && text.opensNominal(text.next)) {
      clause.subjects.add(nominals.read("", text.words.size()));
      while (text.isNoun(text.next)
          && Character.isUpperCase(text.words.get(text.next).span().first())) {
        text.next++;
      }
    }
    complements();
    clause.words.addAll(text.words.subList(0, text.next));
    return clause;
  }

  List<Lexeme> rest() {
    return text.words.subList(text.next, text.words.size());
  }

  private void adverbs() {
    clause.manners.addAll(text.adverbs());
  }

  /** Passes over "One hot day", which is no subject. */
  private void passTime() {
    if (text.at(Part.INDEFINITE, Part.ARTICLE)) {
      IntStream.range(text.next + 1, text.next + LONGEST_TIME)
          .filter(last -> text.is(last, WordList.PERIODS) && text.opensDefinitely(last + 1))
          .findFirst()
          .ifPresent(last -> text.next = last + 1);
    }
  }

  /** Tells whether it opens as "In walks a doctor" does. */
  private boolean isFronted() {
    int first = text.next;
    return text.at(Part.LINK)
        && text.is(first, WordList.FRONTED)
        && text.isListed(first + 1)
        && text.isInflected(first + 1)
        && text.opensNominal(first + 2);
  }

  private void opening() {
    while (text.at(Part.LINK)) {
      clause.parts.add(nominals.linked());
      adverbs();
    }
    if (text.at(Part.THERE)) {
      text.next++;
      clause.modes.add(Mode.INVERTED);
    } else if (!verbs.isFirst() && text.opensNominal(text.next)) {
      subject(verbs.afterSubject());
    }
  }

  private void subject(int verb) {
    clause.subjects.add(nominals.read("", verb));
    if (verb < text.words.size()) {
      // Where a named person is said to be counts, as in "Nia at her desk typing"; all else only
      // describes.
      while (clause.subjects.get(0).is(Part.NAME, Part.EVERYONE)
          && text.next < verb
          && text.at(Part.LINK)
          && text.opensNominal(text.next + 1)
          && text.next + 1 < verb) {
        clause.parts.add(nominals.read(text.take().key(), verb));
      }
      text.words.subList(text.next, Math.max(text.next, verb)).stream()
          .filter(word -> word.isAdverb() || word.is(Part.MANNER))
          .forEach(clause.manners::add);
      text.next = Math.max(text.next, verb);
    }
  }

  private void complements() {
    for (adverbs(); text.next < text.words.size() && !nominals.opensClause(text.next); adverbs()) {
      if (clause.parts.isEmpty()
          && text.is(text.next, clause.hasVerb(WordList.SWITCHING) ? "on" : "in")
          && (clause.hasVerb(WordList.SEPARABLE) || clause.hasVerb(WordList.SWITCHING))
          && text.is(text.next + 1, word -> word.isDeterminer() || word.is(Part.HER))) {
        clause.parts.add(text.phrase(text.take().key(), List.of()));
      } else if (text.at(Part.LINK)) {
        clause.parts.add(nominals.linked());
      } else if (text.opensNominal(text.next)) {
        clause.parts.add(nominals.read("", text.words.size()));
      } else if (text.take().is(Part.NOT) && clause.parts.isEmpty()) {
        clause.modes.add(Mode.UNREAL);
      }
    }
  }
}

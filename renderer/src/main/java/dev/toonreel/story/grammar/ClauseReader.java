package dev.toonreel.story.grammar;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stretch that has at most one verb: what leads in, the subject, the verb, and the rest.
 */
final class ClauseReader {
  private final PhraseBook book;
  private final Tagger tagger;
  private final List<Lexeme> words;
  private final Clause clause;
  private int next;

  ClauseReader(PhraseBook book, Tagger tagger, List<Lexeme> words, Part joint) {
    this.book = book;
    this.tagger = tagger;
    this.words = words;
    this.clause = new Clause(joint);
  }

  /** Reads up to a second verb, which {@link #rest} then starts with. */
  Clause read(boolean verbFirst) {
    adverbs();
    when();
    if (at(Part.LINK)
        && isListed(next + 1)
        && isInflected(next + 1)
        && opensNominal(next + 2)
        && words.get(next).key().matches("in|out|along|up|off|away")) {
      clause.parts.add(new Nominal(words.get(next++).key(), List.of()));
      verbFirst = true;
      clause.modes.add(Mode.INVERTED);
    }
    while (!verbFirst && at(Part.LINK)) {
      clause.parts.add(linked(words.size()));
      adverbs();
    }
    if (at(Part.THERE)) {
      next++;
      clause.modes.add(Mode.INVERTED);
    } else if (!verbFirst && !opensWithVerb()) {
      subject();
    }
    verb();
    if (clause.subjects.isEmpty() && clause.typed.matches("enter|exit|exeunt|reenter")) {
      clause.modes.add(Mode.INVERTED);
    }
    adverbs();
    if (clause.is(Mode.INVERTED) && opensNominal(next)) {
      clause.subjects.add(nominal("", words.size()));
      while (isNoun(next) && Character.isUpperCase(words.get(next).span().first())) {
        next++;
      }
    }
    complements();
    clause.words.addAll(words.subList(0, next));
    return clause;
  }

  List<Lexeme> rest() {
    return words.subList(next, words.size());
  }

  private boolean at(Part... parts) {
    return next < words.size() && words.get(next).is(parts);
  }

  private boolean is(int index, Predicate<Lexeme> test) {
    return index >= 0 && index < words.size() && test.test(words.get(index));
  }

  private boolean isListed(int index) {
    return is(index, word -> word.isContent() && book.verb(word.key()).isPresent());
  }

  private boolean isInflected(int index) {
    return is(
        index,
        word ->
            word.isContent()
                && book.verb(word.key())
                    .map(verb -> !verb.equals(word.key()))
                    .orElseGet(() -> word.key().matches(".{2,}(?:[^su']s|ed|ing)")));
  }

  private boolean isNoun(int index) {
    return is(index, word -> word.isContent() && !word.isAdverb());
  }

  private boolean opensNominal(int index) {
    return isNoun(index)
        || is(index, word -> word.isDeterminer() || word.isPronoun() || word.is(Part.NAME));
  }

  private void adverbs() {
    while (at(Part.FILLER, Part.MANNER, Part.SECONDS, Part.TIMES, Part.QUOTE)
        || is(next, Lexeme::isAdverb)) {
      Lexeme word = words.get(next++);
      if (!word.is(Part.FILLER)) {
        clause.manners.add(word);
      }
    }
  }

  /** Passes over "One hot day", which is no subject. */
  private void when() {
    for (int last = next + 1; last < next + 4 && at(Part.INDEFINITE, Part.ARTICLE); last++) {
      if (is(
              last,
              word ->
                  word.key()
                      .matches("day|morning|afternoon|evening|night|winter|summer|spring|autumn"))
          && is(last + 1, word -> word.isDeterminer() || word.isPronoun() || word.is(Part.NAME))) {
        next = last + 1;
        return;
      }
    }
  }

  /** "Waves goodbye" opens with a verb, but "Waves crash" and "Rain begins" do not. */
  private boolean opensWithVerb() {
    if (is(next, Lexeme::isAuxiliary)) {
      return true;
    } else if (!is(next, Lexeme::isContent) || is(next + 1, Lexeme::isAuxiliary)) {
      return false;
    }
    String key = words.get(next).key();
    if (!isListed(next)) {
      return isInflected(next)
          && book.manner(key).isEmpty()
          && !isNoun(next + 1)
          && (clause.joint != Part.THEN
              || is(next + 1, word -> word.isDeterminer() || word.isPronoun()))
          && !WordNet.VERBS.bases(key).isEmpty();
    } else if (!isNoun(next + 1)) {
      return book.manner(key).isEmpty() || next + 1 < words.size() || key.endsWith("ing");
    }
    String verb = book.verb(key).orElseThrow();
    Set<String> beside = new HashSet<>(Words.stems(words.get(next + 1).key()));
    return book.deed(verb, beside).filter(meaning -> !meaning.needs().isEmpty()).isPresent()
        || (isInflected(next) && (clause.joint != Part.THEN || !isListed(next + 1)));
  }

  private void subject() {
    if (!opensNominal(next)) {
      return;
    }
    int verb =
        at(Part.NAME) || is(next, word -> word.isPronoun() && !word.is(Part.HER))
            ? verbAfterName()
            : verbAfterNoun();
    clause.subjects.add(nominal("", verb));
    if (verb < words.size()) {
      // What stands between a subject and its verb describes the subject.
      words.subList(next, Math.max(next, verb)).stream()
          .filter(word -> word.isAdverb() || word.is(Part.MANNER))
          .forEach(clause.manners::add);
      next = Math.max(next, verb);
    }
  }

  private int verbAfterName() {
    int index = next + 1;
    while (is(index, word -> word.isAdverb() || word.is(Part.FILLER, Part.EVERYONE, Part.BOTH))) {
      index++;
    }
    if (is(index, Lexeme::isAuxiliary) || isListed(index)) {
      return index;
    } else if (is(index, Lexeme::isContent)
        && !(isListed(index + 1) && isInflected(index + 1) && !isInflected(index))) {
      return book.manner(words.get(index).key()).isPresent() ? words.size() : index;
    }
    return verbAfterNoun();
  }

  private int verbAfterNoun() {
    for (int index = next + 1; index < words.size(); index++) {
      Lexeme before = words.get(index - 1);
      if (before.isDeterminer() || before.is(Part.LINK, Part.HER)) {
        continue;
      }
      boolean plural = before.key().matches(".*[^s]s|children|people|men|women|mice|sheep");
      boolean adjective =
          isNoun(index + 1)
              && is(index, word -> word.key().matches(".*(?:ing|ed)"))
              && !before.is(Part.NAME);
      if (is(index, Lexeme::isAuxiliary)
          || (!adjective
              && (isInflected(index) || (plural && isNoun(index)))
              && (isListed(index)
                  ? !isHeadBeforeVerb(index)
                  : endsSubject(index) || tagger.isVerb(words, index)))) {
        return index;
      }
    }
    return words.size();
  }

  /** In "the front steps creak", the first of two verbs is a noun. */
  private boolean isHeadBeforeVerb(int index) {
    return is(index, word -> word.key().endsWith("s"))
        && !is(index - 1, word -> word.is(Part.NAME))
        && (is(index + 1, word -> word.is(Part.BE, Part.LEAD))
            || (isListed(index + 1)
                && !isInflected(index + 1)
                && index + 2 == words.size()
                && book.isNoise(words.get(index + 1).key())));
  }

  /**
   * The model takes many a verb for a plural, but no noun has an object, and no plural follows "a".
   */
  private boolean endsSubject(int index) {
    return (is(index + 1, Lexeme::isDeterminer)
            || (at(Part.INDEFINITE) && words.get(index).key().endsWith("s") && !isNoun(index + 1)))
        && !WordNet.VERBS.bases(words.get(index).key()).isEmpty();
  }

  private void verb() {
    Lexeme auxiliary = null;
    while (is(next, Lexeme::isAuxiliary)
        || (auxiliary != null
            && is(next, word -> word.key().equals("to"))
            && clause.is(Mode.UNREAL))) {
      auxiliary = words.get(next++);
      if (auxiliary.is(Part.WISH, Part.NOT)) {
        clause.modes.add(Mode.UNREAL);
      }
      adverbs();
    }
    String key = is(next, Lexeme::isContent) ? words.get(next).key() : "";
    boolean follows =
        auxiliary == null
            ? !key.isEmpty()
                && (clause.subjects.isEmpty() || book.manner(key).isEmpty() || isListed(next))
            : auxiliary.is(Part.BE)
                ? isInflected(next)
                    && !key.endsWith("s")
                    && (book.manner(key).isEmpty()
                        || (is(next + 1, word -> word.key().equals("by")) && isListed(next)))
                : auxiliary.is(Part.STOP)
                    ? key.endsWith("ing")
                    : !key.isEmpty()
                        && (isListed(next) || key.endsWith("ing") || clause.is(Mode.UNREAL));
    if (follows) {
      next++;
      name(key, auxiliary);
    } else if (auxiliary != null) {
      clause.typed = auxiliary.key();
      clause.verb =
          auxiliary.is(Part.BE)
              ? "be"
              : auxiliary.is(Part.STOP)
                  ? "stop"
                  : auxiliary.is(Part.LEAD) ? "begin" : auxiliary.key();
    }
  }

  private void name(String key, @Nullable Lexeme auxiliary) {
    // In "came hopping", the second verb is the way of coming.
    if (key.matches("comes?|came") && isListed(next) && words.get(next).key().endsWith("ing")) {
      clause.parts.add(new Nominal("in", List.of()));
      clause.typed = words.get(next++).key();
      clause.verb = book.verb(clause.typed).orElseThrow();
      return;
    }
    clause.typed = key;
    clause.verb =
        key.equals("left")
            ? "leave"
            : key.equals("lay") && !opensNominal(next) ? "lie" : book.verb(key).orElse(key);
    if (key.matches("ha(?:s|d|ve)")
        && isInflected(next)
        && is(next, word -> !word.key().endsWith("s"))
        && !isNoun(next + 1)) {
      // What has been done is told, not seen.
      clause.modes.add(Mode.UNREAL);
    } else if (auxiliary != null && auxiliary.is(Part.BE)) {
      clause.modes.add(
          key.endsWith("ing")
                  || key.matches("seated|sat|stood|perched|slumped|sprawled|curled|dressed|gone")
              ? Mode.STATE
              : Mode.PASSIVE);
    } else if (key.matches("followed|chased|pursued|trailed")
        && is(next, word -> word.key().equals("by"))) {
      clause.modes.add(Mode.PASSIVE);
    } else if (auxiliary != null && auxiliary.is(Part.STOP)) {
      clause.modes.add(Mode.STOPPED);
    } else if (auxiliary == null
        && (key.endsWith("ing") || key.equals("seated"))
        && !key.equals(clause.verb)) {
      clause.modes.add(clause.subjects.isEmpty() ? Mode.PARTICIPLE : Mode.STATE);
    }
  }

  private void complements() {
    for (adverbs(); next < words.size() && !opensClause(next); adverbs()) {
      if (at(Part.LINK)) {
        clause.parts.add(linked(words.size()));
      } else if (opensNominal(next)) {
        clause.parts.add(nominal("", words.size()));
      } else {
        if (at(Part.NOT) && clause.parts.isEmpty()) {
          clause.modes.add(Mode.UNREAL);
        }
        next++;
      }
    }
  }

  /** Tells whether a participle or "to" and a verb start here, after a first verb. */
  private boolean opensClause(int index) {
    if (clause.verb.isEmpty()
        || index == 0
        || words.get(index - 1).isDeterminer()
        || is(index - 1, word -> word.is(Part.HER))) {
      return false;
    } else if (is(index, word -> word.key().equals("to"))) {
      return isListed(index + 1)
          && !isInflected(index + 1)
          && !isNoun(index + 2)
          && (opensNominal(index + 2)
              || is(index + 2, word -> word.key().matches("up|out|down|at"))
              || tagger.isVerb(words, index + 1));
    }
    return is(index, word -> word.is(Part.WISH, Part.NOT) && word.key().endsWith("ing"))
        || (isListed(index)
            && isInflected(index)
            && is(index, word -> word.key().endsWith("ing"))
            && !clause.verb.matches("burst|come|go")
            && !(isNoun(index + 1)
                && is(
                    index - 1,
                    word ->
                        (word.isContent() && book.manner(word.key()).isPresent())
                            || word.key().matches("of|with"))));
  }

  private Nominal linked(int limit) {
    String link = words.get(next++).key();
    boolean describes =
        is(next, word -> word.is(Part.OPEN) && word.key().matches(".{3,}[^e]ed"))
            && !isNoun(next + 1);
    return opensNominal(next) && !opensClause(next) && !describes
        ? nominal(link, limit)
        : new Nominal(link, List.of());
  }

  private Nominal nominal(String link, int limit) {
    int first = next;
    if (is(next, Lexeme::isPronoun)
        && !(at(Part.HER) && (isNoun(next + 1) || is(next + 1, word -> word.is(Part.NAME))))) {
      next++;
      return new Nominal(link, words.subList(first, next));
    }
    next++;
    while (next < limit && continuesNominal(first, limit < words.size())) {
      next++;
    }
    return new Nominal(link, words.subList(first, next));
  }

  private boolean continuesNominal(int first, boolean subject) {
    Lexeme before = words.get(next - 1);
    Lexeme word = words.get(next);
    if (before.is(Part.NAME)) {
      return false;
    } else if (before.isDeterminer()
        || before.is(Part.HER, Part.LINK)
        || (before.is(Part.FILLER) && next - 1 > first)) {
      return word.isContent()
          || word.isDeterminer()
          || word.is(Part.NAME, Part.FILLER, Part.HER, Part.WISH)
          || (word.is(Part.LINK) && word.key().matches("back|home") && !before.is(Part.LINK));
    }
    return word.key().equals("of")
        ? opensNominal(next + 1)
        : (isNoun(next) && !opensClause(next))
            || (word.is(Part.NAME) && (subject || words.get(first).isDeterminer()))
            || word.key().equals("can");
  }
}

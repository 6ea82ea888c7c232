package dev.toonreel.story.grammar;

import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.PhraseBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Splits a sentence into clauses, and settles which subject and verb each loose phrase belongs to.
 */
public final class Grammar {
  private final PhraseBook book;
  private final Lexer lexer;
  private final Tagger tagger = new Tagger();

  /** Makes a grammar that knows people by these names, which are in lower case. */
  public Grammar(PhraseBook book, Function<String, Optional<Persona>> names) {
    this.book = book;
    this.lexer = new Lexer(book, names);
  }

  public List<Clause> read(Span sentence) {
    List<Clause> stretches = new ArrayList<>();
    List<Lexeme> words = new ArrayList<>();
    Part joint = Part.THEN;
    for (Lexeme word : lexer.read(sentence)) {
      if (!isJoint(word, words)) {
        words.add(word);
      } else if (words.isEmpty()) {
        joint =
            word.is(Part.COMMA) || (word.is(Part.AND) && joint == Part.THEN) ? joint : word.part();
      } else {
        stretch(List.copyOf(words), joint, stretches);
        words.clear();
        joint = word.part();
      }
    }
    stretch(words, joint, stretches);
    return join(stretches);
  }

  private static boolean isJoint(Lexeme word, List<Lexeme> before) {
    boolean afterLink =
        before.isEmpty()
            || before.get(before.size() - 1).is(Part.LINK)
            || before.get(before.size() - 1).isDeterminer();
    return word.is(Part.COMMA, Part.AND, Part.WHILE, Part.WHO)
        || (word.is(Part.THEN, Part.UNREAL)
            && !(afterLink
                && !before.isEmpty()
                && (word.key().equals("that") || word.key().equals("next"))));
  }

  private void stretch(List<Lexeme> words, Part joint, List<Clause> stretches) {
    List<Lexeme> rest = words;
    Part link = joint;
    boolean purpose = false;
    while (!rest.isEmpty()) {
      ClauseReader reader = new ClauseReader(book, tagger, rest, link);
      Clause clause = reader.read(rest.size() < words.size());
      Clause before = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
      // In "wants to sit down and eat", neither is done.
      boolean governed =
          before != null
              && before.is(Mode.UNREAL)
              && clause.subjects.isEmpty()
              && !clause.verb.isEmpty()
              && (rest.size() < words.size()
                  || (link == Part.AND
                      && (clause.typed.equals(clause.verb) || before.joint == Part.UNREAL)));
      // In "motions for him to sit", nobody sits yet.
      boolean asked =
          purpose
              && before != null
              && before.parts.stream()
                  .anyMatch(
                      part ->
                          part.hasLink("", "for")
                              && part.is(Part.NAME, Part.HE, Part.HER, Part.THEY, Part.EVERYONE));
      if (link == Part.UNREAL || governed || asked) {
        clause.modes.add(Mode.UNREAL);
      }
      if (purpose) {
        clause.modes.add(Mode.PURPOSE);
      }
      if (link == Part.WHO) {
        clause.modes.add(Mode.RELATIVE);
      }
      if (clause.words.isEmpty()) {
        return;
      }
      stretches.add(clause);
      rest = reader.rest();
      purpose = !rest.isEmpty() && rest.get(0).key().equals("to");
      rest = purpose ? rest.subList(1, rest.size()) : rest;
      link = Part.AND;
    }
  }

  private List<Clause> join(List<Clause> stretches) {
    List<Clause> clauses = new ArrayList<>();
    Clause waiting = null;
    for (int i = 0; i < stretches.size(); i++) {
      Clause each = stretches.get(i);
      Clause last = clauses.isEmpty() ? null : clauses.get(clauses.size() - 1);
      Clause next = i + 1 < stretches.size() ? stretches.get(i + 1) : null;
      asManner(each);
      if (waiting != null) {
        lead(waiting, each);
        waiting = null;
      }
      if (last == null
          && each.is(Mode.PARTICIPLE)
          && next != null
          && next.joint == Part.COMMA
          && !next.verb.isEmpty()) {
        // In "Still typing, Ann nods", she does both.
        each.subjects.addAll(next.subjects);
      }
      if (!each.verb.isEmpty()) {
        clauses.add(each);
      } else if (last != null
          && each.subjects.isEmpty()
          && each.joint != Part.THEN
          && !each.is(Mode.UNREAL)) {
        last.absorb(each);
      } else if (last != null && isFurther(each, last, next)) {
        further(each, last);
      } else if (next != null && leads(each, next)) {
        waiting = each;
      } else {
        clauses.add(each);
      }
    }
    return clauses;
  }

  /** "Nervous" and "a little hurt" look like nouns until the book is asked. */
  private void asManner(Clause clause) {
    if (clause.verb.isEmpty()
        && clause.subjects.size() == 1
        && clause.subjects.get(0).is(Part.OPEN)) {
      Nominal only = clause.subjects.get(0);
      if (book.manner(only.head().key()).isPresent()
          && only.isBare()
          && (clause.joint != Part.THEN || !only.head().key().equals("alarm"))) {
        clause.subjects.clear();
        clause.manners.add(only.head());
      }
    }
  }

  /** Tells whether a noun after "and" is one more subject or object of the verb before it. */
  private static boolean isFurther(Clause noun, Clause last, @Nullable Clause next) {
    if (noun.subjects.size() != 1
        || last.verb.isEmpty()
        || (noun.joint != Part.AND && noun.joint != Part.COMMA)) {
      return false;
    }
    boolean named = noun.subjects.get(0).is(Part.NAME);
    if (last.is(Mode.INVERTED) && last.parts.isEmpty()) {
      return named || noun.joint == Part.AND;
    }
    return noun.joint == Part.AND
        && !last.parts.isEmpty()
        && !last.parts.get(last.parts.size() - 1).isEmpty()
        && named == last.parts.get(last.parts.size() - 1).is(Part.NAME)
        && (next == null || next.subjects.isEmpty() || !named);
  }

  private static void further(Clause noun, Clause last) {
    if (last.is(Mode.INVERTED) && last.parts.isEmpty()) {
      last.subjects.addAll(noun.subjects);
    } else {
      Nominal before = last.parts.get(last.parts.size() - 1);
      last.parts.add(new Nominal(before.link(), before.linkLists(), noun.subjects.get(0).words()));
    }
    last.absorb(noun);
  }

  /**
   * Tells whether a stretch with no verb is the start of the next: a subject, or a phrase put
   * first.
   */
  private static boolean leads(Clause first, Clause next) {
    if (first.subjects.isEmpty()) {
      return !next.subjects.isEmpty() && next.joint == Part.COMMA && !first.is(Mode.UNREAL);
    }
    boolean person =
        first.subjects.stream().anyMatch(each -> each.is(Part.NAME) || each.head().isPronoun());
    boolean named = next.subjects.stream().anyMatch(each -> each.is(Part.NAME));
    return next.joint == Part.AND
        ? first.parts.isEmpty() && !next.subjects.isEmpty()
        : (next.joint == Part.COMMA || next.joint == Part.WHO)
            && (person
                || ((first.subjects.get(0).words().get(0).isDeterminer()
                        || first.subjects.get(0).isOwned())
                    && (next.subjects.isEmpty() || (named && next.verb.isEmpty()))));
  }

  private static void lead(Clause first, Clause next) {
    boolean named = first.subjects.stream().anyMatch(each -> each.is(Part.NAME));
    if (next.joint == Part.COMMA && !first.subjects.isEmpty()) {
      // Of "Mara, a barista" and "a barista, Mara", the name counts.
      next.subjects.removeIf(each -> named && !each.is(Part.NAME));
      first.subjects.removeIf(each -> !each.is(Part.NAME) && !next.subjects.isEmpty());
    }
    next.subjects.addAll(0, first.subjects);
    next.joint = first.joint;
    next.modes.remove(Mode.RELATIVE);
    next.absorb(first);
  }
}

package dev.toonreel.story.direction;

import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the words that a sentence puts on the screen: "A sign reads: CLOSED". */
final class Writings {
  private static final Pattern SHOWN =
      Pattern.compile(
          "[\"“]([^\"“”]++)[\"”]|(?i:\\b(?:reads?|says|reading|saying|said)\\b[:,]?|:| [-–—]) ++([^\"“].*+)|(?:^|(?<=\\bwords? ))(\\p{Lu}[\\p{Lu}\\d !?'%-]+[\\p{Lu}\\d!?%])(?= (?:appears?|fills?|pops|flashes|fades|is written|slides))");

  private Writings() {}

  /** Where the sentence is about someone, a dash only adds to it. */
  static Optional<Span> in(
      Span sentence, List<Clause> clauses, boolean aboutSomeone, PhraseBook book) {
    Matcher shown = sentence.matcher(SHOWN);
    if (!shown.find()) {
      return Optional.empty();
    }
    boolean quoted = shown.start(1) >= 0;
    Span text = sentence.group(shown, quoted ? 1 : shown.start(2) >= 0 ? 2 : 3);
    List<Lexeme> lead =
        clauses.stream()
            .flatMap(clause -> clause.words().stream())
            .filter(word -> word.span().start() < shown.start())
            .toList();
    // "'Two hours later' appears on the screen" says what it is only afterwards.
    boolean meant =
        (shown.start(3) >= 0 || (quoted && lead.isEmpty()))
            ? !aboutSomeone
                && shown.end() < sentence.end() - 1
                && clauses.stream().noneMatch(clause -> clause.mentions(WordList.MUSIC))
            : lead.stream()
                    .anyMatch(
                        word -> word.isIn(WordList.WRITINGS) || word.key().endsWith(" screen"))
                && (!aboutSomeone || quoted || !shown.group().startsWith(" "));
    boolean announced =
        quoted
            && (aboutSomeone
                ? clauses.stream()
                    .flatMap(clause -> clause.linked("on", "across"))
                    .anyMatch(part -> part.is(Part.OPEN) && part.is(WordList.WRITINGS))
                : clauses.stream()
                        .noneMatch(
                            clause ->
                                clause.mentions(WordList.MUSIC)
                                    || clause.mentions(WordList.NOISES)
                                    || clause.mentions(WordList.NOBODY))
                    && (sentence.upTo(shown.start()).endsWithAny(":")
                        || clauses.stream()
                            .flatMap(clause -> book.event(clause.verb(), clause.stems()).stream())
                            .anyMatch(event -> event.is(Sense.APPEAR))));
    return Optional.of(text.endsWithAny(".") ? text.upTo(text.end() - 1) : text)
        .filter(words -> (meant || announced) && !words.isEmpty());
  }
}

package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds who a told sentence is about, from its first verb and the words before that. */
final class StoryGrammar {
  static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}'-]*+|[,.;:!?]");
  private static final Pattern PAST =
      Pattern.compile(
          "\\p{Ll}{2,}(?:ed|ó)|(?:could|did|was|would|had)n't|were|began|sang|bent|swam|lay|slept|heard|grew|hid|rose|blew|drew|drank|caught|brought|bought|met|spoke|wore|wrote|rode|drove|crept|leapt|lost|broke|was|had|could|would|did|went|came|ran|sat|saw|took|gave|found|got|made|stood|flew|felt|knew|woke|put|held|shook|ate|fell|threw|left|kept");

  private static final Pattern ARTICLE =
      Pattern.compile("(?i)the|an?|his|her|their|its|my|el|la|le|der|die|das|o");

  static final Pattern NO_NAME =
      Pattern.compile(
          "(?i)he|she|it|they|we|you|i|there|then|this|that|nobody|everyone|everybody|someone|something|nothing|everything|what|who|one|so|but|and|soon|when|all|both|suddenly|finally|at|to|with|from|in|as|again|il|elle|er|sie");

  private StoryGrammar() {}

  /** Returns "fox" of "the old fox", and "Red Hen" of "the Red Hen". */
  static Span core(Span phrase) {
    List<Span> words = phrase.all(WORD).toList();
    Span rest =
        words.size() > 1 && words.get(0).is(ARTICLE) ? phrase.from(words.get(1).start()) : phrase;
    return Tells.isTitled(rest) ? rest : last(rest);
  }

  static Span last(Span phrase) {
    return phrase.all(WORD).reduce((first, second) -> second).orElse(phrase);
  }

  /** Returns the few words before a sentence's first verb. */
  static Optional<Span> subject(Span sentence) {
    List<Span> words = sentence.all(WORD).limit(14).toList();
    return IntStream.range(1, words.size())
        .filter(i -> isVerb(words, i))
        .mapToObj(i -> phraseBefore(words, i))
        .findFirst()
        .flatMap(each -> each);
  }

  static boolean isVerb(List<Span> words, int index) {
    Span word = words.get(index);
    return index > 0
        && !isArticle(words.get(index - 1))
        && (word.is(PAST)
            || isSaying(word)
            || (word.endsWithAny("s") && Tells.isDoing(word.shape())));
  }

  static boolean isPast(Span word) {
    return word.is(PAST);
  }

  static boolean isArticle(Span word) {
    return word.is(ARTICLE);
  }

  static boolean isSaying(Span word) {
    return Character.isLowerCase(word.first())
        && !word.shape().endsWith("ing")
        && Tells.isSaying(word.shape());
  }

  static Optional<Span> phraseBefore(List<Span> words, int verb) {
    int last =
        verb > 1 && words.get(verb - 1).shape().matches("\\p{Ll}+ly|then|just")
            ? verb - 2
            : verb - 1;
    if (!Character.isLetterOrDigit(words.get(last).first())) {
      return Optional.empty();
    }
    int first = last;
    if (Character.isUpperCase(words.get(last).first())) {
      while (first > 0
          && last - first < 3
          && ((Character.isUpperCase(words.get(first - 1).first())
                  && !words.get(first - 1).is(NO_NAME))
              || (first > 1
                  && words
                      .get(first - 2)
                      .through(words.get(first - 1))
                      .shape()
                      .matches(Span.SHORTENED)))) {
        first--;
      }
    } else if (!words.get(last).is(NO_NAME)) {
      first =
          IntStream.iterate(last - 1, i -> i >= 0 && i > last - 4, i -> i - 1)
              .filter(i -> words.get(i).is(ARTICLE))
              .findFirst()
              .orElse(last);
    }
    return Optional.of(words.get(first).through(words.get(last)));
  }

  static Span phraseAfter(List<Span> words) {
    boolean article = words.get(1).is(ARTICLE) && words.size() > 2;
    int last = article ? 2 : 1;
    while (last + 1 < words.size()
        && last < 4
        && (Character.isUpperCase(words.get(last + 1).first())
            || words.get(last).through(words.get(last + 1)).shape().matches(Span.SHORTENED)
            || (article
                && Character.isLetter(words.get(last + 1).first())
                && !words.get(last + 1).is(NO_NAME)
                && !words.get(last + 1).shape().matches(".*(?:ly|ing)|while|on|of|for|who")))) {
      last++;
    }
    return words.get(1).through(words.get(last));
  }
}

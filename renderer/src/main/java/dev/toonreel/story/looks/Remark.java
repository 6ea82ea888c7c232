package dev.toonreel.story.looks;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The words of a description between two marks of punctuation, without its colours, which stand
 * beside them.
 */
final class Remark {
  private static final Pattern BREAK = Pattern.compile("[,;:.!?()\\[\\]/–—]| - ");
  private static final Pattern WORD =
      Pattern.compile("#\\p{XDigit}{3,8}|[\\p{L}\\p{N}']+|\\p{So}\\X*?(?=\\s|$)");
  private static final Pattern ABBREVIATION =
      Pattern.compile("(?i)\\b(mrs?|ms|mx|dr|prof|sra?|v|o)\\.");

  /** The starts of names that keep their colours. */
  private static final Set<String> NAMED =
      Set.of("red riding", "red panda", "white blood", "light bulb");

  /** Colours that are the noun of a phrase such as "a cheerful orange". */
  private static final Set<String> NOUNS =
      Set.of("orange", "olive", "peach", "lime", "chestnut", "raven", "light");

  /** No phrase of any list is longer. */
  private static final int MOST_WORDS = 4;

  /** What some words mean, and how many they are. */
  record Match<T>(T meaning, String words, int length) {}

  private final List<String> words = new ArrayList<>();
  private final Map<Integer, String> colours = new HashMap<>();

  private Remark(List<String> typed) {
    for (int i = 0; i < typed.size(); i++) {
      String word = typed.get(i);
      // Of "dark red" the last counts.
      boolean named =
          i + 1 < typed.size()
              ? NAMED.contains(word + " " + typed.get(i + 1))
              : NOUNS.contains(word)
                  && typed.get(0).matches("an?|the")
                  && words.stream().noneMatch(Trait.ASIDE::isIn);
      if (Dyes.isShade(word) && !named) {
        colours.put(words.size(), word);
      } else {
        words.add(word);
      }
    }
  }

  static List<Remark> of(String text) {
    return BREAK
        .splitAsStream(ABBREVIATION.matcher(text).replaceAll("$1 "))
        .map(Remark::split)
        .filter(typed -> !typed.isEmpty())
        .map(Remark::new)
        .toList();
  }

  static List<String> split(String text) {
    return WORD.matcher(Words.key(text).replace("café", "cafe"))
        .results()
        .map(word -> word.group().replaceFirst("^l'(?=\\p{L})", ""))
        .toList();
  }

  int size() {
    return words.size();
  }

  /** Returns a word; an empty one past either end. */
  String word(int at) {
    return at >= 0 && at < words.size() ? words.get(at) : "";
  }

  /**
   * Returns the colour that stood just before a word; at {@link #size}, the one that ended the
   * clause.
   */
  Optional<String> colour(int before) {
    return Optional.ofNullable(colours.get(before));
  }

  /** Returns where it stops saying who someone is, and starts on what they have or do. */
  int headEnd() {
    return IntStream.range(0, size())
        .filter(at -> Trait.ASIDE.isIn(word(at)) || opensDoing(at))
        .findFirst()
        .orElse(size());
  }

  /** Tells the "trying" of "a volcano trying to stay calm". */
  private boolean opensDoing(int at) {
    return at > 1
        && word(at).endsWith("ing")
        && word(at + 1).matches("to|an?|the|his|her|its")
        && WordNet.VERBS.bases(word(at)).stream().anyMatch(verb -> !verb.equals(word(at)));
  }

  boolean hasAny(Set<String> some) {
    return !Collections.disjoint(words, some);
  }

  /** Returns the longest phrase from a word on that has a meaning. */
  <T> Optional<Match<T>> match(int from, Function<String, Optional<T>> meaning) {
    for (int end = Math.min(size(), from + MOST_WORDS); end > from; end--) {
      String phrase = String.join(" ", words.subList(from, end));
      Optional<T> found = meaning.apply(phrase);
      if (found.isPresent()) {
        return Optional.of(new Match<>(found.get(), phrase, end - from));
      }
    }
    return Optional.empty();
  }

  /** Returns some of its words with the capitals and accents that they have in the text. */
  String typed(int from, int to, String text) {
    String pattern =
        words.subList(from, to).stream()
            .map(word -> Pattern.quote(word).replace("cafe", "caf\\E[eé]\\Q"))
            .collect(Collectors.joining("[ -]++"));
    Matcher typed =
        Pattern.compile(pattern, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE).matcher(text);
    return typed.find() ? typed.group() : String.join(" ", words.subList(from, to));
  }
}

package dev.toonreel.story.grammar;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Splits a sentence into words, always taking the longest phrase that is a name or is listed. */
final class Lexer {
  private static final Pattern TOKEN =
      Pattern.compile(
          "[\"“][^\"“”]++[\"”]|\\([^()]*+\\)|\\d++(?:\\.\\d++s?|(?:,\\d{3})++)|[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+(?:['_](?=\\p{L})\\p{L}++)*+|[,;:&+—–…]|\\.{2,}+|(?<= )-++(?= )|--");
  private static final Pattern AMOUNT =
      Pattern.compile(
          "(?:for )?(\\d{1,4}(?:\\.\\d{1,3})?|one|two|three|four|five|six|seven|eight|nine|ten) ?(s|secs?|seconds?|times)");
  private static final List<String> NUMERALS =
      List.of(
          "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final Pattern CONTRACTED = Pattern.compile("(s?he|it|they|there)'(?:s|re)");
  private static final Pattern UTMOST =
      Pattern.compile("as \\w+ as (?:possible|(?:s?he|it|they) (?:can|could))");
  private static final Pattern NO_AMOUNT =
      Pattern.compile("\\d0s|\\D+[^ ]s(?<!seconds|secs|times)");
  private static final Map<String, Part> PARTS =
      Stream.of(Part.values())
          .collect(Collectors.toMap(part -> part.name().toLowerCase(Locale.ROOT), part -> part));
  private static final Map<String, String> SHORTHAND =
      Map.of("w", "with", "thru", "through", "n", "and");
  private static final int LONGEST_PHRASE = 5;

  private final PhraseBook book;
  private final Function<String, Optional<Persona>> names;

  Lexer(PhraseBook book, Function<String, Optional<Persona>> names) {
    this.book = book;
    this.names = names;
  }

  /** Brackets inside a sentence describe someone, and are passed over. */
  List<Lexeme> read(Span sentence) {
    List<Span> tokens = sentence.all(TOKEN).filter(token -> token.first() != '(').toList();
    List<String> keys = tokens.stream().map(Lexer::key).toList();
    List<Lexeme> words = new ArrayList<>();
    int first = 0;
    while (first < tokens.size()) {
      int end = Math.min(tokens.size(), first + LONGEST_PHRASE);
      Optional<Lexeme> word = Optional.empty();
      // In "squeezes her eyes shut", the eyes are an object and no manner.
      boolean done =
          words.size() > 1
              && words.get(words.size() - 1).is(Part.POSSESSIVE, Part.HER)
              && words.get(words.size() - 2).isListed()
              && !words.get(words.size() - 2).verb().equals("have")
              && book.part(keys.get(first)).filter("body"::equals).isPresent();
      for (; word.isEmpty() && end > first; end--) {
        // One "goes back to reading", but in "goes back to bed" one really goes.
        boolean goes =
            book.verb(keys.get(first)).filter("go"::equals).isPresent()
                && (end == keys.size() || book.verb(keys.get(end)).isEmpty());
        word =
            phrase(
                    String.join(" ", keys.subList(first, end)),
                    tokens.get(first).through(tokens.get(end - 1)),
                    end - first)
                .filter(
                    found -> !(goes && found.is(Part.LEAD)) && !(done && found.is(Part.MANNER)));
      }
      add(word.orElse(lexeme(tokens.get(first), keys.get(first), Part.OPEN, null)), words);
      first = end + 1;
    }
    return IntStream.range(0, words.size())
        .filter(i -> !joinsAdjectives(words, i))
        .mapToObj(i -> words.get(i).as(partAmong(words, i)))
        .toList();
  }

  private static String key(Span token) {
    String key = token.text().replace('’', '\'').replace('_', ' ').toLowerCase(Locale.ROOT);
    return token.startsWithAny("\"“") ? "\"" : SHORTHAND.getOrDefault(key, key);
  }

  private Lexeme lexeme(Span span, String key, Part part, @Nullable Persona who) {
    return new Lexeme(span, key, part, who, book.verb(key).orElse(""), book.lists(key));
  }

  private void add(Lexeme word, List<Lexeme> words) {
    Matcher contracted = CONTRACTED.matcher(word.key());
    if (contracted.matches()) {
      phrase(contracted.group(1), word.span(), 1).ifPresent(words::add);
      words.add(lexeme(word.span(), "is", Part.BE, null));
    } else {
      words.add(word);
    }
  }

  /**
   * Returns the part that a word plays beside its neighbours: "a can", "starts the car", "takes
   * one".
   */
  private static Part partAmong(List<Lexeme> words, int index) {
    Lexeme word = words.get(index);
    Lexeme after = index + 1 < words.size() ? words.get(index + 1) : null;
    if (word.isAuxiliary() && !word.is(Part.BE, Part.NOT)) {
      boolean noun =
          word.isIn(WordList.ALSO_NOUNS)
              && index > 0
              && (words.get(index - 1).isDeterminer()
                  || Things.named(words.get(index - 1).key() + " " + word.key()).isPresent());
      boolean verb =
          !word.verb().isEmpty()
              && after != null
              && (after.isDeterminer() || after.is(Part.HER, Part.IT));
      return noun || verb ? Part.OPEN : word.part();
    } else if (word.is(Part.BODY) && word.isIn(WordList.ALSO_NOUNS)) {
      // "A heart" and "the treasure chest" are things, but not "his heart" or "on the chest".
      return words.subList(Math.max(0, index - 2), index).stream()
                  .anyMatch(
                      each ->
                          each.is(Part.POSSESSIVE, Part.OWNER, Part.HER)
                              || each.key().matches("on|in|to"))
              || index == 0
          ? Part.BODY
          : Part.OPEN;
    } else if (word.is(Part.LINK)
        && ((index > 0
                && isHyphened(words.get(index - 1), word)
                && words.get(index - 1).is(Part.OPEN))
            || (after != null && isHyphened(word, after)))) {
      return Part.OPEN;
    } else if (word.isIn(WordList.VERB_PREFIXES)
        && after != null
        && after.isListed()
        && after.isInflected()
        && (index == 0 || words.get(index - 1).is(Part.NAME, Part.HE, Part.SHE, Part.AND))
        && index + 2 < words.size()
        && words.get(index + 2).is(Part.LINK)) {
      return Part.FILLER;
    } else if (word.isIn(WordList.ALSO_PRONOUNS) && word.isDeterminer() && index > 0) {
      return after == null || after.is(Part.LINK, Part.COMMA, Part.AND) ? Part.IT : word.part();
    }
    return word.is(Part.OPEN) && word.endsWith("'s") ? Part.POSSESSIVE : word.part();
  }

  private Optional<Lexeme> phrase(String key, Span span, int length) {
    if (key.isEmpty() || !Character.isLetterOrDigit(key.charAt(0))) {
      Part mark =
          key.equals("\"")
              ? Part.QUOTE
              : "&+".contains(key)
                  ? Part.AND
                  : ";…".contains(key) || key.startsWith(".") ? Part.THEN : Part.COMMA;
      return length == 1 ? Optional.of(lexeme(span, key, mark, null)) : Optional.empty();
    } else if (!Character.isLetterOrDigit(key.charAt(key.length() - 1))) {
      return Optional.empty();
    }
    Optional<Part> listed =
        book.part(key)
            .map(PARTS::get)
            .or(
                () ->
                    Optional.of(Part.FILLER)
                        .filter(any -> key.startsWith("as ") && UTMOST.matcher(key).matches()));
    boolean owns = key.endsWith("'s");
    // "Will" is a name and "will" is not, and "the" is no part of one.
    Optional<Persona> who =
        listed.isPresent() && !Character.isUpperCase(span.first())
            ? Optional.empty()
            : names.apply(owns ? key.substring(0, key.length() - 2) : key);
    if (who.isPresent()) {
      return Optional.of(lexeme(span, key, owns ? Part.OWNER : Part.NAME, who.get()));
    }
    return listed
        .map(part -> lexeme(span, key, part, null))
        .or(
            () ->
                length > 1
                    ? book.manner(key).map(manner -> lexeme(span, key, Part.MANNER, null))
                    : Optional.empty())
        .or(() -> amount(key.equals("twice") ? "2 times" : key, span));
  }

  private Optional<Lexeme> amount(String key, Span span) {
    Matcher amount = AMOUNT.matcher(key);
    // "30s" is an age.
    if (!amount.matches() || NO_AMOUNT.matcher(key).matches()) {
      return Optional.empty();
    }
    String number =
        NUMERALS.contains(amount.group(1))
            ? String.valueOf(NUMERALS.indexOf(amount.group(1)))
            : amount.group(1);
    return Optional.of(
        lexeme(span, number, amount.group(2).equals("times") ? Part.TIMES : Part.SECONDS, null));
  }

  /** In "a pop-up" and "the check-in desk", the small word links nothing. */
  private static boolean isHyphened(Lexeme first, Lexeme second) {
    return second.span().start() == first.span().end() + 1
        && first.span().through(second.span()).text().startsWith("-", first.span().length());
  }

  /** In "a slow, deliberate bite" and "a black and white cat", no clause ends. */
  private static boolean joinsAdjectives(List<Lexeme> words, int index) {
    return index > 1
        && index + 2 < words.size()
        && words.get(index).is(Part.COMMA, Part.AND)
        && words.get(index - 2).isDeterminer()
        && words.get(index + 2).isContent()
        && Stream.of(words.get(index - 1), words.get(index + 1))
            .allMatch(
                word ->
                    word.is(Part.OPEN)
                        && !word.endsWith("s")
                        && Things.named(word.key()).isEmpty()
                        && !WordNet.ADJECTIVES.bases(word.key()).isEmpty())
        && !words.get(index + 1).endsWith("ing");
  }
}

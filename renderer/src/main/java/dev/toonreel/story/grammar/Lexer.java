package dev.toonreel.story.grammar;

import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.PhraseBook;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a sentence into words, always taking the longest phrase that is a name or is listed. */
final class Lexer {
  private static final Pattern TOKEN =
      Pattern.compile(
          "[\"“][^\"“”]++[\"”]|\\([^()]*+\\)|\\d++\\.\\d++s?|[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+(?:['_](?=\\p{L})\\p{L}++)*+|[,;:&+—–…]|\\.{2,}+|(?<= )-++(?= )|--");
  private static final Pattern AMOUNT =
      Pattern.compile(
          "(?:for )?(\\d{1,4}(?:\\.\\d{1,3})?|one|two|three|four|five|six|seven|eight|nine|ten) ?(s|secs?|seconds?|times)");
  private static final List<String> NUMERALS =
      List.of(
          "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  private static final Pattern CONTRACTED = Pattern.compile("(s?he|it|they|there)'(?:s|re)");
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
    List<String> keys =
        tokens.stream()
            .map(
                token ->
                    token.startsWithAny("\"“")
                        ? "\""
                        : token
                            .text()
                            .replace('’', '\'')
                            .replace('_', ' ')
                            .toLowerCase(Locale.ROOT))
            .map(key -> key.equals("w") ? "with" : key.equals("thru") ? "through" : key)
            .toList();
    List<Lexeme> words = new ArrayList<>();
    int first = 0;
    while (first < tokens.size()) {
      int end = Math.min(tokens.size(), first + LONGEST_PHRASE);
      Optional<Lexeme> word = Optional.empty();
      for (; word.isEmpty() && end > first; end--) {
        word =
            phrase(
                String.join(" ", keys.subList(first, end)),
                tokens.get(first).through(tokens.get(end - 1)),
                end - first);
      }
      add(word.orElse(new Lexeme(tokens.get(first), keys.get(first), Part.OPEN, null)), words);
      first = end + 1;
    }
    return words;
  }

  private void add(Lexeme word, List<Lexeme> words) {
    Matcher contracted = CONTRACTED.matcher(word.key());
    if (contracted.matches()) {
      phrase(contracted.group(1), word.span(), 1).ifPresent(words::add);
      words.add(new Lexeme(word.span(), "is", Part.BE, null));
    } else {
      boolean noun =
          word.is(Part.WISH, Part.LEAD)
              && word.key().matches("can|will|dreams?|wish|start")
              && !words.isEmpty()
              && words.get(words.size() - 1).isDeterminer();
      Part part =
          noun
              ? Part.OPEN
              : word.is(Part.OPEN) && word.key().endsWith("'s") ? Part.POSSESSIVE : word.part();
      words.add(new Lexeme(word.span(), word.key(), part, word.who()));
    }
  }

  private Optional<Lexeme> phrase(String key, Span span, int length) {
    if (key.isEmpty() || !Character.isLetterOrDigit(key.charAt(0))) {
      Part mark =
          key.equals("\"")
              ? Part.QUOTE
              : key.matches("[&+]") ? Part.AND : key.matches("[;…]|\\.+") ? Part.THEN : Part.COMMA;
      return length == 1 ? Optional.of(new Lexeme(span, key, mark, null)) : Optional.empty();
    } else if (!Character.isLetterOrDigit(key.charAt(key.length() - 1))) {
      return Optional.empty();
    }
    Optional<Part> listed =
        book.part(key)
            .flatMap(
                part ->
                    Stream.of(Part.values())
                        .filter(each -> each.name().equalsIgnoreCase(part))
                        .findFirst());
    boolean owns = key.endsWith("'s");
    // "Will" is a name and "will" is not, and "the" is no part of one.
    Optional<Persona> who =
        listed.isPresent() && !Character.isUpperCase(span.first())
            ? Optional.empty()
            : names.apply(owns ? key.substring(0, key.length() - 2) : key);
    if (who.isPresent()) {
      return Optional.of(new Lexeme(span, key, owns ? Part.OWNER : Part.NAME, who.get()));
    }
    return listed
        .map(part -> new Lexeme(span, key, part, null))
        .or(
            () ->
                length > 1
                    ? book.manner(key).map(manner -> new Lexeme(span, key, Part.MANNER, null))
                    : Optional.empty())
        .or(() -> amount(key.equals("twice") ? "2 times" : key, span));
  }

  private static Optional<Lexeme> amount(String key, Span span) {
    Matcher amount = AMOUNT.matcher(key);
    // "30s" is an age.
    if (!amount.matches() || key.matches("\\d0s|\\D+[^ ]s(?<!seconds|secs|times)")) {
      return Optional.empty();
    }
    String number =
        NUMERALS.contains(amount.group(1))
            ? String.valueOf(NUMERALS.indexOf(amount.group(1)))
            : amount.group(1);
    return Optional.of(
        new Lexeme(
            span, number, amount.group(2).equals("times") ? Part.TIMES : Part.SECONDS, null));
  }
}

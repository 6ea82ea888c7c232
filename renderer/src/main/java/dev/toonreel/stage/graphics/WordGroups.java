package dev.toonreel.stage.graphics;

import dev.toonreel.audio.lips.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Splits a speech into the few words that show together under {@code speech: words}. */
final class WordGroups {
  private static final int MOST_WORDS = 3;
  private static final int COLUMNS = 16;

  /** A silence this long, in seconds, ends a group. */
  private static final double PAUSE = 0.4;

  private static final Pattern ENDS_PHRASE = Pattern.compile("(?s).*[.,;:!?…—。、，！？؟،]\\P{L}*");
  private static final Pattern NEXT_WORD = Pattern.compile("(?<=\\s)[^\\s]*$");

  /**
   * A word with its punctuation and any space after it.
   *
   * @param start in seconds from the line's start
   */
  record Token(String typed, double start, double end) {
    boolean isSpaced() {
      return typed.length() > typed.stripTrailing().length();
    }
  }

  private WordGroups() {}

  static List<List<Token>> of(Line line) {
    List<List<Token>> groups = new ArrayList<>();
    List<Token> phrase = new ArrayList<>();
    List<Token> tokens = tokens(line);
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      phrase.add(token);
      if (i + 1 == tokens.size()
          || ENDS_PHRASE.matcher(token.typed()).matches()
          || tokens.get(i + 1).start() - token.end() > PAUSE) {
        groups.addAll(even(phrase));
        phrase = new ArrayList<>();
      }
    }
    return groups;
  }

  /**
   * Makes as few groups as fit, and then as narrow as that allows, so that no word is left over
   * alone.
   */
  private static List<List<Token>> even(List<Token> phrase) {
    List<List<Token>> groups = filled(phrase, COLUMNS);
    for (int columns = COLUMNS - 1;
        columns > 0 && filled(phrase, columns).size() == groups.size();
        columns--) {
      groups = filled(phrase, columns);
    }
    return groups;
  }

  private static List<List<Token>> filled(List<Token> phrase, int columns) {
    List<List<Token>> groups = new ArrayList<>();
    int from = 0;
    for (int to = 1; to <= phrase.size(); to++) {
      if (to == phrase.size() || !fit(phrase.subList(from, to + 1), columns)) {
        groups.add(List.copyOf(phrase.subList(from, to)));
        from = to;
      }
    }
    return groups;
  }

  /** Chinese has a token for each character, and no spaces, so only its width counts. */
  private static boolean fit(List<Token> tokens, int columns) {
    String text = text(tokens);
    return Phrasing.columns(text) <= columns && text.split("\\s+", -1).length <= MOST_WORDS;
  }

  static String text(List<Token> tokens) {
    return tokens.stream()
        .map(Token::typed)
        .collect(Collectors.joining())
        .replaceAll("\\s+", " ")
        .strip();
  }

  private static List<Token> tokens(Line line) {
    String text = line.text();
    List<Word> words = line.words();
    if (words.isEmpty()) {
      return List.of(new Token(text, 0, line.end() - line.start()));
    }
    List<Token> tokens = new ArrayList<>();
    int from = 0;
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      int to = text.length();
      if (i + 1 < words.size()) {
        // An opening quote goes with the word after it.
        Matcher opening = NEXT_WORD.matcher(text).region(word.offset(), words.get(i + 1).offset());
        to = opening.find() ? opening.start() : words.get(i + 1).offset();
      }
      tokens.add(new Token(text.substring(from, to), word.start(), word.end()));
      from = to;
    }
    return tokens;
  }
}

package dev.toonreel.audio.speech;

import dev.toonreel.audio.english.SpeechData;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The language of speech, as a tag such as {@code es} or {@code pt-br}. */
public final class Languages {
  private static final Map<UnicodeScript, String> OF_SCRIPT =
      Map.ofEntries(
          Map.entry(UnicodeScript.HAN, "zh"),
          Map.entry(UnicodeScript.HANGUL, "ko"),
          Map.entry(UnicodeScript.CYRILLIC, "ru"),
          Map.entry(UnicodeScript.GREEK, "el"),
          Map.entry(UnicodeScript.ARABIC, "ar"),
          Map.entry(UnicodeScript.HEBREW, "he"),
          Map.entry(UnicodeScript.DEVANAGARI, "hi"),
          Map.entry(UnicodeScript.BENGALI, "bn"),
          Map.entry(UnicodeScript.TAMIL, "ta"),
          Map.entry(UnicodeScript.THAI, "th"),
          Map.entry(UnicodeScript.HIRAGANA, "ja"),
          Map.entry(UnicodeScript.KATAKANA, "ja"));

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
  private static final int ENOUGH_WORDS = 5000;

  private Languages() {}

  /** Reads a tag, or a language's name in English or in itself. */
  public static String read(Node value) {
    String typed = value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    if (typed.matches("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")) {
      return typed;
    }
    Map<String, String> tags = new TreeMap<>();
    for (String tag : Locale.getISOLanguages()) {
      Locale locale = Locale.forLanguageTag(tag);
      tags.putIfAbsent(locale.getDisplayLanguage(Locale.ENGLISH), locale.getLanguage());
    }
    if (Names.find(typed, tags.keySet()).isEmpty()) {
      Arrays.stream(Locale.getISOLanguages())
          .map(Locale::forLanguageTag)
          .forEach(
              locale -> tags.putIfAbsent(locale.getDisplayLanguage(locale), locale.getLanguage()));
    }
    // "American English" and "English (UK)" name English.
    return Stream.concat(Stream.of(typed), WORD.matcher(typed).results().map(MatchResult::group))
        .flatMap(name -> Names.find(name, tags.keySet()).stream())
        .findFirst()
        .map(tags::get)
        .orElseThrow(
            () ->
                InputException.of(
                    "unknown-language",
                    value.at(),
                    "unknown language " + Names.quoted(value.name()),
                    "write its name or its tag, such as Spanish, es or pt-BR"));
  }

  static boolean isEnglish(String tag) {
    return base(tag).equals("en");
  }

  static String base(String tag) {
    return tag.split("[-+]", 2)[0].toLowerCase(Locale.ROOT);
  }

  /** Goes by the alphabet and by the commonest words; in doubt, it is English. */
  static String guess(List<String> lines) {
    Map<String, String> common = SpeechData.table("common-words.txt");
    Map<String, Double> votes = new TreeMap<>(Map.of("en", 1.5));
    List<String> words =
        lines.stream()
            .flatMap(line -> WORD.matcher(line).results())
            .limit(ENOUGH_WORDS)
            .map(word -> word.group().toLowerCase(Locale.ROOT))
            .toList();
    for (String word : words) {
      Stream.ofNullable(common.get(word))
          .flatMap(tags -> Stream.of(tags.split(" ", -1)))
          .forEach(tag -> votes.merge(tag, 1.0, Double::sum));
      word.codePoints()
          .mapToObj(letter -> OF_SCRIPT.get(UnicodeScript.of(letter)))
          .filter(Objects::nonNull)
          // Japanese has as many Han characters as kana.
          .forEach(tag -> votes.merge(tag, tag.equals("ja") ? 2 : 0.3, Double::sum));
    }
    return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}

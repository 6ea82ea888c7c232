package dev.toonreel.story.words;

import dev.toonreel.source.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** The everyday words of a script. A word may be added, but never given another meaning. */
public final class Words {
  private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f]");

  private Words() {}

  /** Reads a table of {@code meaning: word, word} rows, and returns each meaning's words. */
  public static Map<String, List<String>> rows(String table) {
    Map<String, List<String>> rows = new LinkedHashMap<>();
    try (InputStream file =
        Objects.requireNonNull(Words.class.getResourceAsStream(table + ".txt"))) {
      new String(file.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(row -> !row.startsWith("//"))
          .map(row -> row.split(": ", 2))
          .forEach(row -> rows.put(row[0], List.of(row[1].split(", ", -1))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }

  /** Reads such a table, and returns each word's meaning. */
  public static Map<String, String> table(String table) {
    Map<String, String> meanings = new LinkedHashMap<>();
    rows(table).forEach((meaning, words) -> words.forEach(word -> meanings.put(word, meaning)));
    return Collections.unmodifiableMap(meanings);
  }

  /** Returns what two spellings of a name or word have in common. */
  public static String key(String text) {
    return Names.normal(text.replace('’', '\'').replace('‘', '\'').replace('.', ' '));
  }

  /** Returns a phrase, then what it may be without the ending of its first word: hops, hopping. */
  public static List<String> stems(String phrase) {
    int space = phrase.indexOf(' ');
    String word = space < 0 ? phrase : phrase.substring(0, space);
    String rest = phrase.substring(word.length());
    List<String> stems = new ArrayList<>(List.of(phrase));
    for (String ending : List.of("s", "es", "ies", "ing", "ed", "ied")) {
      if (word.length() > ending.length() + 1 && word.endsWith(ending)) {
        String stem = word.substring(0, word.length() - ending.length());
        stems.add(stem + (ending.startsWith("ie") ? "y" : "") + rest);
        if (ending.equals("ing") || ending.equals("ed")) {
          stems.add(stem + "e" + rest);
          if (stem.charAt(stem.length() - 1) == stem.charAt(stem.length() - 2)) {
            stems.add(stem.substring(0, stem.length() - 1) + rest);
          }
        }
      }
    }
    return stems;
  }

  /** Returns a key without accents, which people leave out. */
  public static String bare(String text) {
    return ACCENT.matcher(Normalizer.normalize(key(text), Normalizer.Form.NFD)).replaceAll("");
  }

  /** Returns the words of one row of a table. */
  public static Set<String> row(String table, String meaning) {
    return Set.copyOf(Objects.requireNonNull(rows(table).get(meaning)));
  }
}

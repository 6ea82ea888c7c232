package dev.toonreel.picture.svg;

import dev.toonreel.source.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of elements, as editors write them. */
public final class Labels {
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{2,4})_");
  private static final Pattern ADDED = Pattern.compile(" (\\d+|copy|copy\\d+)$");
  private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})");
  private static final int LONGEST = 200;

  private Labels() {}

  /**
   * Returns a form that is the same for {@code Left_x5F_Arm}, {@code left-arm} and {@code leftArm}.
   */
  public static String key(String name) {
    return words(name).replace(" ", "");
  }

  /**
   * Returns the keys that a name may stand for, the most exact first: {@code head_2} gives {@code
   * head2}, then {@code head}.
   */
  public static List<String> keys(String name) {
    List<String> keys = new ArrayList<>();
    String words = words(name);
    while (true) {
      keys.add(words.replace(" ", ""));
      Matcher added = ADDED.matcher(words);
      if (words.length() > LONGEST || !added.find()) {
        return keys;
      }
      words = words.substring(0, added.start());
    }
  }

  /** Returns a name's words in lower case, parted at signs, digits and capitals. */
  public static List<String> wordsOf(String name) {
    return WORD.matcher(unescaped(name))
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .toList();
  }

  /** Returns a name in its normal form, without an editor's escapes. */
  public static String words(String name) {
    return Names.normal(unescaped(name));
  }

  /** Returns a name without the escapes that Illustrator writes, such as {@code _x20_}. */
  public static String unescaped(String name) {
    return ESCAPE
        .matcher(name)
        .replaceAll(
            each ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(each.group(1), 16))));
  }
}

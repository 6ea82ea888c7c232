package dev.toonreel.picture.svg;

import dev.toonreel.source.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of elements, as editors write them. */
public final class Labels {
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{2,4})_");
  private static final Pattern ADDED = Pattern.compile(" (\\d+|copy|copy\\d+)$");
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

  private static String words(String name) {
    Matcher escapes = ESCAPE.matcher(name);
    return Names.normal(
        escapes.replaceAll(
            each ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(each.group(1), 16)))));
  }
}

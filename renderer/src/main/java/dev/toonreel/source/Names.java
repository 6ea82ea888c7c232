package dev.toonreel.source;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Names as people type them: letter case and the sign between words make no difference. */
public final class Names {
  private static final int LONGEST_QUOTED = 60;

  private Names() {}

  /** Returns the name in lower case with one space between words: {@code left arm}. */
  public static String normal(String name) {
    String lower = Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    char[] letters = lower.toCharArray();
    int length = 0;
    for (char c : letters) {
      if (!partsWords(c)) {
        letters[length++] = c;
      } else if (length > 0 && letters[length - 1] != ' ') {
        letters[length++] = ' ';
      }
    }
    return new String(letters, 0, length).strip();
  }

  private static boolean partsWords(char c) {
    return c == '_' || c == '-' || (c >= '\t' && c <= '\r') || Character.isSpaceChar(c);
  }

  /** Returns the known name that this one is a spelling of; the same spelling wins. */
  public static Optional<String> find(String name, Collection<String> known) {
    if (known.contains(name)) {
      return Optional.of(name);
    }
    String normal = normal(name);
    return known.stream().filter(each -> normal(each).equals(normal)).findFirst();
  }

  /** Returns the known name that this one is most likely a slip for, if any is close. */
  public static Optional<String> nearest(String name, Collection<String> known) {
    String typed = normal(name);
    int allowed = Math.max(2, typed.length() / 3);
    String best = null;
    int fewest = Math.min(allowed + 1, Math.max(2, typed.length()));
    for (String each : known) {
      String normal = normal(each);
      if (Math.abs(normal.length() - typed.length()) < fewest && typed.length() < LONGEST_QUOTED) {
        int slips = slips(typed, normal);
        if (slips < fewest) {
          fewest = slips;
          best = each;
        }
      }
    }
    return Optional.ofNullable(best)
        .or(() -> known.stream().filter(each -> sharesStart(typed, normal(each))).findFirst());
  }

  private static boolean sharesStart(String a, String b) {
    return Math.min(a.length(), b.length()) >= 3 && (a.startsWith(b) || b.startsWith(a));
  }

  /** Counts the letters added, dropped, changed or swapped with a neighbour. */
  public static int slips(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int change = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(change, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }

  /** Returns a user's text in quotes, on one line and cut short, for a message. */
  public static String quoted(String text) {
    StringBuilder shown = new StringBuilder("\"");
    text.codePoints()
        .limit(LONGEST_QUOTED)
        .forEach(c -> shown.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
    return shown + (text.codePointCount(0, text.length()) > LONGEST_QUOTED ? "...\"" : "\"");
  }

  /** Returns a file's ending in lower case, without the dot; empty if it has none. */
  public static String ending(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
  }

  /** Returns a file's name without its ending. */
  public static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? name : name.substring(0, dot);
  }
}

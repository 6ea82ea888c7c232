package dev.toonreel.tools.parts;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Kth of N shares of some work, counted from 1. */
public record Share(int number, int count) {
  public static final Share ALL = new Share(1, 1);

  private static final Pattern K_OF_N = Pattern.compile("(\\d{1,9}) ?/ ?(\\d{1,9})");

  /** Reads {@code K/N}. */
  public static Share parse(String text) {
    Matcher parts = K_OF_N.matcher(text.strip());
    if (!parts.matches()) {
      throw InputException.of(
          "bad-share",
          Location.CALL,
          "expected K/N, found " + Names.quoted(text),
          "2/8 is the second of eight");
    }
    Share share = new Share(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    if (share.number < 1 || share.number > share.count) {
      throw InputException.of(
          "bad-share",
          Location.CALL,
          "there is no " + share + ": K runs from 1 to N",
          share.number == 0 ? "add 1 to an index that starts at 0" : null);
    }
    return share;
  }

  /** Tells whether an item, counted from 0, falls to this share when items are dealt in turn. */
  public boolean isDealt(int index) {
    return index % count == number - 1;
  }

  /** Returns where this share starts when a run of items is cut into even stretches. */
  int start(int items) {
    return (int) ((long) items * (number - 1) / count);
  }

  /** Returns where the next share starts. */
  int end(int items) {
    return (int) ((long) items * number / count);
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}

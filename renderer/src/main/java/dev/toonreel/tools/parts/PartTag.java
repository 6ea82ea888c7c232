package dev.toonreel.tools.parts;

import dev.toonreel.source.Diagnostics;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a part says about itself: which share it is, and of which film. */
record PartTag(Share share, String film) {
  private static final Pattern TEXT = Pattern.compile("(\\d+/\\d+) of (\\p{XDigit}+)");

  static Optional<PartTag> parse(String text) {
    Matcher tag = TEXT.matcher(text);
    return tag.matches()
        ? new Diagnostics().attempt(() -> new PartTag(Share.parse(tag.group(1)), tag.group(2)))
        : Optional.empty();
  }

  @Override
  public String toString() {
    return share + " of " + film;
  }
}

package dev.toonreel.render;

import dev.toonreel.media.Format;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files of a PNG sequence. The last {@code %d} or {@code %04d} in the file's name stands for
 * the frame; any other percent sign, and all of the folder's name, is plain text.
 */
record Sequence(Path pattern, String before, int digits, String after) {
  private static final Pattern NAME = Pattern.compile("(?s)(.*)%(?:0?([1-9]))?d(.*)");

  static Optional<Sequence> of(Path pattern) {
    Matcher name = NAME.matcher(String.valueOf(pattern.getFileName()));
    if (!name.matches() || Format.of(pattern).orElse(null) != Format.PNG) {
      return Optional.empty();
    }
    int digits = name.group(2) == null ? 1 : Integer.parseInt(name.group(2));
    return Optional.of(new Sequence(pattern, name.group(1), digits, name.group(3)));
  }

  String name(int frame) {
    String number = Integer.toString(frame);
    return before + "0".repeat(Math.max(0, digits - number.length())) + number + after;
  }

  /** Returns the frame that a file of this name would hold, if the sequence can have it. */
  OptionalInt frameOf(Path file) {
    String name = String.valueOf(file.getFileName());
    int end = name.length() - after.length();
    String number = end > before.length() ? name.substring(before.length(), end) : "";
    return number.matches("\\d{1,9}") && name(Integer.parseInt(number)).equals(name)
        ? OptionalInt.of(Integer.parseInt(number))
        : OptionalInt.empty();
  }
}

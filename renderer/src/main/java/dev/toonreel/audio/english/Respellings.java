package dev.toonreel.audio.english;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The words and names that a scene respells for the voice alone, in any letter case. */
public final class Respellings {
  public static final Respellings NONE = new Respellings(Map.of());

  private final List<String> spellings = new ArrayList<>();

  /** Has a group for each name, the longest first. */
  private final Pattern names;

  public Respellings(Map<String, String> spellingOfName) {
    StringJoiner groups =
        new StringJoiner("|", "(?<![\\p{L}\\p{N}])(?:", ")(?![\\p{L}\\p{N}])")
            .setEmptyValue("(?!)");
    spellingOfName.entrySet().stream()
        .sorted(Comparator.comparingInt(entry -> -entry.getKey().length()))
        .forEach(
            entry -> {
              groups.add("(" + Pattern.quote(entry.getKey()) + ")");
              spellings.add(entry.getValue());
            });
    names = Pattern.compile(groups.toString(), Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
  }

  /** Returns a text as another program should be given it. */
  public String applyTo(String text) {
    return names.matcher(text).replaceAll(name -> Matcher.quoteReplacement(spelling(name)));
  }

  Optional<Rewording> at(String text, int start) {
    Matcher name = names.matcher(text).region(start, text.length()).useTransparentBounds(true);
    return name.lookingAt()
        ? Optional.of(new Rewording(spelling(name), name.end()))
        : Optional.empty();
  }

  private String spelling(MatchResult name) {
    return spellings.get(
        IntStream.range(0, spellings.size())
            .filter(i -> name.group(i + 1) != null)
            .findFirst()
            .orElseThrow());
  }
}

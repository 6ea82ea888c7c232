package dev.toonreel.story.layout;

import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Screenplay.TimeStamp;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes a transcript's time stamps off its rows, wherever they stand. */
final class Stamps {
  static final String TIME = "(?:(\\d{1,3}):)?(\\d{1,3}):(\\d\\d)(?:[.,:](\\d{1,3}))?";

  private static final String STAMP =
      "[\\[(]?(?:\\d{1,4}[/.-]\\d\\d?[/.-]\\d{1,4},? |(?i:today|yesterday)(?: at|,)? )?"
          + TIME
          + "(?: ?(?i:[ap]m)\\b)?(?: *+(?:[-–—]++>?|to) *+[\\d:.,]{4,12}(?<=\\d))?[\\])]?";
  private static final Pattern LEADING =
      Pattern.compile(STAMP + "(?![\\w/]) *+(?:[-–—:|](?= |$))?");
  private static final Pattern TRAILING =
      Pattern.compile(
          "(?<=[\\p{L}\\p{N})])(?: *+[-–—|·•@,])? *+(?<![\\d:])"
              + STAMP
              + "(?= *+(?::|$)|(?<=[)\\]]) | {2})");
  private static final Pattern NAME = Pattern.compile("[^:!?,;]{1,40}+");

  /** Names as meeting and chat programs write them: "Okoye, Chidi" and "gary_99". */
  private static final Pattern ACCOUNT =
      Pattern.compile(
          "\\p{Lu}[^:!?,; ]{1,20}+, \\p{Lu}[^:!?,;]{1,30}+|\\p{Ll}[\\p{L}\\d_.]{2,31}+");

  /** What those programs add by themselves. */
  private static final Pattern NOTICE =
      Pattern.compile(
          "(?i)[^:]{1,60} (?:started|stopped) (?:the )?(?:transcription|recording)|part \\d+ of \\d+ ends\\b.*|(?:meeting|transcription) ended after .*|[^:<]{1,60} has (?:joined|left) (?:#|the (?:chat|call|meeting)).*|(?:[^:]{1,40}+: *+)?(?:messages and calls are end-to-end .*|<?(?:media|image|video|audio|sticker|gif) omitted>?|this message was deleted\\.?)");

  private Stamps() {}

  static List<ScriptRow> read(List<ScriptRow> rows) {
    // One line that starts with a time of day makes no transcript.
    if (rows.stream().filter(row -> stamp(row).isPresent()).limit(2).count() < 2) {
      return rows;
    }
    List<ScriptRow> read = new ArrayList<>();
    Optional<TimeStamp> waiting = Optional.empty();
    for (ScriptRow row : rows) {
      Optional<MatchResult> stamp = stamp(row);
      Optional<TimeStamp> time =
          stamp.map(found -> new TimeStamp(seconds(found, 1), OptionalDouble.empty()));
      Span text = row.text();
      // In "[0:30 - Intro]" the bracket is not the stamp's.
      boolean inside =
          text.is(Tells.BRACKETED)
              && stamp
                  .filter(found -> found.start() == text.start() && found.end() < text.end())
                  .isPresent();
      stamp.ifPresent(found -> text.page().erase(found.start() + (inside ? 1 : 0), found.end()));
      Span rest = text.from(text.start());
      if (stamp.isPresent() && rest.isEmpty()) {
        waiting = time;
      } else {
        ScriptRow bare =
            rest.is(NOTICE)
                ? row.as(Sort.NOTE, rest)
                : stamp.filter(found -> found.start() > text.start()).isPresent()
                        && rest.is(ACCOUNT)
                    ? row.under(Sort.NAMED, rest, rest.none()).opening(true)
                    : row.as(row.sort(), rest);
        read.add(bare.at(time.isPresent() ? time : waiting.isPresent() ? waiting : row.time()));
        waiting = Optional.empty();
      }
    }
    return read;
  }

  private static Optional<MatchResult> stamp(ScriptRow row) {
    if (!row.is(Sort.TEXT, Sort.ITEM) || row.time().isPresent()) {
      return Optional.empty();
    }
    Span text = row.text();
    Matcher leading = text.matcher(LEADING);
    if (leading.lookingAt()) {
      return Optional.of(leading);
    }
    Matcher trailing =
        text.upTo(Math.min(text.end(), text.start() + 2 * Prefix.LONGEST_NAME)).matcher(TRAILING);
    if (!trailing.find()) {
      return Optional.empty();
    }
    Span name = text.upTo(trailing.start());
    // "until 10:30" ends a sentence, so a name in lower case needs more than a space.
    boolean account =
        name.is(ACCOUNT) && trailing.end() == text.end() && !trailing.group().matches(" \\d.*");
    return account || (name.is(NAME) && Tells.isTitled(name))
        ? Optional.of(trailing)
        : Optional.empty();
  }

  /** Returns the time in the four groups of {@link #TIME}. */
  static double seconds(MatchResult time, int firstGroup) {
    String hours = time.group(firstGroup);
    String fraction = time.group(firstGroup + 3);
    return 3600.0 * (hours == null ? 0 : Integer.parseInt(hours))
        + 60.0 * Integer.parseInt(time.group(firstGroup + 1))
        + Double.parseDouble(
            time.group(firstGroup + 2) + "." + (fraction == null ? "0" : fraction));
  }
}

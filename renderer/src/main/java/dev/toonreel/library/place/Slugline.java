package dev.toonreel.library.place;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A script's words for where and when a scene plays.
 *
 * @param clauses its words in lower case and without accents, parted at punctuation
 */
public record Slugline(List<List<String>> clauses) {
  /** A heading is a line, so more than this is prose that has run on. */
  private static final int MOST_WORDS = 60;

  private static final Pattern MARKS = Pattern.compile("\\p{M}");
  private static final Pattern PUNCTUATION = Pattern.compile("[,;:.()/|–—]|\\s-+\\s|--");
  private static final Pattern WORD = Pattern.compile("\\p{L}+|\\d+");
  private static final Pattern HOUR =
      Pattern.compile("\\b(\\d{1,2})(?: \\d\\d)? (am|pm|a m|p m)\\b");

  private static final Map<TimeOfDay, Pattern> TIMES =
      new EnumMap<>(
          Map.of(
              TimeOfDay.DAY,
              anyOf(
                  "day|daytime|daylight|morning|noon|midday|afternoon|lunchtime|sunny|dia|manana|jour|matin|tag|morgen|manha"),
              TimeOfDay.DUSK,
              anyOf(
                  "dusk|dawn|sunset|sunrise|sundown|daybreak|twilight|evening|golden hour|atardecer|amanecer|soir|aube|abend|entardecer"),
              TimeOfDay.NIGHT,
              anyOf(
                  "night|nighttime|nightfall|tonight|midnight|moonlit|moonlight|starry|after dark|after hours|bedtime|noche|nuit|nacht|noite")));
  private static final Pattern RAIN =
      anyOf(
          "rain|rainy|raining|drizzle|drizzly|downpour|pouring|storm|stormy|thunderstorm|lluvia|pluie|regen|chuva");
  private static final Pattern SNOW =
      anyOf("snow|snowy|snowing|snowstorm|blizzard|winter|wintry|nieve|neige|schnee|neve");
  private static final Pattern OUTSIDE = anyOf("ext|exterior|outside|in front of");
  private static final Pattern INSIDE = anyOf("int|interior|inside|indoors");

  /** A year before 1880, though not the number of a room or a house. */
  private static final Pattern LONG_AGO =
      anyOf(
          "medieval|ancient|middle ages|renaissance|tudor|elizabethan|victorian era|long ago|(?:\\d|1[0-8]) (?:st|nd|rd|th) century"
              + "|\\d+ bce?|(?<!room |suite |apartment |flat |office |unit |number )1(?:[0-7]\\d|8[0-7])\\d(?: s)?(?=$| (?:ad|day|night|morning|evening)\\b)");

  public static Slugline of(String text) {
    String plain =
        MARKS
            .matcher(Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
            .replaceAll("");
    return new Slugline(
        PUNCTUATION
            .splitAsStream(plain)
            .map(
                part ->
                    WORD.matcher(part).results().map(MatchResult::group).limit(MOST_WORDS).toList())
            .filter(words -> !words.isEmpty())
            .limit(MOST_WORDS)
            .toList());
  }

  /** Returns all of its words, with spaces between them. */
  public String words() {
    return clauses.stream().flatMap(List::stream).collect(Collectors.joining(" "));
  }

  /** Returns the time of day. The darkest word wins, as in "the evening of a long day". */
  public Optional<TimeOfDay> time() {
    String words = words();
    Matcher hour = HOUR.matcher(words);
    if (hour.find()) {
      int clock = Integer.parseInt(hour.group(1)) % 12 + (hour.group(2).startsWith("p") ? 12 : 0);
      return Optional.of(
          clock < 6 || clock >= 20
              ? TimeOfDay.NIGHT
              : clock < 7 || clock >= 18 ? TimeOfDay.DUSK : TimeOfDay.DAY);
    }
    return TIMES.entrySet().stream()
        .filter(time -> time.getValue().matcher(words).find())
        .map(Map.Entry::getKey)
        .max(Comparator.naturalOrder());
  }

  public Optional<Weather> weather() {
    if (SNOW.matcher(words()).find()) {
      return Optional.of(Weather.SNOW);
    }
    return Optional.of(Weather.RAIN)
        .filter(rain -> RAIN.matcher(words().replace("rain forest", "")).find());
  }

  public boolean saysOutside() {
    return OUTSIDE.matcher(words()).find() && !saysInside();
  }

  public boolean saysLongAgo() {
    return LONG_AGO.matcher(words()).find();
  }

  public boolean saysInside() {
    return INSIDE.matcher(words()).find();
  }

  /** Tells whether a word says only when, or on which side of a wall, a scene plays. */
  public static boolean isCircumstance(String word) {
    return Stream.concat(TIMES.values().stream(), Stream.of(RAIN, SNOW, OUTSIDE, INSIDE))
        .anyMatch(words -> words.matcher(word).matches());
  }

  private static Pattern anyOf(String words) {
    return Pattern.compile("\\b(?:" + words + ")\\b");
  }

  /**
   * Returns it without the words that follow so many of a clause, if they are a phrase: a sofa "in
   * front of the TV" is not out of doors.
   */
  public Slugline withoutTail(int clause, int kept) {
    List<List<String>> cut = new ArrayList<>(clauses);
    if (clauses.get(clause).size() > kept + 1) {
      cut.set(clause, clauses.get(clause).subList(0, kept));
    }
    return new Slugline(List.copyOf(cut));
  }
}

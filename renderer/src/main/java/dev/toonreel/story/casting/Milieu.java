package dev.toonreel.story.casting;

import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a script as a whole tells of those that it does not describe.
 *
 * @param olden whether it is of castles and kings, where a guard wears armour
 * @param nursery whether it has a Mum or a Dad, or is for children and has another grown-up, beside
 *     whom a bare given name is a child's
 * @param captain the role of a captain in it; empty if it does not tell
 */
record Milieu(boolean olden, boolean nursery, String captain) {
  private static final List<Map.Entry<String, Pattern>> CAPTAINS =
      List.of(
          Map.entry(
              "pirate",
              Pattern.compile("(?i)\\b(?:pirates?|matey|arr+|doubloons?|walk the plank)\\b")),
          Map.entry(
              "starship captain",
              Pattern.compile("(?i)\\b(?:spaceship|starship|warp|galaxy|asteroid|airlock)\\b")),
          Map.entry(
              "pilot",
              Pattern.compile("(?i)\\b(?:flight|cockpit|turbulence|runway|cabin crew)\\b")));
  private static final Pattern OLDEN =
      Pattern.compile("(?i)\\b(?:" + String.join("|", Words.row("labels", "olden")) + ")s?\\b");
  private static final Pattern GUARD =
      Pattern.compile(
          "(?i)(?<!security |crossing |life )\\bguard(?: \\d++)?(?:$|,| (?:in|with|who|at) )");
  private static final Pattern NURSERY =
      Pattern.compile(
          "(?i)\\b(?:homework|bedtime|recess|playtime|kindergarten|preschool|once upon a time|for (?:kids|children)|(?:ages?|grades?|grade level|year)\\W{1,5}[1-8]|[1-6](?:st|nd|rd|th) grade)\\b");
  private static final Pattern GROWN_UP =
      Pattern.compile(
          "(?:m[ou]m(?:my)?|mother|dad(?:dy)?|father|gran\\p{L}*|nana|teacher|mrs?|ms|miss)(?:\\W.*)?");
  private static final Pattern PARENT = Pattern.compile("m[ou]m(?:my)?|dad(?:dy)?");
  private static final Pattern GROWN_LIFE =
      Pattern.compile(
          "(?i)\\b(?:office|job|work|rent|wedding|married|college|university|apartment|boss|dating|grandchildren|pov)\\b");
  private static final Set<String> GIVEN_NAMES = Words.table("given-names").keySet();

  static Milieu of(Screenplay play) {
    Optional<Span> page =
        play.all(Screenplay.Speech.class).findFirst().map(speech -> speech.text().page().whole());
    boolean minded =
        play.cast().all().stream()
            .anyMatch(who -> GROWN_UP.matcher(Words.key(who.name())).matches());
    boolean parented =
        play.cast().all().stream().anyMatch(who -> PARENT.matcher(Words.key(who.name())).matches());
    boolean captained = play.cast().all().stream().anyMatch(who -> isCaptain(who.name()));
    return new Milieu(
        page.filter(text -> text.has(OLDEN)).isPresent(),
        (parented && page.filter(text -> text.has(GROWN_LIFE)).isEmpty())
            || (minded
                && (play.layout() == Layout.PROSE
                    || page.filter(text -> text.has(NURSERY)).isPresent())),
        CAPTAINS.stream()
            .filter(kind -> captained && page.filter(text -> text.has(kind.getValue())).isPresent())
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse(""));
  }

  /** Returns someone's description, with what the milieu adds. */
  String describe(String name, String words) {
    if (nursery
        && words.matches("(?i)|(?:an? )?students?")
        && GIVEN_NAMES.contains(Words.bare(Words.key(name)))) {
      return "a child";
    }
    if (isCaptain(name) && !captain.isEmpty()) {
      return words + ", " + captain;
    }
    return !olden && GUARD.matcher(name + ", " + words).find() ? "security guard, " + words : words;
  }

  private static boolean isCaptain(String name) {
    return Words.key(name).matches("(?:the )?(?:captain|capt|cap'n)\\b.*");
  }
}

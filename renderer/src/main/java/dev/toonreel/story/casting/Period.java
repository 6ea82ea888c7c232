package dev.toonreel.story.casting;

import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.words.Words;
import java.util.regex.Pattern;

/** Tells a script of castles and kings from one of today, as some jobs dress by it. */
record Period(boolean olden) {
  private static final Pattern OLDEN =
      Pattern.compile("(?i)\\b(?:" + String.join("|", Words.row("labels", "olden")) + ")s?\\b");
  private static final Pattern GUARD =
      Pattern.compile(
          "(?i)(?<!security |crossing |life )\\bguard(?: \\d++)?(?:$|,| (?:in|with|who|at) )");

  static Period of(Screenplay play) {
    return new Period(
        play.all(Screenplay.Speech.class)
            .limit(1)
            .anyMatch(speech -> speech.text().page().whole().has(OLDEN)));
  }

  /** Returns someone's description, with what the period adds: a guard of today wears no armour. */
  String describe(String name, String words) {
    return !olden && GUARD.matcher(name + ", " + words).find() ? "security guard, " + words : words;
  }
}

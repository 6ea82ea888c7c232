package dev.toonreel.story.grammar;

import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import org.jspecify.annotations.Nullable;

/**
 * A word of a direction, or a few that work as one.
 *
 * @param key in lower case
 * @param who whose name it is
 */
public record Lexeme(Span span, String key, Part part, @Nullable Persona who) {
  /** The part that a word plays. Those up to {@code BODY} are listed in the phrase book. */
  public enum Part {
    ARTICLE,
    INDEFINITE,
    POSSESSIVE,
    HE,
    SHE,
    HER,
    IT,
    THEY,
    BOTH,
    EVERYONE,
    OTHERS,
    EACH_OTHER,
    SELF,
    THERE,
    LINK,
    BE,
    LEAD,
    STOP,
    WISH,
    NOT,
    UNREAL,
    AND,
    THEN,
    WHILE,
    WHO,
    FILLER,
    BODY,
    COMMA,
    NAME,
    /** A name with an apostrophe and an s. */
    OWNER,
    /** A manner of several words. */
    MANNER,
    SECONDS,
    TIMES,
    QUOTE,
    /** Any other noun, verb, adjective or adverb. */
    OPEN
  }

  public boolean is(Part... parts) {
    for (Part each : parts) {
      if (each == part) {
        return true;
      }
    }
    return false;
  }

  boolean isPronoun() {
    return part.compareTo(Part.HE) >= 0 && part.compareTo(Part.SELF) <= 0;
  }

  boolean isDeterminer() {
    return is(Part.ARTICLE, Part.INDEFINITE, Part.POSSESSIVE, Part.OWNER);
  }

  boolean isContent() {
    return is(Part.OPEN, Part.BODY);
  }

  boolean isAdverb() {
    return is(Part.OPEN)
        && key.length() > 4
        && key.endsWith("ly")
        && !key.matches(
            ".*(?:fly|belly|family|jelly|lolly|trolly|lily|bully|supply|reply|assembly)");
  }

  boolean isAuxiliary() {
    return is(Part.BE, Part.LEAD, Part.STOP, Part.WISH, Part.NOT);
  }
}

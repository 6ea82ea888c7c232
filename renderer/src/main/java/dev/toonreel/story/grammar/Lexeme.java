package dev.toonreel.story.grammar;

import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.WordList;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A word of a direction, or a few that work as one.
 *
 * @param key in lower case
 * @param who whose name it is
 * @param verb the listed verb that it may be a form of; else empty
 */
public record Lexeme(
    Span span, String key, Part part, @Nullable Persona who, String verb, Set<WordList> lists) {
  private static final Pattern INFLECTED = Pattern.compile(".{2,}(?:[^su']s|ed|ing)");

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
    ATTEMPT,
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

  public boolean isIn(WordList list) {
    return lists.contains(list);
  }

  Lexeme as(Part other) {
    return new Lexeme(span, key, other, who, verb, lists);
  }

  boolean endsWith(String ending) {
    return key.endsWith(ending);
  }

  boolean isListed() {
    return isContent() && !verb.isEmpty();
  }

  /** Tells whether it has, or looks as if it had, a verb's ending. */
  boolean isInflected() {
    return isContent() && (verb.isEmpty() ? INFLECTED.matcher(key).matches() : !verb.equals(key));
  }

  public boolean isPlural() {
    return (endsWith("s") && !endsWith("ss")) || isIn(WordList.PLURALS);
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

  public boolean isAdverb() {
    return is(Part.OPEN) && key.length() > 4 && key.endsWith("ly") && !isIn(WordList.NO_ADVERBS);
  }

  boolean isAuxiliary() {
    return is(Part.BE, Part.LEAD, Part.STOP, Part.WISH, Part.ATTEMPT, Part.NOT);
  }
}

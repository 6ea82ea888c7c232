package dev.toonreel.story.direction;

import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A word or a few of a direction, with what they mean.
 *
 * @param value an id, a way or a number, as the sort needs
 * @param who whose name it is
 */
public record Term(Sort sort, String value, Span words, @Nullable Persona who) {
  /** What a term is. Those up to {@code STOP} are things to do. */
  public enum Sort {
    WALK,
    RUN,
    JUMP,
    ENTER,
    EXIT,
    FACE,
    WAIT,
    HOLD,
    DROP,
    GIVE,
    MOVE,
    MOOD,
    STOP,
    NAME,
    EVERYONE,
    SAME,
    PROP,
    WAY,
    FROM,
    IN,
    OFF,
    NUMBER,
    SECONDS,
    TIMES,
    QUICKLY,
    SLOWLY,
    AND,
    WHILE,
    THEN,
    NOT,
    FILLER,
    UNKNOWN
  }

  Term(Sort sort, String value, Span words) {
    this(sort, value, words, null);
  }

  boolean is(Sort... sorts) {
    return List.of(sorts).contains(sort);
  }

  double number() {
    return Double.parseDouble(value);
  }
}

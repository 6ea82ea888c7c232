package dev.toonreel.story.script;

/**
 * A word or a few of a direction, with what they mean.
 *
 * @param value an id, a way, a number or a member's key, as the sort needs
 */
record Term(Sort sort, String value, Span words) {
  /** What a term is. Those up to {@code STOP} are things to do. */
  enum Sort {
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
    UNKNOWN;

    boolean isAction() {
      return compareTo(STOP) <= 0;
    }

    boolean isJoint() {
      return this == AND || this == WHILE || this == THEN;
    }
  }

  double number() {
    return Double.parseDouble(value);
  }
}

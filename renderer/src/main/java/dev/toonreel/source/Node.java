package dev.toonreel.source;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A value in a YAML or JSON file. Text stays as typed; the reader that knows what is expected gives
 * it a type. Each accessor throws a located {@link InputException} if the value is not of its kind.
 */
public sealed interface Node {
  Location at();

  /**
   * Text, a number, a truth value or nothing.
   *
   * @param quoted whether it was written as a string, so that {@code "12"} can be told from 12
   */
  record Scalar(String value, boolean quoted, Location at) implements Node {
    /** Tells whether no value was given, or {@code null} or {@code ~}. */
    public boolean isNull() {
      return !quoted && (value.isEmpty() || value.equals("null") || value.equals("~"));
    }
  }

  /** A list. */
  record Sequence(List<Node> values, Location at) implements Node {}

  /** Keys with values, in the file's order; no key stands twice. */
  record Mapping(List<Entry> values, Location at) implements Node {}

  /** A value whose fault is already reported; reading it repeats that fault and adds no other. */
  record Broken(InputException fault, Location at) implements Node {}

  /** One key of a mapping, and its value. */
  record Entry(Scalar key, Node value) {
    public String name() {
      return key.value();
    }
  }

  /** Returns text exactly as typed; it may be empty. */
  default String text() {
    if (this instanceof Scalar scalar) {
      return scalar.value();
    }
    throw expected("text", "if it is text, put it in quotes");
  }

  /** Returns a name or a path: text that is not empty, without space or curly quotes around it. */
  default String name() {
    String name = text().replace('\u00a0', ' ').strip();
    if (name.length() > 2
        && "“‘„".indexOf(name.charAt(0)) >= 0
        && "”’“".indexOf(name.charAt(name.length() - 1)) >= 0) {
      return name.substring(1, name.length() - 1);
    }
    if (name.isEmpty()) {
      throw expected("a value", null);
    }
    return name;
  }

  default double number() {
    return Numbers.parse(scalar("a number"), at());
  }

  /** Returns a number from {@code least} to {@code most}, both included. */
  default double number(double least, double most) {
    double value = number();
    if (value < least || value > most) {
      throw InputException.of(
          "out-of-range",
          at(),
          "expected a number from "
              + Numbers.text(least)
              + " to "
              + Numbers.text(most)
              + ", found "
              + text());
    }
    return value;
  }

  /** Returns a whole number from {@code least} to {@code most}, both included. */
  default int whole(int least, int most) {
    double value = number(least, most);
    if (value != Math.rint(value)) {
      throw InputException.of("bad-number", at(), "expected a whole number, found " + text());
    }
    return (int) value;
  }

  /** Tells whether it is the word {@code none}. */
  default boolean isNone() {
    return this instanceof Scalar scalar && Names.normal(scalar.value()).equals("none");
  }

  default double seconds() {
    return Numbers.seconds(scalar("seconds"), at());
  }

  default boolean truth() {
    return switch (Names.normal(scalar("true or false"))) {
      case "true", "yes", "on" -> true;
      case "false", "no", "off" -> false;
      default -> throw expected("true or false", null);
    };
  }

  /** Returns the known name that this value spells; {@code kind} names it in the error. */
  default String oneOf(String kind, Collection<String> known) {
    String name = name();
    return Names.find(name, known)
        .orElseThrow(() -> InputException.unknown(kind, name, known, at()));
  }

  /** Returns the constant that this value spells. */
  default <E extends Enum<E>> E oneOf(String kind, Class<E> type) {
    List<String> known =
        Arrays.stream(type.getEnumConstants())
            .map(each -> each.name().toLowerCase(Locale.ROOT))
            .toList();
    return type.getEnumConstants()[known.indexOf(oneOf(kind, known))];
  }

  /** Returns a list's items; nothing counts as an empty list. */
  default List<Node> items() {
    if (this instanceof Sequence sequence) {
      return sequence.values();
    }
    if (this instanceof Scalar scalar && scalar.isNull()) {
      return List.of();
    }
    throw expected("a list", "start each item with \"- \"");
  }

  /** Returns a mapping's entries; nothing counts as an empty mapping. */
  default List<Entry> entries() {
    if (this instanceof Mapping mapping) {
      return mapping.values();
    }
    if (this instanceof Scalar scalar && scalar.isNull()) {
      return List.of();
    }
    throw expected("keys with values", "write key: value, with a space after the colon");
  }

  private String scalar(String wanted) {
    if (this instanceof Scalar scalar && !scalar.value().isBlank()) {
      return name();
    }
    throw expected(wanted, null);
  }

  private InputException expected(String wanted, @Nullable String fix) {
    if (this instanceof Broken broken) {
      return broken.fault();
    }
    String found =
        this instanceof Scalar scalar
            ? scalar.value().isBlank() ? "nothing" : Names.quoted(scalar.value())
            : this instanceof Sequence ? "a list" : "keys with values";
    return InputException.of("wrong-type", at(), "expected " + wanted + ", found " + found, fix);
  }
}

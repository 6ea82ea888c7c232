package dev.toonreel.tools.check;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a script was read, as {@code check --explain --json} shows it. Its fields are a promise to
 * scripts.
 */
public record ScriptReading(
    String file,
    String layout,
    String style,
    @Nullable String title,
    List<Member> cast,
    List<Setting> places,
    List<Said> lines,
    List<Asked> directions,
    List<Remark> notes) {
  /** One of the cast; the note tells where it differs from what the script asked for. */
  public record Member(
      String name,
      String body,
      @Nullable String role,
      List<String> wears,
      String voice,
      boolean speaks,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) String note) {}

  /** The place that some words became. */
  public record Setting(int line, String text, String place, String fit) {}

  /** A speech, without the directions inside it. */
  public record Said(int line, List<String> who, String text) {}

  /** A direction, and the steps that it became. */
  public record Asked(int line, String text, String fit, List<Object> steps) {}

  /** Words that have no step of their own. */
  public record Remark(int line, String text) {}

  /**
   * Returns the reading for a person: the cast, then each line of the script that holds anything.
   */
  List<String> shown() {
    List<String> shown =
        new ArrayList<>(
            List.of(
                "layout "
                    + layout
                    + ", style "
                    + style
                    + (title == null ? "" : ", title " + title)));
    for (Member member : cast) {
      Stream<String> looks =
          Stream.of(
                  Stream.of(member.body()),
                  Stream.ofNullable(member.role()),
                  member.wears().stream())
              .flatMap(each -> each);
      shown.add(
          "  "
              + member.name()
              + ": "
              + looks.collect(Collectors.joining(", "))
              + "; "
              + (member.speaks() ? "voice " + member.voice() : "no lines")
              + (member.note().isEmpty() ? "" : "; " + member.note()));
    }
    Map<Integer, List<String>> byLine = new TreeMap<>();
    BiConsumer<Integer, String> add =
        (line, text) -> byLine.computeIfAbsent(line, each -> new ArrayList<>()).add(text);
    places.forEach(
        each ->
            add.accept(each.line(), row(each.fit(), each.text() + "  ->  place: " + each.place())));
    lines.forEach(
        each ->
            add.accept(
                each.line(), row("line", String.join(" & ", each.who()) + ": " + each.text())));
    directions.forEach(
        each ->
            add.accept(
                each.line(),
                row(
                    each.fit(),
                    each.text()
                        + (each.steps().isEmpty()
                            ? ""
                            : "  ->  "
                                + each.steps().stream()
                                    .map(ScriptReading::flow)
                                    .collect(Collectors.joining(" "))))));
    notes.forEach(each -> add.accept(each.line(), row("note", each.text())));
    byLine.forEach(
        (line, rows) ->
            rows.forEach(row -> shown.add(String.format(Locale.ROOT, "%5d  %s", line, row))));
    return shown;
  }

  private static String row(String kind, String text) {
    return String.format(Locale.ROOT, "%-8s %s", kind, text);
  }

  private static String flow(@Nullable Object value) {
    return value instanceof Map<?, ?> keys
        ? keys.entrySet().stream()
            .map(entry -> entry.getKey() + ": " + flow(entry.getValue()))
            .collect(Collectors.joining(", ", "{", "}"))
        : String.valueOf(value);
  }
}

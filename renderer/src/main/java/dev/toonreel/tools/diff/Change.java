package dev.toonreel.tools.diff;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.source.Numbers;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One aspect of one actor that differs. Its fields are a promise to scripts.
 *
 * @param from the time of the first frame that differs, as {@code to} is of the last
 * @param frames how many frames differ
 * @param by the largest difference, in the trace's units; null for a state such as {@code facing}
 * @param at when that is first reached, which is also when {@code older} and {@code newer} hold
 */
public record Change(
    String actor,
    Aspect.Kind kind,
    String name,
    double from,
    double to,
    int frames,
    @Nullable Double by,
    double at,
    @JsonProperty("old") JsonNode older,
    @JsonProperty("new") JsonNode newer) {

  /** Returns this change, with another frame of the same aspect. */
  Change and(Change later) {
    Change worst = by != null && later.by != null && later.by > by ? later : this;
    return new Change(
        actor,
        kind,
        name,
        from,
        later.to,
        frames + 1,
        worst.by,
        worst.at,
        worst.older,
        worst.newer);
  }

  String text() {
    Aspect aspect = new Aspect(kind, name);
    String when =
        frames == 1
            ? "at " + Numbers.text(from) + " s"
            : "in "
                + frames
                + " frames from "
                + Numbers.text(from)
                + " to "
                + Numbers.text(to)
                + " s";
    String much =
        by == null
            ? "; first "
            : "; most by " + number(by) + aspect.unit() + " at " + Numbers.text(at) + " s: ";
    return actor + ": " + aspect + " differs " + when + much + shown(older) + " -> " + shown(newer);
  }

  private String shown(JsonNode value) {
    if (value.isArray()) {
      return value.valueStream().map(this::shown).collect(Collectors.joining(", ", "(", ")"));
    }
    return value.isNumber() ? number(value.doubleValue()) : value.asText();
  }

  /** With as many decimals as it takes to show three digits of the difference. */
  private String number(double value) {
    return Numbers.text(value, by == null ? 3 : Math.max(1, 2 - (int) Math.floor(Math.log10(by))));
  }
}

package dev.toonreel.tools.diff;

import com.fasterxml.jackson.annotation.JsonProperty;

/** One thing about an actor that is compared, such as its {@code x} or the channel {@code head}. */
public record Aspect(Kind kind, String name) {
  /** What sort of thing it is. */
  public enum Kind {
    @JsonProperty("position")
    POSITION,
    @JsonProperty("state")
    STATE,
    @JsonProperty("channel")
    CHANNEL,
    @JsonProperty("joint")
    JOINT
  }

  /** A thousandth of the stage or of a body is about a pixel, so one tolerance suits all. */
  double toleranceUnit() {
    return kind != Kind.CHANNEL || name.equals("sx") || name.equals("sy") ? 0.001 : 1;
  }

  String unit() {
    if (kind != Kind.CHANNEL) {
      return " of the stage";
    }
    return switch (name) {
      case "dx", "dy" -> " px";
      case "sx", "sy" -> "";
      default -> " degrees";
    };
  }

  @Override
  public String toString() {
    return kind == Kind.JOINT ? "joint " + name : name;
  }
}

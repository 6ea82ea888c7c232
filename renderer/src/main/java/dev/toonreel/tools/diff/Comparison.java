package dev.toonreel.tools.diff;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How two sides differ. Its fields are a promise to scripts.
 *
 * @param compared how many frames both sides have
 * @param changes in order of their first frames
 */
public record Comparison(
    boolean same,
    @JsonProperty("old") Extent older,
    @JsonProperty("new") Extent newer,
    boolean sameLength,
    int compared,
    double tolerance,
    List<Change> changes) {

  /**
   * What one side holds.
   *
   * @param start the time of its first frame; {@code end} is where its last one ends
   * @param onlyActors those that the other side lacks
   * @param onlyChannels by actor, those that its body on the other side lacks
   */
  public record Extent(
      String name,
      int frames,
      double start,
      double end,
      List<String> onlyActors,
      Map<String, List<String>> onlyChannels) {
    private String span() {
      return (start > 0 ? Numbers.text(start) + " to " : "")
          + Numbers.text(end)
          + " s ("
          + frames
          + (frames == 1 ? " frame)" : " frames)");
    }

    private Stream<String> lines(String side) {
      return Stream.concat(
          onlyActors.stream().map(actor -> actor + ": only in the " + side + " cast"),
          onlyChannels.entrySet().stream()
              .map(
                  each ->
                      each.getKey()
                          + ": only the "
                          + side
                          + " body has "
                          + String.join(", ", each.getValue())));
    }
  }

  /** Returns a line for each difference, or one that says there is none. */
  public List<String> lines() {
    if (same) {
      return List.of("the same motion in " + compared + (compared == 1 ? " frame" : " frames"));
    }
    List<String> lines = new ArrayList<>();
    if (!sameLength) {
      lines.add("length: " + older.span() + " -> " + newer.span());
    }
    older.lines("old").forEach(lines::add);
    newer.lines("new").forEach(lines::add);
    changes.forEach(change -> lines.add(change.text()));
    return lines;
  }
}

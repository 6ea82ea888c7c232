package dev.toonreel.puppet.pose;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.Mouth;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pose that a move names, and glides into as if it were a channel. One suits every body and view.
 *
 * @param crouch how far the hips come down, in leg's lengths
 * @param fall 1 is flat on the back, and -1 on the face
 * @param spin whole turns on the spot
 * @param follows set if it comes and goes with one of the move's channels instead
 */
public record MovePose(
    Gesture gesture,
    double crouch,
    double fall,
    double spin,
    Stride leftFoot,
    Stride rightFoot,
    Visage face,
    @Nullable Lead follows) {
  private static final List<String> OWN_KEYS =
      List.of(
          "crouch",
          "fall",
          "spin",
          "left foot",
          "right foot",
          "mood",
          "mouth",
          "eyes",
          "gaze",
          "turn",
          "brows",
          "follows");

  /**
   * How far a foot is from where it stood, in leg's lengths, and the degrees by which its toe is
   * up.
   */
  public record Stride(double ahead, double up, double pitch) {
    static final Stride NONE = new Stride(0, 0, 0);

    Stride plus(Stride other, double share) {
      return new Stride(
          ahead + share * other.ahead, up + share * other.up, pitch + share * other.pitch);
    }
  }

  /** What the face does; the numbers are those of {@link Expression}. */
  public record Visage(
      @Nullable String mood,
      @Nullable Mouth mouth,
      boolean shut,
      @Nullable Point2D gaze,
      double turn,
      double brows) {}

  /**
   * A pose's weight is 0 where a channel is at {@code from}, 1 at {@code full}, and 0 again at
   * {@code until}.
   */
  public record Lead(String channel, double from, double full, OptionalDouble until) {
    public double weight(double value) {
      double rise = Boxes.clamp((value - from) / (full - from), 0, 1);
      return rise < 1 || until.isEmpty()
          ? rise
          : Boxes.clamp((until.getAsDouble() - value) / (until.getAsDouble() - full), 0, 1);
    }
  }

  /** Reads one entry of a move's {@code poses}. */
  public static MovePose read(Node row, Diagnostics faults) {
    List<String> keys =
        Stream.of(
                OWN_KEYS,
                List.of("left", "right", "hair", "skirt", "cape"),
                Channels.STANDARD.names())
            .flatMap(List::stream)
            .distinct()
            .toList();
    Fields fields = new Fields(row, keys, faults);
    return new MovePose(
        Gesture.read(
            row.entries().stream()
                .filter(
                    entry ->
                        keys.contains(Names.normal(entry.name()))
                            && !OWN_KEYS.contains(Names.normal(entry.name())))
                .toList()),
        fields.get("crouch", Gesture::figure).orElse(0.0),
        fields.get("fall", Gesture::figure).orElse(0.0),
        fields.get("spin", Gesture::figure).orElse(0.0),
        fields.get("left foot", MovePose::stride).orElse(Stride.NONE),
        fields.get("right foot", MovePose::stride).orElse(Stride.NONE),
        new Visage(
            fields.get("mood", node -> Names.normal(node.name())).orElse(null),
            fields.get("mouth", node -> node.oneOf("mouth", Mouth.class)).orElse(null),
            fields
                .get("eyes", node -> node.oneOf("eyes", List.of("open", "shut")).equals("shut"))
                .orElse(false),
            fields.get("gaze", MovePose::gaze).orElse(null),
            fields.get("turn", Gesture::figure).orElse(0.0),
            fields.get("brows", Gesture::figure).orElse(0.0)),
        fields.get("follows", MovePose::lead).orElse(null));
  }

  private static Stride stride(Node list) {
    List<Node> items = Gesture.items(list, 3, "[ahead, up, pitch]");
    return new Stride(
        Gesture.figure(items.get(0)), Gesture.figure(items.get(1)), Gesture.figure(items.get(2)));
  }

  private static Point2D gaze(Node list) {
    List<Node> items = Gesture.items(list, 2, "[ahead, down]");
    return new Point2D.Double(Gesture.figure(items.get(0)), Gesture.figure(items.get(1)));
  }

  private static Lead lead(Node list) {
    boolean ends = list.items().size() == 4;
    List<Node> items =
        Gesture.items(list, ends ? 4 : 3, "[channel, from, full] or [channel, from, full, until]");
    Lead lead =
        new Lead(
            Names.normal(items.get(0).name()),
            Gesture.figure(items.get(1)),
            Gesture.figure(items.get(2)),
            ends ? OptionalDouble.of(Gesture.figure(items.get(3))) : OptionalDouble.empty());
    if (lead.from() == lead.full() || lead.until().equals(OptionalDouble.of(lead.full()))) {
      throw InputException.of("out-of-range", list.at(), "these values must differ");
    }
    return lead;
  }
}

package dev.toonreel.tools.catalog;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.Expression;
import dev.toonreel.source.Size;
import dev.toonreel.tools.preview.Act;
import dev.toonreel.tools.preview.Booth;
import dev.toonreel.tools.preview.Portrait;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds what an act moves on screen. A part counts if the picture changes when that part alone is
 * put back at rest; so a joint that the view lacks, hides or draws nothing for does not.
 */
final class MovingParts {
  private static final String WHOLE_BODY = "whole body";
  private static final List<String> ORDER =
      List.of(
          WHOLE_BODY,
          "head",
          "torso",
          "arms",
          "legs",
          "front legs",
          "back legs",
          "tail",
          "ears",
          "claws");

  private static final double LOOKS_A_SECOND = 47;
  private static final int MOST_LOOKS = 5_000;

  /** Long enough for a slow wave to reach a crest. */
  private static final double WAVE_SECONDS = 8;

  /** Each part is painted where it is furthest from rest, in so many stretches of the move. */
  private static final int STRETCHES = 4;

  private static final Size PICTURE = new Size(256, 256);

  /** A change in a colour's level, of 255, that an edge makes by shifting a tenth of a pixel. */
  private static final int SEEN = 16;

  private MovingParts() {}

  static List<String> of(Act act) {
    List<Portrait> poses = poses(act);
    List<String> channels = act.body().channels().names();
    List<String> parts = channels.stream().map(MovingParts::part).toList();
    return parts.stream()
        .distinct()
        .filter(part -> shows(poses, channel -> parts.get(channel).equals(part)))
        .sorted(
            Comparator.comparingInt(
                part -> ORDER.contains(part) ? ORDER.indexOf(part) : ORDER.size()))
        .toList();
  }

  /** Returns the word for the part that a channel belongs to; a body's own joint keeps its name. */
  private static String part(String channel) {
    if (Channels.WHOLE_BODY.contains(channel)) {
      return WHOLE_BODY;
    }
    if (!Channels.STANDARD_JOINTS.contains(channel)) {
      return channel;
    }
    String joint = channel.substring(channel.lastIndexOf(' ') + 1);
    return switch (joint) {
      case "arm", "forearm", "hand" -> "arms";
      case "leg", "shin", "foot" ->
          channel.startsWith("front")
              ? "front legs"
              : channel.startsWith("back") ? "back legs" : "legs";
      case "ear", "claw" -> joint + "s";
      default -> joint;
    };
  }

  private static List<Portrait> poses(Act act) {
    Take take = act.take();
    double seconds = take.endless() ? take.leadIn() + WAVE_SECONDS : take.duration();
    int looks = (int) Math.max(LOOKS_A_SECOND, Math.min(MOST_LOOKS, seconds * LOOKS_A_SECOND));
    return IntStream.rangeClosed(0, looks)
        .mapToObj(look -> act.poseAt(seconds * look / looks))
        .toList();
  }

  private static boolean shows(List<Portrait> poses, IntPredicate part) {
    Map<List<Object>, Portrait> furthest = new LinkedHashMap<>();
    for (int look = 0; look < poses.size(); look++) {
      Portrait pose = poses.get(look);
      furthest.merge(
          List.of(pose.rig(), look * STRETCHES / poses.size()),
          pose,
          (one, other) ->
              one.distance(one.without(part)) >= other.distance(other.without(part)) ? one : other);
    }
    return furthest.values().stream()
        .filter(pose -> pose.distance(pose.without(part)) > 0)
        .anyMatch(pose -> differ(pose, pose.without(part)));
  }

  private static boolean differ(Portrait one, Portrait other) {
    Expression face = one.expression();
    Booth booth = Booth.framing(one.reach().createUnion(other.reach()), PICTURE, Booth.PAPER);
    int[] ones = pixels(booth.picture(one, face));
    int[] others = pixels(booth.picture(other, face));
    return IntStream.range(0, ones.length)
        .anyMatch(at -> ones[at] != others[at] && differ(ones[at], others[at]));
  }

  private static boolean differ(int one, int other) {
    return IntStream.of(0, 8, 16)
        .anyMatch(shift -> Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) > SEEN);
  }

  private static int[] pixels(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }
}

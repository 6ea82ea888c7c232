package dev.toonreel.puppet.rig;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A plan of body, and the joints that every move may count on it having. */
public enum JointSet {
  TWOS(limbs("", "arm", "forearm", "hand", "leg", "shin", "foot")),
  FOURS(
      Stream.of(
              Stream.of("tail"),
              limbs("front ", "leg", "shin", "foot"),
              limbs("back ", "leg", "shin", "foot"))
          .flatMap(each -> each)),
  LEGLESS(limbs("", "arm", "forearm", "hand"));

  @SuppressWarnings("ImmutableEnumChecker") // Stream.toList gives an unmodifiable list.
  private final List<String> joints;

  JointSet(Stream<String> limbs) {
    this.joints = Stream.concat(Stream.of("torso", "head"), limbs).toList();
  }

  private static Stream<String> limbs(String end, String... parts) {
    return Stream.of("left ", "right ")
        .flatMap(side -> Stream.of(parts).map(part -> end + side + part));
  }

  public List<String> joints() {
    return joints;
  }

  /** Returns the name that files use: {@code twos}, {@code fours} or {@code legless}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}

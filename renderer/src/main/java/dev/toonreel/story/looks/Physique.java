package dev.toonreel.story.looks;

import dev.toonreel.puppet.rig.Body;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;

/** What follows from someone's age, sex and size on one body. */
record Physique(Description described, Body body) {
  private static final Set<String> PEOPLE = Set.of("woman", "man", "girl", "boy");

  /** Returns the body for someone who is no animal or thing. */
  static String person(Description described, String seed) {
    boolean she =
        described.is(Trait.SHE)
            || (!described.is(Trait.HE) && new SplittableRandom(seed.hashCode()).nextBoolean());
    if (described.is(Trait.CHILD)) {
      return she ? "girl" : "boy";
    }
    return she ? "woman" : "man";
  }

  boolean isPerson() {
    return body.dresses() && PEOPLE.contains(body.id());
  }

  boolean isOld() {
    return described.is(Trait.ELDER) && body.builds().containsKey("elder");
  }

  /** Returns what its pools are named after, such as {@code old man}. */
  String kind() {
    return (isOld() ? "old " : "") + body.id();
  }

  /** Returns a build of the body; empty for the average one. */
  String build(Lottery lottery) {
    if (isOld()) {
      return "elder";
    }
    Optional<String> told =
        described.is(Trait.HEAVY)
            ? Optional.of("heavy")
            : Optional.of("slim")
                .filter(each -> described.is(Trait.SLIM) || described.is(Trait.TEEN));
    return told.or(() -> lottery.pick("build", Lottery.pool(kind() + " build")))
        .filter(body.builds()::containsKey)
        .orElse("");
  }

  /** Returns the built-in voice that suits it; empty if the body's own does. */
  String voice() {
    if (isPerson()) {
      String young = body.id().equals("woman") ? "girl" : "boy";
      return described.is(Trait.TEEN) && !body.builds().isEmpty() ? young : "";
    }
    boolean she = described.is(Trait.SHE);
    List<String> own = body.suitedVoices();
    if (own.contains("robot")
        || (!she && !described.is(Trait.HE) && !(described.is(Trait.CHILD) && body.dresses()))) {
      return "";
    }
    if (described.is(Trait.ELDER)) {
      return she ? "old_woman" : "old_man";
    }
    if (isLittle()
        || (own.contains("critter") && described.role == null && !described.is(Trait.ADULT))) {
      return she ? "girl" : "boy";
    }
    return she ? "woman" : "man";
  }

  /**
   * Returns its height against the body's own. People differ little, or they would not fit the
   * furniture.
   */
  double scale() {
    if (isPerson() && described.role != null && described.role.scale().isPresent()) {
      return described.role.scale().orElseThrow();
    }

    if (described.is(Trait.TALL) || (described.is(Trait.HEAVY) && body.dresses() && !isPerson())) {
      return isPerson() ? 1.05 : 1.1;
    }
    if (isPerson()) {
      return described.is(Trait.SMALL) || described.is(Trait.TEEN) ? 0.94 : 1;
    }
    return isLittle() ? 0.8 : 1;
  }

  private boolean isLittle() {
    return described.is(Trait.CHILD) || described.is(Trait.SMALL);
  }
}

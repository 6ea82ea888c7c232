package dev.toonreel.story.scene;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Names;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The verbs of a script, each with the keys that may stand beside it. */
enum Verb {
  DOES(true, "with speed blend layer"),
  STOP(true, ""),
  WAIT(false, ""),
  TOGETHER(false, "repeat"),
  STEPS(false, "repeat"),
  WALK(true, ""),
  RUN(true, ""),
  ENTER(true, "x gait"),
  EXIT(true, "gait"),
  FACE(true, ""),
  VELOCITY(true, ""),
  JUMP(true, ""),
  WALL_JUMP(true, "push"),
  LEAP(true, "y"),
  SAY(true, "audio cues mood"),
  MOOD(true, ""),
  CAPTION(false, "stay"),
  TITLE(false, ""),
  SOUND(false, "volume"),
  CAMERA(false, ""),
  PLACE(false, "transition"),
  SHOW(false, "x y facing"),
  HIDE(false, ""),
  HOLD(true, ""),
  DROP(true, "");

  private static final List<String> ON_ANY_STEP = List.of("who", "at", "for");

  private static final Map<String, Verb> BY_KEY =
      Stream.of(values()).collect(Collectors.toMap(Verb::key, verb -> verb));

  /** Every key that some step may have. */
  static final Set<String> KEYS =
      Collections.unmodifiableSet(
          Stream.of(
                  Stream.of(values()).map(Verb::key),
                  ON_ANY_STEP.stream(),
                  Stream.of(values()).flatMap(verb -> verb.options.stream()))
              .flatMap(each -> each)
              .collect(Collectors.<String, Set<String>>toCollection(LinkedHashSet::new)));

  private final boolean needsActor;

  @SuppressWarnings("ImmutableEnumChecker") // List.of gives an unmodifiable list.
  private final List<String> options;

  Verb(boolean needsActor, String options) {
    this.needsActor = needsActor;
    this.options = options.isEmpty() ? List.of() : List.of(options.split(" ", -1));
  }

  /** Returns a step's one verb, and reports the keys that do not go with it. */
  static Optional<Verb> of(Fields step, Diagnostics diagnostics) {
    List<Verb> verbs =
        step.keys().stream()
            .map(BY_KEY::get)
            .filter(Objects::nonNull)
            .filter(verb -> verb != MOOD || !step.has("say"))
            .toList();
    if (verbs.isEmpty()) {
      if (!step.hasUnknown()) {
        diagnostics.error(
            "no-verb",
            step.at(),
            "this step has no verb",
            "add one, such as does, say, walk or wait, at the same indentation as its other keys");
      }
      return Optional.empty();
    }
    Verb verb = verbs.get(0);
    if (verbs.size() > 1) {
      diagnostics.error(
          "two-verbs",
          step.at(verbs.get(1).key()),
          "a step has one verb, but this has " + verb.key() + " and " + verbs.get(1).key(),
          "make it two steps, under together: if they happen at once");
      return Optional.empty();
    }
    step.keys().stream()
        .filter(
            key ->
                !key.equals(verb.key())
                    && !ON_ANY_STEP.contains(key)
                    && !verb.options.contains(key))
        .forEach(
            key ->
                diagnostics.error(
                    "unknown-key",
                    step.at(key),
                    Names.quoted(key) + " does not go with " + verb.key(),
                    verb.usage()));
    return Optional.of(verb);
  }

  private String usage() {
    return key()
        + " takes: "
        + String.join(", ", Stream.concat(options.stream(), Stream.of("at", "for")).toList());
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean needsActor() {
    return needsActor;
  }
}

package dev.toonreel.story.step;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Key;
import dev.toonreel.source.Names;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a step's one verb, and reports the keys that do not go with it. */
final class VerbFinder {
  private static final Map<String, Verb> BY_KEY =
      Stream.of(Verb.values()).collect(Collectors.toMap(verb -> verb.key().name(), verb -> verb));

  private VerbFinder() {}

  static Optional<Verb> find(Fields step, Diagnostics diagnostics) {
    List<Verb> named = step.keys().stream().map(BY_KEY::get).filter(Objects::nonNull).toList();
    // One verb may be another's option, as mood is beside say.
    List<Verb> verbs =
        named.stream()
            .filter(verb -> named.stream().noneMatch(other -> takes(other, verb.key().name())))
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
    String name = verb.key().name();
    if (verbs.size() > 1) {
      String second = verbs.get(1).key().name();
      diagnostics.error(
          "two-verbs",
          step.at(second),
          "a step has one verb, but this has " + name + " and " + second,
          "make it two steps, under together: if they happen at once");
      return Optional.empty();
    }
    for (String key : step.keys()) {
      if (!key.equals(name) && !takes(verb, key) && !Key.names(Verb.ON_ANY_STEP).contains(key)) {
        String usage =
            verb.options().stream().map(each -> each.name() + ", ").collect(Collectors.joining());
        diagnostics.error(
            "unknown-key",
            step.at(key),
            Names.quoted(key) + " does not go with " + name,
            name + " takes: " + usage + "at, for");
      }
    }
    return Optional.of(verb);
  }

  private static boolean takes(Verb verb, String key) {
    return verb.options().stream().anyMatch(option -> option.name().equals(key));
  }
}

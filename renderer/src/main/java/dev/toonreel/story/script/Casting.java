package dev.toonreel.story.script;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.story.world.Repertoire;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gives each member a part: what its bracket under {@code Cast:} says, and the rest by rule. */
final class Casting {
  private static final String USUAL_BODY = "person";

  /** Against the body's own height, for its first wearer, its second and so on. */
  private static final List<Double> HEIGHTS = List.of(1.0, 0.94, 1.04, 0.9, 0.98, 0.92);

  /** Against the body's own pitch; an actor takes the first that is unlike every voice so far. */
  private static final List<Double> PITCHES = List.of(1.0, 1.3, 0.78, 1.14, 0.88, 1.48, 0.68, 1.68);

  /** About a semitone and a half. */
  private static final double AUDIBLE_RATIO = 1.09;

  private static final Set<String> FILLERS = Set.of("a", "an", "the", "and", "with", "in");

  private final Library library;
  private final Vocabulary vocabulary;
  private final Diagnostics diagnostics;
  private final Wardrobe wardrobe = new Wardrobe();
  private final Map<String, Repertoire> repertoires = new HashMap<>();
  private final Map<String, Integer> wearers = new HashMap<>();
  private final List<Double> pitches = new ArrayList<>();

  Casting(Library library, Vocabulary vocabulary) {
    this.library = library;
    this.vocabulary = vocabulary;
    this.diagnostics = library.inputs().diagnostics();
  }

  Part cast(Member member) {
    List<Span> words = new ArrayList<>(member.description);
    Optional<Named> stated = takeBody(words);
    Named named = stated.or(() -> bodyInName(member)).orElse(new Named(USUAL_BODY, member.at));
    // A body that cannot be read is reported; the rest of the script is still worth checking.
    Repertoire repertoire =
        diagnostics
            .attempt(() -> repertoire(named))
            .orElseGet(() -> repertoire(new Named(USUAL_BODY, member.at)));
    Body body = repertoire.body();
    vocabulary.learn(body);
    boolean narrates = stated.isEmpty() && Words.key(member.name).equals("narrator");
    int earlier = narrates ? 0 : wearers.merge(named.body(), 1, Integer::sum) - 1;
    Map<String, String> colors = earlier == 0 ? new LinkedHashMap<>() : wardrobe.next(body);
    Optional<String> voice =
        take(
            words,
            word -> Optional.of(word.name()).map(Casting::voice).filter(each -> !each.isEmpty()));
    Optional<String> mood = take(words, word -> vocabulary.mood(Words.key(word.name())));
    takeColours(words, body, colors);
    words.stream()
        .filter(word -> !FILLERS.contains(Words.key(word.name())))
        .forEach(word -> warn(word, body));
    double height = body.height() * HEIGHTS.get(earlier % HEIGHTS.size());
    return new Part(
        member,
        named.body(),
        named.at(),
        repertoire,
        height,
        colors,
        pitch(body),
        voice,
        mood,
        narrates);
  }

  private record Named(String body, Location at) {}

  private Repertoire repertoire(Named named) {
    return repertoires.computeIfAbsent(
        named.body(), body -> new Repertoire(library.body(body, named.at()), library));
  }

  /** Takes out the first run of words that names a body, as an id or a path may have spaces. */
  private Optional<Named> takeBody(List<Span> words) {
    for (int first = 0; first < words.size(); first++) {
      for (int end = Math.min(words.size(), first + 4); end > first; end--) {
        Span run = words.get(first).through(words.get(end - 1));
        String name = run.name();
        boolean onePath =
            (end == first + 1 || run.startsWithAny("\"'“."))
                && !run.shape().contains(",")
                && vocabulary.isPath(Kind.BODY, name);
        Optional<String> body = onePath ? Optional.of(name) : vocabulary.body(Words.key(name));
        if (body.isPresent()) {
          words.subList(first, end).clear();
          return Optional.of(new Named(body.get(), run.at()));
        }
      }
    }
    return Optional.empty();
  }

  /** The whole name counts first, then its words from the last: Cat Lady is a person. */
  private Optional<Named> bodyInName(Member member) {
    List<String> words = new ArrayList<>(List.of(Words.key(member.name).split(" ", -1)));
    words.add(Words.key(member.name));
    Collections.reverse(words);
    return words.stream()
        .flatMap(word -> vocabulary.body(word).stream())
        .findFirst()
        .map(body -> new Named(body, member.at));
  }

  private static String voice(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return lower.equals("silent")
        ? "none"
        : lower.equals("espeak") || lower.startsWith("espeak:") ? word : "";
  }

  private static Optional<String> take(List<Span> words, Function<Span, Optional<String>> meaning) {
    for (int i = 0; i < words.size(); i++) {
      Optional<String> found = meaning.apply(words.get(i));
      if (found.isPresent()) {
        words.remove(i);
        return found;
      }
    }
    return Optional.empty();
  }

  /** Takes out each colour, with the slot that follows it: "red hair". */
  private static void takeColours(List<Span> words, Body body, Map<String, String> colors) {
    Set<String> given = new HashSet<>();
    int i = 0;
    while (i < words.size()) {
      Optional<String> colour = Wardrobe.colour(words.get(i).name());
      Optional<String> stated =
          i + 1 < words.size()
              ? Names.find(words.get(i + 1).name(), body.slots().keySet())
              : Optional.empty();
      Optional<String> slot = stated.or(() -> Wardrobe.mainSlot(body));
      if (colour.isPresent() && slot.isPresent() && given.add(slot.get())) {
        colors.put(slot.get(), colour.get());
        words.subList(i, i + (stated.isPresent() ? 2 : 1)).clear();
      } else {
        i++;
      }
    }
  }

  private void warn(Span word, Body body) {
    List<String> known =
        Stream.of(
                vocabulary.known(Kind.BODY).stream(),
                Wardrobe.colourWords().stream(),
                body.slots().keySet().stream(),
                vocabulary.moodWords())
            .flatMap(each -> each)
            .toList();
    diagnostics.warning(
        "not-understood",
        word.at(),
        Names.quoted(word.name()) + " is not understood here, and is left out",
        Names.nearest(word.name(), known)
            .filter(near -> !near.equals(Words.key(word.name())))
            .map(near -> "did you mean \"" + near + "\"?")
            .orElse(
                "give one body ("
                    + String.join(", ", vocabulary.known(Kind.BODY))
                    + "), one mood, and colours such as \"red hair\""));
  }

  private double pitch(Body body) {
    double own = body.voicePitch().orElse(180 * Math.sqrt(Body.STANDARD_HEIGHT / body.height()));
    List<Double> choices =
        PITCHES.stream().map(ratio -> Math.rint(Math.max(60, Math.min(800, own * ratio)))).toList();
    double pitch =
        choices.stream()
            .filter(
                each ->
                    pitches.stream()
                        .allMatch(other -> Math.max(each / other, other / each) >= AUDIBLE_RATIO))
            .findFirst()
            .orElse(choices.get(pitches.size() % choices.size()));
    pitches.add(pitch);
    return pitch;
  }
}

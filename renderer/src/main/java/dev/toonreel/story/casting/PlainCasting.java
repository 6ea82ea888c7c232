package dev.toonreel.story.casting;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.story.looks.Dyes;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.Words;
import dev.toonreel.story.world.Repertoire;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Casts by {@code casting: plain}: a body, a mood and colours by their words, and the rest by rule.
 */
final class PlainCasting {
  private static final String USUAL_BODY = "person";

  /** Against the body's own height, for its first wearer, its second and so on. */
  private static final List<Double> HEIGHTS = List.of(1.0, 0.94, 1.04, 0.9, 0.98, 0.92);

  /** Against the body's own pitch; an actor takes the first that is unlike every voice so far. */
  private static final List<Double> PITCHES = List.of(1.0, 1.3, 0.78, 1.14, 0.88, 1.48, 0.68, 1.68);

  /** About a semitone and a half. */
  private static final double AUDIBLE_RATIO = 1.09;

  private static final Pattern WORD = Pattern.compile("[^ \\n,;]++");
  private static final Set<String> FILLERS = Set.of("a", "an", "the", "and", "with", "in");

  private final Library library;
  private final Vocabulary vocabulary;
  private final Diagnostics diagnostics;

  /** Whether the voices are built-in ones, which keep their own pitches apart. */
  private final boolean speaks;

  private final Dyes dyes = new Dyes();
  private final Map<String, Repertoire> repertoires = new HashMap<>();
  private final Map<String, Integer> wearers = new HashMap<>();
  private final List<Double> pitches = new ArrayList<>();

  PlainCasting(Library library, Vocabulary vocabulary, boolean speaks) {
    this.speaks = speaks;
    this.library = library;
    this.vocabulary = vocabulary;
    this.diagnostics = library.inputs().diagnostics();
  }

  Guise cast(Persona persona, List<Span> description, boolean voiceOnly) {
    List<Span> words =
        new ArrayList<>(description.stream().flatMap(each -> each.all(WORD)).toList());
    Optional<Named> stated = takeBody(words);
    Named named = stated.or(() -> bodyInName(persona)).orElse(new Named(USUAL_BODY, persona.at()));
    // A body that cannot be read is reported; the rest of the script is still worth checking.
    Repertoire repertoire =
        diagnostics
            .attempt(() -> repertoire(named))
            .orElseGet(() -> repertoire(new Named(USUAL_BODY, persona.at())));
    Body body = repertoire.body();
    // The further faces of a built-in body would take words such as "pleased" from their plain
    // meanings.
    if (library.find(Kind.BODY, named.body()).filter(Pack::builtIn).isEmpty()) {
      vocabulary.learn(body);
    }
    boolean narrates = stated.isEmpty() && voiceOnly;
    int earlier = narrates ? 0 : wearers.merge(named.body(), 1, Integer::sum) - 1;
    Map<String, String> colors = earlier == 0 ? new LinkedHashMap<>() : dyes.next(body);
    Keys keys = new Keys(persona.at()).text("body", named.body(), named.at());
    if (!persona.id().equals(persona.name())) {
      keys.text("name", persona.name());
    }
    if (!speaks) {
      keys.number("pitch", pitch(body));
    }
    take(words, word -> voice(word.name())).ifPresent(voice -> keys.text("voice", voice));
    take(words, word -> vocabulary.mood(Words.key(word.name())))
        .ifPresent(mood -> keys.text("mood", mood));
    takeColours(words, body, colors);
    words.removeIf(word -> FILLERS.contains(Words.key(word.name())));
    words.forEach(word -> warn(word, body));
    double height = body.height() * HEIGHTS.get(earlier % HEIGHTS.size());
    Keys slots = new Keys(persona.at());
    colors.forEach(slots::text);
    return new Guise(keys.keys("colors", slots), repertoire, height, narrates, "");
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
  private Optional<Named> bodyInName(Persona persona) {
    List<String> words = new ArrayList<>(List.of(Words.key(persona.name()).split(" ", -1)));
    words.add(Words.key(persona.name()));
    Collections.reverse(words);
    return words.stream()
        .flatMap(word -> vocabulary.body(word).stream())
        .findFirst()
        .map(body -> new Named(body, persona.at()));
  }

  private static Optional<String> voice(String word) {
    return word.equalsIgnoreCase("silent")
        ? Optional.of("none")
        : Optional.of(word).filter(each -> each.matches("(?i)espeak(:.*)?"));
  }

  private static Optional<String> take(List<Span> words, Function<Span, Optional<String>> meaning) {
    Optional<Span> word =
        words.stream().filter(each -> meaning.apply(each).isPresent()).findFirst();
    word.ifPresent(words::remove);
    return word.flatMap(meaning);
  }

  /** Takes out each colour, with the slot that follows it: "red hair". */
  private static void takeColours(List<Span> words, Body body, Map<String, String> colors) {
    Set<String> given = new HashSet<>();
    int i = 0;
    while (i < words.size()) {
      Optional<String> colour = Dyes.colour(words.get(i).name());
      String next = i + 1 < words.size() ? words.get(i + 1).name() : "";
      Optional<String> stated = Names.find(next, body.slots().keySet());
      Optional<String> slot = stated.or(() -> Dyes.mainSlot(body));
      if (colour.isPresent() && slot.isPresent() && given.add(slot.get())) {
        colors.put(slot.get(), colour.get());
        words.subList(i, i + (stated.isPresent() ? 2 : 1)).clear();
      } else {
        i++;
      }
    }
  }

  private void warn(Span word, Body body) {
    List<String> known = new ArrayList<>(vocabulary.known(Kind.BODY));
    String advice =
        "give one body ("
            + String.join(", ", known)
            + "), one mood, and colours such as \"red hair\"";
    known.addAll(Dyes.colourWords());
    known.addAll(body.slots().keySet());
    vocabulary.moodWords().forEach(known::add);
    Optional<String> near =
        Names.nearest(word.name(), known).filter(each -> !each.equals(Words.key(word.name())));
    diagnostics.warning(
        "not-understood",
        word.at(),
        Names.quoted(word.name()) + " is not understood here, and is left out",
        near.map(each -> "did you mean \"" + each + "\"?").orElse(advice));
  }

  private double pitch(Body body) {
    double own = body.voicePitch().orElse(180 * Math.sqrt(Body.STANDARD_HEIGHT / body.height()));
    List<Double> choices =
        PITCHES.stream().map(ratio -> Math.rint(Math.max(60, Math.min(800, own * ratio)))).toList();
    double inTurn = choices.get(pitches.size() % choices.size());
    double pitch = choices.stream().filter(this::isUnlikeAll).findFirst().orElse(inTurn);
    pitches.add(pitch);
    return pitch;
  }

  private boolean isUnlikeAll(double pitch) {
    return pitches.stream().allMatch(each -> Math.max(pitch / each, each / pitch) >= AUDIBLE_RATIO);
  }
}

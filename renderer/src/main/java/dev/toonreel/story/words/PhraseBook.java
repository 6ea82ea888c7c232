package dev.toonreel.story.words;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import dev.toonreel.story.words.Meaning.Sense;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the words of directions mean: the phrase packs of a library, a user's before the built-in
 * ones.
 */
public final class PhraseBook {
  /** WordNet's rarer senses and wider kinds give wrong actions. */
  private static final int FARTHEST = 1;

  /** Stand for a verb's object in a phrase. */
  public static final Set<String> OBJECTS = Set.of("someone", "something", "garment");

  private enum Section {
    WORDS,
    FORMS,
    VERBS,
    NEAR,
    THINGS,
    MANNERS,
    NEAR_MANNERS,
    CUES,
    NEAR_CUES
  }

  private final Map<String, String> words = new HashMap<>();
  private final Map<String, String> forms = new HashMap<>();
  private final Map<String, List<Meaning>> verbs = new LinkedHashMap<>();
  private final Map<String, List<Meaning>> things = new HashMap<>();
  private final Map<String, Meaning> manners = new LinkedHashMap<>();
  private final Map<String, Meaning> cues = new LinkedHashMap<>();
  private final Map<String, Optional<Meaning>> related = new HashMap<>();

  public PhraseBook(Library library) {
    Inputs inputs = library.inputs();
    List<Pack> packs = library.listed(Kind.PHRASES);
    packs.stream().filter(pack -> !pack.builtIn()).forEach(pack -> read(pack, inputs));
    library.packs(Kind.MOVE).stream()
        .filter(move -> !move.builtIn())
        .forEach(
            move ->
                addVerb(
                    verbs, Words.key(move.id()), Meaning.of(Sense.DOES, move.id()).steps(), false));
    packs.stream().filter(Pack::builtIn).forEach(pack -> read(pack, inputs));
    library
        .aliases()
        .forEach(
            (alias, id) -> {
              if (library.find(Kind.MOVE, id).filter(Pack::builtIn).isEmpty()) {
                addVerb(verbs, Words.key(alias), Meaning.of(Sense.DOES, id).steps(), false);
              }
            });
  }

  private void read(Pack pack, Inputs inputs) {
    Diagnostics diagnostics = inputs.diagnostics();
    for (Node.Entry section :
        diagnostics
            .attempt(
                () -> Trees.read(inputs.text(pack.file(), Location.CALL), diagnostics).entries())
            .orElse(List.of())) {
      diagnostics.attempt(
          () -> read(section.key().oneOf("section", Section.class), section.value()));
    }
  }

  private Section read(Section section, Node rows) {
    for (Node.Entry row : rows.entries()) {
      List<Meaning.Effect> steps =
          section == Section.WORDS || section == Section.FORMS
              ? List.of()
              : Meaning.parts(row.key());
      List<Node> lists =
          row.value() instanceof Node.Sequence ? row.value().items() : List.of(row.value());
      for (String phrase :
          lists.stream()
              .flatMap(list -> Stream.of(list.text().split(",", -1)))
              .map(Words::key)
              .filter(each -> !each.isEmpty())
              .toList()) {
        switch (section) {
          case WORDS -> words.putIfAbsent(phrase, row.name());
          case FORMS -> forms.putIfAbsent(phrase, row.name());
          case VERBS, NEAR -> addVerb(verbs, phrase, steps, section == Section.NEAR);
          case THINGS -> addVerb(things, phrase, steps, false);
          case MANNERS, NEAR_MANNERS ->
              manners.putIfAbsent(
                  phrase, new Meaning(steps, section != Section.MANNERS, List.of()));
          case CUES, NEAR_CUES ->
              cues.putIfAbsent(phrase, new Meaning(steps, section != Section.CUES, List.of()));
        }
      }
    }
    return section;
  }

  private static void addVerb(
      Map<String, List<Meaning>> table, String phrase, List<Meaning.Effect> steps, boolean near) {
    List<String> parts = List.of(phrase.split(" ", -1));
    List<String> needs =
        parts.stream().skip(1).filter(word -> !word.matches("an?|the|his|her|its|their")).toList();
    table
        .computeIfAbsent(parts.get(0), verb -> new ArrayList<>())
        .add(new Meaning(steps, near, needs));
  }

  /** Returns the part that a small word plays, such as {@code article}. */
  public Optional<String> part(String key) {
    return Optional.ofNullable(words.get(key));
  }

  /** Returns the listed verb that a word is a form of. */
  public Optional<String> verb(String word) {
    return Optional.ofNullable(forms.get(word))
        .or(
            () ->
                Words.stems(word).stream()
                    .filter(stem -> verbs.containsKey(stem) || things.containsKey(stem))
                    .findFirst());
  }

  /** Returns what someone's verb means beside these words. */
  public Optional<Meaning> deed(String verb, Set<String> beside) {
    return fullest(verbs, verb, beside);
  }

  /** Returns what a thing's verb means beside these words. */
  public Optional<Meaning> event(String verb, Set<String> beside) {
    return fullest(things, verb, beside);
  }

  /** Tells whether a verb can be a noise that something makes. */
  public boolean isNoise(String verb) {
    return things.getOrDefault(verb, List.of()).stream()
        .anyMatch(each -> each.is(Sense.NOISE) && each.needs().isEmpty());
  }

  private static Optional<Meaning> fullest(
      Map<String, List<Meaning>> table, String verb, Set<String> beside) {
    return table.getOrDefault(verb, List.of()).stream()
        .filter(meaning -> beside.containsAll(meaning.needs()) && !meaning.is(Sense.LIGHT))
        .max(
            Comparator.comparingInt(
                meaning -> meaning.needs().stream().mapToInt(PhraseBook::weight).sum()));
  }

  /** A noun says more than a particle, and that more than having any object. */
  private static int weight(String word) {
    return OBJECTS.contains(word)
        ? (word.equals("something") ? 2 : 3)
        : word.matches("in|on|up|to|at|off|out|down") ? 3 : 4;
  }

  /** Tells whether a verb leaves its meaning to its object, as in "lets out a sigh". */
  public boolean isLight(String verb, Set<String> beside) {
    return verbs.getOrDefault(verb, List.of()).stream()
        .anyMatch(each -> each.is(Sense.LIGHT) && beside.containsAll(each.needs()));
  }

  /** Returns the listed verb that WordNet finds an unlisted one to be a way of doing. */
  public Optional<String> nearestVerb(String word) {
    return WordNet.VERBS
        .nearest(word, verbs.keySet())
        .filter(near -> near.distance() <= FARTHEST)
        .map(WordNet.Near::word);
  }

  /** Returns the verbs, for a message. */
  public Set<String> verbs() {
    return verbs.keySet();
  }

  /** Finds a listed manner; an adverb finds its adjective. */
  public Optional<Meaning> manner(String key) {
    return adjectives(key).map(manners::get).filter(Objects::nonNull).findFirst();
  }

  /** Finds the mood that WordNet finds an unlisted adjective or adverb to be like. */
  public Optional<Meaning> nearestMood(String word) {
    return related.computeIfAbsent(
        word,
        each ->
            adjectives(each)
                .flatMap(
                    adjective -> WordNet.ADJECTIVES.nearest(adjective, manners.keySet()).stream())
                .filter(near -> near.distance() <= FARTHEST)
                .flatMap(near -> manner(near.word()).stream())
                .filter(meaning -> meaning.is(Sense.MOOD) && !meaning.near())
                .findFirst()
                .map(Meaning::nearly));
  }

  private static Stream<String> adjectives(String word) {
    if (!word.endsWith("ly")) {
      return Stream.of(word);
    }
    String stem = word.substring(0, word.length() - 2);
    return Stream.of(
        word,
        stem,
        stem.replaceFirst("i$", "y"),
        stem + "le",
        stem.replaceFirst("al$", ""),
        stem + "l");
  }

  public Optional<Meaning> cue(String key) {
    return Optional.ofNullable(cues.get(key));
  }
}

package dev.toonreel.story.words;

import dev.toonreel.library.Library;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.story.words.Meaning.Sense;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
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

  private final PhraseTables tables;
  private final Map<String, Optional<Meaning>> related = new HashMap<>();
  private final Map<String, Optional<String>> nearest = new HashMap<>();

  public PhraseBook(Library library) {
    this.tables = new PhraseTables(library);
  }

  /** Returns the lists that have a word. */
  public Set<WordList> lists(String word) {
    return tables.lists.getOrDefault(word, Set.of());
  }

  public boolean has(WordList list, String word) {
    return lists(word).contains(list);
  }

  /** Returns the usual word for a kind of person or animal: woman, for lady. */
  public String usual(String noun) {
    return tables.alike.getOrDefault(noun, noun);
  }

  /** Returns the part that a small word plays, such as {@code article}. */
  public Optional<String> part(String key) {
    return Optional.ofNullable(tables.words.get(key));
  }

  /** Returns the listed verb that a word is a form of. */
  public Optional<String> verb(String word) {
    return Optional.ofNullable(tables.forms.get(word))
        .or(
            () ->
                Words.stems(word).stream()
                    .filter(
                        stem -> tables.verbs.containsKey(stem) || tables.things.containsKey(stem))
                    .findFirst());
  }

  /** Returns what someone's verb means beside these words. */
  public Optional<Meaning> deed(String verb, Set<String> beside) {
    return deed(verb, beside, any -> true);
  }

  /** Returns the fullest of a verb's meanings that are possible. */
  public Optional<Meaning> deed(String verb, Set<String> beside, Predicate<Meaning> possible) {
    return fullest(tables.verbs, verb, beside, possible);
  }

  /** Returns what a word means if it is a form of a verb that stands alone. */
  public Optional<Meaning> deed(String word) {
    return verb(word).flatMap(verb -> deed(verb, Set.of()));
  }

  /** Returns what a thing's verb means beside these words. */
  public Optional<Meaning> event(String verb, Set<String> beside) {
    return fullest(tables.things, verb, beside, any -> true);
  }

  /** Tells whether a verb can be a noise that something makes. */
  public boolean isNoise(String verb) {
    return tables.things.getOrDefault(verb, List.of()).stream()
        .anyMatch(each -> each.is(Sense.NOISE) && each.needs().isEmpty());
  }

  private Optional<Meaning> fullest(
      Map<String, List<Meaning>> table,
      String verb,
      Set<String> beside,
      Predicate<Meaning> possible) {
    return table.getOrDefault(verb, List.of()).stream()
        .filter(
            meaning ->
                beside.containsAll(meaning.needs())
                    && !meaning.is(Sense.LIGHT)
                    && possible.test(meaning))
        .max(
            Comparator.comparingInt(
                meaning ->
                    meaning.needs().stream()
                        .mapToInt(word -> 4 * weight(word) + (word.endsWith("s") ? 1 : 0))
                        .sum()));
  }

  /**
   * A noun says more than a particle, and that more than having any object. A plural breaks a tie.
   */
  private int weight(String word) {
    return OBJECTS.contains(word)
        ? (word.equals("something") ? 2 : 3)
        : has(WordList.SLIGHT, word) ? 3 : 4;
  }

  /** Tells whether a verb leaves its meaning to its object, as in "lets out a sigh". */
  public boolean isLight(String verb, Set<String> beside) {
    return tables.verbs.getOrDefault(verb, List.of()).stream()
        .anyMatch(each -> each.is(Sense.LIGHT) && beside.containsAll(each.needs()));
  }

  /** Returns the listed verb that WordNet finds an unlisted one to be a way of doing. */
  public Optional<String> nearestVerb(String word) {
    return nearest.computeIfAbsent(
        word,
        each ->
            WordNet.VERBS
                .nearest(each, tables.verbs.keySet())
                .filter(near -> near.distance() <= FARTHEST)
                .map(WordNet.Near::word));
  }

  /** Returns the verbs, for a message. */
  public Set<String> verbs() {
    return tables.verbs.keySet();
  }

  /** Finds a listed manner; an adverb finds its adjective. */
  public Optional<Meaning> manner(String key) {
    return adjectives(key).map(tables.manners::get).filter(Objects::nonNull).findFirst();
  }

  /** Finds the mood that WordNet finds an unlisted adjective or adverb to be like. */
  public Optional<Meaning> nearestMood(String word) {
    return related.computeIfAbsent(
        word,
        each ->
            adjectives(each)
                .flatMap(
                    adjective ->
                        WordNet.ADJECTIVES.nearest(adjective, tables.manners.keySet()).stream())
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
    return Optional.ofNullable(tables.cues.get(key));
  }
}

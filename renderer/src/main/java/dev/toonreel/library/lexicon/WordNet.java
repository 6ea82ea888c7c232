package dev.toonreel.library.lexicon;

import dev.toonreel.source.Names;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Synset;

/**
 * What English words mean, by their part of speech. The first question opens the dictionary, which
 * takes a moment and 30 MB, so look in your own lists first. Words may be inflected, in any case,
 * and of several parts; answers are in {@link Names#normal} form. Thread-safe.
 */
public enum WordNet {
  NOUNS,
  /** Nouns, in only those senses that can be drawn: a {@code mug} is never a fool. */
  OBJECTS,
  VERBS,
  ADJECTIVES;

  /** The senses of a word beyond these are too rare to be meant. */
  private static final int MOST_SENSES = 5;

  private static final Set<String> TANGIBLE =
      Set.of("artifact", "food", "plant", "animal", "object", "substance", "Tops");

  /**
   * A known word that another is near to.
   *
   * @param word as the caller's list spells it
   * @param distance 0 for the same word or a synonym in the usual senses of both; 1 more for each
   *     step to a wider kind and for each rarer sense, and 2 for a step back to a narrower kind. Up
   *     to 2 is close; past 4 is far-fetched
   */
  public record Near(String word, int distance) {}

  /** Returns the dictionary forms of a word, such as {@code mouse} for {@code mice}; else none. */
  public List<String> bases(String word) {
    return Senses.bases(part(), word);
  }

  /** Returns the words that share a sense with this one, those of its usual sense first. */
  public List<String> synonyms(String word) {
    return senses(word).stream().flatMap(Senses::words).distinct().toList();
  }

  /**
   * Returns what a word's usual sense is a kind of, the narrowest first. For a verb that is what it
   * is a way of doing, and for an adjective what it is like.
   */
  public List<String> kinds(String word) {
    return senses(word).stream()
        .limit(1)
        .flatMap(sense -> Senses.above(sense).keySet().stream().skip(1))
        .flatMap(Senses::words)
        .distinct()
        .toList();
  }

  /** Tells whether a word's usual sense is, or is a kind of, any sense of another. */
  public boolean isA(String word, String kind) {
    return senses(word).stream()
        .limit(1)
        .anyMatch(sense -> senses(kind).stream().anyMatch(Senses.above(sense)::containsKey));
  }

  /** Tells whether a word has senses, and each is a kind of another word's usual one. */
  public boolean isOnly(String word, String kind) {
    List<Synset> senses = senses(word);
    return !senses.isEmpty()
        && senses.stream()
            .allMatch(
                sense -> senses(kind).stream().limit(1).anyMatch(Senses.above(sense)::containsKey));
  }

  /** Returns the known word that is nearest in meaning, if any is related at all. */
  public Optional<Near> nearest(String word, Collection<String> known) {
    Map<String, String> spellings = new HashMap<>();
    known.forEach(each -> spellings.putIfAbsent(Names.normal(each), each));
    Stream<Near> same =
        Stream.concat(Stream.of(Names.normal(word)), bases(word).stream())
            .filter(spellings::containsKey)
            .map(base -> new Near(base, 0));
    Stream<Near> related =
        Senses.around(senses(word)).entrySet().stream()
            .flatMap(each -> named(each.getKey(), each.getValue(), spellings.keySet()));
    return Stream.concat(same, related)
        .min(Comparator.comparingInt(Near::distance))
        .map(near -> new Near(spellings.getOrDefault(near.word(), word), near.distance()));
  }

  /** Returns the known words that have this sense, further off the rarer it is for them. */
  private Stream<Near> named(Synset sense, int distance, Set<String> known) {
    return Senses.words(sense)
        .filter(known::contains)
        .filter(word -> senses(word).contains(sense))
        .map(word -> new Near(word, distance + senses(word).indexOf(sense)));
  }

  private List<Synset> senses(String word) {
    return bases(word).stream()
        .flatMap(
            base ->
                Senses.of(part(), base).stream()
                    .sorted(Comparator.comparing(sense -> Senses.isName(sense, base))))
        .filter(sense -> this != OBJECTS || TANGIBLE.contains(Senses.field(sense)))
        .distinct()
        .limit(MOST_SENSES)
        .toList();
  }

  private POS part() {
    return switch (this) {
      case NOUNS, OBJECTS -> POS.NOUN;
      case VERBS -> POS.VERB;
      case ADJECTIVES -> POS.ADJECTIVE;
    };
  }

  /**
   * Returns the field that a word's usual sense is filed under, such as {@code motion}; else
   * nothing.
   */
  public String field(String word) {
    return senses(word).stream().findFirst().map(Senses::field).orElse("");
  }

  /** Returns the fields that any of a word's senses are filed under. */
  public Set<String> fields(String word) {
    return senses(word).stream().map(Senses::field).collect(Collectors.toSet());
  }

  /** Tells whether a word's usual sense is a kind of another's usual one: an inkwell is no well. */
  public boolean isPlainly(String word, String kind) {
    return senses(word).stream()
        .limit(1)
        .anyMatch(
            sense -> senses(kind).stream().limit(1).anyMatch(Senses.above(sense)::containsKey));
  }
}

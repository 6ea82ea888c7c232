package dev.toonreel.story.grammar;

import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One verb with who does it, to what and how; or a fragment that has no verb. It is filled as it is
 * parsed.
 */
public final class Clause {
  /** What its verb says of the deed. */
  public enum Mode {
    /** It is under way: "is sitting". */
    STATE,
    /** It goes with another: "enters, waving". */
    PARTICIPLE,
    /** It is why another is done: "bends to pick it up". */
    PURPOSE,
    PASSIVE,
    STOPPED,
    /** It is denied, wished or supposed. */
    UNREAL,
    /** It is only tried or pretended. */
    ATTEMPTED,
    /** Its subject follows it: "Enter Mara". */
    INVERTED,
    /** Its subject is the last that the clause before it names: "..., who waves". */
    RELATIVE
  }

  final List<Nominal> subjects = new ArrayList<>();
  final List<Nominal> parts = new ArrayList<>();
  final List<Lexeme> manners = new ArrayList<>();
  final Set<Mode> modes = EnumSet.noneOf(Mode.class);
  final List<Lexeme> words = new ArrayList<>();
  Lexeme.Part joint;
  String verb = "";
  String typed = "";

  private final PhraseBook book;

  Clause(Lexeme.Part joint, PhraseBook book) {
    this.joint = joint;
    this.book = book;
  }

  /** Returns what joins it to the clause before; {@code THEN} for the first. */
  public Lexeme.Part joint() {
    return joint;
  }

  public List<Nominal> subjects() {
    return subjects;
  }

  /** Returns the verb as the phrase book lists it, else as typed; empty in a fragment. */
  public String verb() {
    return verb;
  }

  public boolean hasVerb(WordList list) {
    return book.has(list, verb);
  }

  /** Tells whether it has no verb, or only "is". */
  public boolean onlyStates() {
    return verb.isEmpty() || verb.equals("be");
  }

  public boolean mentions(WordList list) {
    return words.stream().anyMatch(word -> word.isIn(list));
  }

  /** Returns each of its words, and what each may be without its ending. */
  public Set<String> stems() {
    return words.stream()
        .flatMap(word -> Words.stems(word.key()).stream())
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Returns the verb as typed. */
  public String typed() {
    return typed;
  }

  /** Returns its objects, particles and linked phrases, in order. */
  public List<Nominal> parts() {
    return parts;
  }

  /** Returns its adverbs, amounts and quotations. */
  public List<Lexeme> manners() {
    return manners;
  }

  public List<Lexeme> words() {
    return words;
  }

  public boolean is(Mode mode) {
    return modes.contains(mode);
  }

  public Span span() {
    return words.get(0).span().through(words.get(words.size() - 1).span());
  }

  public Stream<Nominal> objects() {
    return parts.stream().filter(Nominal::isObject);
  }

  /** Returns the phrases that have one of these links. */
  public Stream<Nominal> linked(WordList links) {
    return parts.stream().filter(part -> !part.isEmpty() && part.hasLink(links));
  }

  public Stream<Nominal> linked(String... links) {
    return parts.stream().filter(part -> !part.isEmpty() && part.hasLink(links));
  }

  /** Tells whether one of these links stands with no noun. */
  public boolean hasParticle(WordList links) {
    return parts.stream().anyMatch(part -> part.isEmpty() && part.hasLink(links));
  }

  public boolean hasParticle(String... links) {
    return parts.stream().anyMatch(part -> part.isEmpty() && part.hasLink(links));
  }

  public OptionalDouble amount(Lexeme.Part unit) {
    return manners.stream()
        .filter(word -> word.is(unit))
        .mapToDouble(word -> Double.parseDouble(word.key()))
        .findFirst();
  }

  /** Takes in what a later stretch of the sentence adds to it. */
  void absorb(Clause other) {
    parts.addAll(other.parts);
    manners.addAll(other.manners);
    words.addAll(other.words);
    words.sort(Comparator.comparingInt(word -> word.span().start()));
  }

  /** Returns a passive clause as its agent does it: what was its subject is its first object. */
  public Clause active() {
    Clause active = new Clause(joint, book);
    active.verb = verb;
    active.typed = typed;
    active.parts.addAll(subjects);
    active.absorb(this);
    active.parts.removeIf(part -> part.hasLink("by"));
    return active;
  }
}

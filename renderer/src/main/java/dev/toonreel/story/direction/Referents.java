package dev.toonreel.story.direction;

import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Company.Pronoun;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who "she", "they" and "the barista" are, going by who has been mentioned and who is on stage. */
final class Referents {

  private static final int REMEMBERED = 12;

  private final PhraseBook book;
  private final Company company;
  private final Antecedents antecedents;
  private final Map<Persona, Guise> cast;

  private final Map<String, List<Persona>> described = new HashMap<>();

  /** The latest first. */
  private final Deque<Persona> recent = new ArrayDeque<>();

  private final Set<Persona> onStage = new LinkedHashSet<>();
  private final Set<Persona> gone = new HashSet<>();

  private List<Persona> group = List.of();

  /**
   * Some people.
   *
   * @param everyone whether only those of them who are present are meant
   */
  record People(List<Persona> who, boolean everyone) {
    static People of(Persona who) {
      return new People(List.of(who), false);
    }
  }

  Referents(Company company, Map<Persona, Guise> cast, PhraseBook book) {
    this.book = book;
    this.company = company;
    this.cast = cast;
    this.antecedents = new Antecedents(company, cast);
    cast.forEach(
        (who, guise) -> {
          Stream<String> nouns =
              company.description(who).stream().flatMap(words -> nouns(words.text()));
          Stream.concat(
                  Stream.concat(
                      nouns,
                      Stream.of(
                          body(who),
                          body(who).equals("boy") || body(who).equals("girl") ? "child" : "")),
                  guise.role().stream().flatMap(Referents::nouns))
              .distinct()
              .forEach(noun -> described.computeIfAbsent(noun, each -> new ArrayList<>()).add(who));
        });
  }

  /** Returns the word that a description is about: "owner", in "a tired owner in an apron". */
  static Stream<String> nouns(String description) {
    return Stream.of(Words.key(description).split(" ?[,;(] ?", 3))
        .limit(2)
        .map(
            part ->
                part.replaceFirst(" (?:in|with|who|of|from|wearing|on|at|and) .*", "")
                    .replaceFirst(".* ", ""));
  }

  private String body(Persona who) {
    return Objects.requireNonNull(cast.get(who)).repertoire().body().id();
  }

  void newScene() {
    onStage.clear();
    gone.clear();
    group = List.of();
  }

  boolean isOn(Persona who) {
    return onStage.contains(who);
  }

  boolean isAnyoneOn() {
    return onStage.stream().anyMatch(who -> !Objects.requireNonNull(cast.get(who)).narrates());
  }

  boolean isHuman(Persona who) {
    return antecedents.isHuman(who);
  }

  boolean hasLeft(Persona who) {
    return gone.contains(who);
  }

  void mention(Persona who) {
    if (!Objects.requireNonNull(cast.get(who)).narrates()) {
      recent.remove(who);
      recent.addFirst(who);
      if (recent.size() > REMEMBERED) {
        recent.removeLast();
      }
    }
  }

  /**
   * Notes that some people are seen to do something, and are on stage after it unless they leave.
   */
  void act(People people, boolean leave) {
    List<Persona> who =
        people.everyone() ? people.who().stream().filter(onStage::contains).toList() : people.who();
    if (!people.everyone()) {
      // The first named is the likeliest to be meant next.
      IntStream.range(0, who.size()).forEach(i -> mention(who.get(who.size() - 1 - i)));
      group = who.size() > 1 ? who : List.of();
    }
    who.forEach(leave ? onStage::remove : onStage::add);
    who.forEach(leave ? gone::add : gone::remove);
  }

  void setTopic(@Nullable Persona who) {
    antecedents.topic = who;
  }

  Optional<Persona> latest() {
    return Optional.ofNullable(recent.peekFirst());
  }

  People everyone() {
    return new People(company.all(), true);
  }

  People both() {
    return !group.isEmpty()
        ? new People(group, false)
        : onStage.size() >= 2
            ? new People(recent.stream().filter(onStage::contains).limit(2).toList(), false)
            : everyone();
  }

  /** Returns the people that some words mean, who are none of those that act on them. */
  Optional<People> find(Nominal words, List<Persona> actors) {
    if (words.isEmpty()) {
      return Optional.empty();
    }
    Lexeme head = words.head();
    return switch (head.part()) {
      case NAME -> Optional.ofNullable(head.who()).map(People::of);
      case HE -> pronoun(Pronoun.HE, actors).map(People::of);
      case SHE, HER -> pronoun(Pronoun.SHE, actors).map(People::of);
      case EVERYONE -> Optional.of(everyone());
      case THEY -> Optional.of(group.isEmpty() ? everyone() : new People(group, false));
      case BOTH -> Optional.of(both());
      case OTHERS ->
          Optional.of(
              new People(
                  company.all().stream().filter(who -> !who.equals(recent.peekFirst())).toList(),
                  true));
      case OPEN ->
          described(head.key(), actors)
              .max(Comparator.comparing(who -> isToldApart(who, words)))
              .filter(who -> !head.isPlural() || described.containsKey(head.key()))
              .map(People::of)
              .or(() -> several(head, actors));
      default -> Optional.empty();
    };
  }

  /** Returns whose something is said to be. */
  Optional<Persona> owner(Nominal words, List<Persona> actors) {
    Lexeme first = words.words().get(0);
    return first.is(Lexeme.Part.OWNER)
        ? Optional.ofNullable(first.who())
        : first.key().equals("my")
            ? company.find("me")
            : first.key().equals("his") || first.is(Lexeme.Part.HER)
                ? pronoun(first.key().equals("his") ? Pronoun.HE : Pronoun.SHE, actors)
                : Optional.empty();
  }

  /** Tells whether "his" or "her" can be someone's own. */
  boolean mayOwn(Persona who, Nominal words) {
    return antecedents.mayBe(who, words.opensWith(Lexeme.Part.HER) ? Pronoun.SHE : Pronoun.HE);
  }

  /** Returns whom one is dealing with: the last other on stage to speak or act. */
  Optional<Persona> partner(List<Persona> actors) {
    return recent.stream()
        .filter(who -> actors.size() == 1 && !actors.contains(who) && onStage.contains(who))
        .findFirst();
  }

  /** Returns the animal or thing of the cast that "it" may be. */
  Optional<Persona> creature(List<Persona> actors) {
    return recent.stream()
        .filter(who -> !actors.contains(who))
        .findFirst()
        .filter(who -> !isHuman(who));
  }

  private Stream<Persona> described(String noun, List<Persona> actors) {
    List<Persona> all =
        described.getOrDefault(noun, described.getOrDefault(book.usual(noun), List.of()));
    return Stream.concat(recent.stream().filter(all::contains), all.stream())
        .distinct()
        .filter(who -> !actors.contains(who));
  }

  /** Of two clouds, "the tiny cloud" is Little Cloud. */
  private boolean isToldApart(Persona who, Nominal words) {
    String told =
        who.name()
            + " "
            + company.description(who).stream().map(Span::text).collect(Collectors.joining(" "));
    Set<String> own =
        Stream.of(Words.key(told).split("\\W+", -1)).map(book::usual).collect(Collectors.toSet());
    return words.words().stream()
        .anyMatch(
            word ->
                word.is(Lexeme.Part.OPEN)
                    && !word.equals(words.head())
                    && own.contains(book.usual(word.key())));
  }

  /** "The kids" are all those of the cast who are one, if there are several. */
  private Optional<People> several(Lexeme noun, List<Persona> actors) {
    return Words.stems(noun.key()).stream()
        .map(stem -> described(stem, actors).toList())
        .filter(all -> noun.isPlural() && all.size() > 1)
        .findFirst()
        .map(all -> new People(all, false));
  }

  private Optional<Persona> pronoun(Pronoun wanted, List<Persona> actors) {
    List<Persona> mentioned =
        Stream.concat(
                recent.stream().filter(who -> onStage.contains(who) || gone.contains(who)),
                recent.stream())
            .distinct()
            .filter(who -> !actors.contains(who))
            .toList();
    // What is done to "him" is done to one who is there, if any can be meant.
    List<Persona> there =
        mentioned.stream()
            .filter(
                who -> !actors.isEmpty() && onStage.contains(who) && antecedents.mayBe(who, wanted))
            .toList();
    return antecedents.choose(wanted, there.isEmpty() ? mentioned : there, actors);
  }
}

package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps track of who is in a told story, and of who "she" and "the fox" are at each point. */
final class StoryCast {
  private static final Pattern ARTICLE = Pattern.compile("(?:The|An?) ");

  private final Personas speakers;

  /** The subjects of the sentences so far, the latest first. */
  private final Deque<Span> subjects = new ArrayDeque<>();

  /** Whether someone has acted since the last words were said. */
  private boolean told;

  private @Nullable Span lastSubject;

  StoryCast(Personas speakers) {
    this.speakers = speakers;
  }

  /**
   * Casts those that a story calls by name, and that do something in it.
   *
   * @param counts how often each word stands in it, as typed
   */
  void introduce(Stream<Span> sentences, Map<String, Long> counts) {
    sentences
        .flatMap(sentence -> StoryGrammar.subject(sentence).stream())
        .filter(
            name ->
                Tells.isTitled(name) && !name.is(StoryGrammar.NO_NAME) && !name.opensWith(ARTICLE))
        .filter(
            name -> {
              String word = StoryGrammar.last(name).shape();
              return counts.getOrDefault(word, 0L) > 1
                  && !counts.containsKey(word.toLowerCase(Locale.ROOT));
            })
        .forEach(this::cast);
  }

  /** Notes who some told sentences are about, and tells whether anyone is. */
  boolean follow(Span words) {
    List<Span> found =
        words.sentences().stream()
            .flatMap(sentence -> StoryGrammar.subject(sentence).stream())
            .toList();
    lastSubject = found.isEmpty() ? lastSubject : found.get(found.size() - 1);
    found.stream().filter(name -> !name.is(StoryGrammar.NO_NAME)).forEach(subjects::push);
    told |= !found.isEmpty();
    return !found.isEmpty();
  }

  /** Words with no tag are those of whoever has just acted, else of the one whose turn it is. */
  Persona untagged(Span quote, boolean acted) {
    Optional<Persona> meant =
        Optional.ofNullable(lastSubject).filter(subject -> told).flatMap(this::onlyOneCalled);
    told = false;
    if (meant.isPresent()) {
      return meant.get();
    }
    return acted && !subjects.isEmpty()
        ? named(subjects.element(), true)
        : speakers
            .latest(1)
            .or(() -> other(speakers.latest(0).orElse(null)))
            .orElseGet(() -> speakers.narrator(quote.at()));
  }

  /** Finds who "she" must be, where a name or the story makes only one a she. */
  private Optional<Persona> onlyOneCalled(Span subject) {
    List<Persona> called =
        speakers.company.all().stream()
            .filter(
                who ->
                    Pronouns.known(speakers.company, who)
                        .filter(pronoun -> pronoun.name().equalsIgnoreCase(subject.shape()))
                        .isPresent())
            .toList();
    return called.size() == 1 ? Optional.of(called.get(0)) : Optional.empty();
  }

  private Optional<Persona> other(@Nullable Persona than) {
    return speakers.company.all().stream()
        .filter(who -> !who.equals(than) && !speakers.company.narrates(who))
        .findFirst();
  }

  /**
   * "She" is who has just acted, else who did not speak last, unless the story calls that one "he".
   */
  Persona named(Span name, boolean acted) {
    String word = name.shape().toLowerCase(Locale.ROOT);
    boolean justTold = told;
    told = false;
    if (!name.is(StoryGrammar.NO_NAME)) {
      return cast(name);
    } else if (word.equals("i")) {
      return speakers.narrator(name.at());
    }
    Company company = speakers.company;
    Company.Pronoun pronoun =
        word.matches("she|elle|sie") ? Company.Pronoun.SHE : Company.Pronoun.HE;
    boolean unclaimed =
        company.all().stream()
            .noneMatch(each -> company.pronoun(each).equals(Optional.of(pronoun)));
    Optional<Persona> newcomer = acted || (justTold && unclaimed) ? newcomer() : Optional.empty();
    List<Persona> lately =
        subjects.stream()
            .limit(8)
            .flatMap(subject -> company.find(Namesakes.key(StoryGrammar.core(subject))).stream())
            .toList();
    Stream<Persona> turns =
        Stream.of(speakers.latest(1), other(speakers.latest(0).orElse(null)), speakers.latest(0))
            .flatMap(Optional::stream);
    Persona who =
        (acted || newcomer.isPresent() || speakers.latest(0).isEmpty()
                ? Stream.concat(lately.stream(), turns)
                : Stream.concat(turns, lately.stream()))
            .filter(
                each -> !company.narrates(each) && company.pronoun(each).orElse(pronoun) == pronoun)
            .findFirst()
            .orElseGet(
                () -> subjects.isEmpty() ? speakers.narrator(name.at()) : cast(subjects.element()));
    if (word.matches("s?he")) {
      company.call(who, pronoun);
    }
    return who;
  }

  /** Casts the person or animal that the last sentence was about, if it has yet to speak. */
  private Optional<Persona> newcomer() {
    return Optional.ofNullable(subjects.peek())
        .filter(
            subject ->
                !speakers.isName(Namesakes.key(StoryGrammar.core(subject)))
                    && !subject.endsWithAny("s")
                    && Epithets.isSomeone(subject))
        .map(this::cast);
  }

  private Persona cast(Span phrase) {
    Span name = StoryGrammar.core(phrase);
    boolean isNew = !speakers.isName(Namesakes.key(name));
    String key = Namesakes.key(name);
    Persona who =
        speakers.company.all().stream()
            .filter(
                each ->
                    isNew
                        && (Namesakes.isShortFor(key, Words.key(each.name()))
                            || Namesakes.isShortFor(Words.key(each.name()), key)))
            .findFirst()
            .orElseGet(() -> speakers.named(key, name));
    speakers.company.alias(key, who);
    if (isNew && name.start() > phrase.start()) {
      speakers.company.describe(who, phrase);
    }
    return who;
  }
}

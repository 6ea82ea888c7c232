package dev.toonreel.story.direction;

import dev.toonreel.library.SoundFinder;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what is heard from what is only there, and finds its sound or its music. */
final class Noises {
  private final PhraseBook book;
  private final Nouns nouns;
  private final SoundFinder sounds;
  private final Map<String, Optional<SoundFinder.Match>> heard = new HashMap<>();

  Noises(Knowledge known) {
    this.book = known.book();
    this.nouns = known.nouns();
    this.sounds = new SoundFinder(known.library());
  }

  /** A piano that swells is music, but not one that stands in a corner. */
  boolean music(Gloss gloss, @Nullable Nominal subject) {
    Clause clause = gloss.clause;
    boolean played =
        subject != null
            && subject.mentions(WordList.INSTRUMENTS)
            && (clause.verb().isEmpty()
                ? clause.parts().isEmpty() || clause.mentions(WordList.FAR)
                : !subject.opensWith(Part.ARTICLE, Part.INDEFINITE)
                    || book.event(clause.verb(), Set.of())
                        .filter(event -> !event.is(Sense.NOISE) && !event.value().equals("grow"))
                        .isEmpty());
    boolean music =
        played
            || (clause.mentions(WordList.MUSIC)
                && !(subject != null
                    && clause.hasVerb(WordList.MUSIC)
                    && !subject.mentions(WordList.MUSIC)
                    && book.isNoise(clause.verb())))
            || (subject != null && subject.mentions(WordList.MUSIC));
    if (!music) {
      return false;
    }
    sounds
        .music(
            subject != null && book.isNoise(clause.verb()) && clause.parts().isEmpty()
                ? subject.text()
                : clause.span().text())
        .ifPresent(
            match -> {
              gloss.near(!match.exact());
              gloss.cue(Header.MUSIC, "music", match.name());
            });
    return true;
  }

  boolean sound(Gloss gloss, @Nullable Nominal subject) {
    Clause clause = gloss.clause;
    if (!isHeard(clause, subject)) {
      return false;
    }
    // What a noise is near says nothing of it.
    Stream<String> rest =
        clause.parts().stream()
            .filter(part -> part.isObject() || part.isEmpty() || part.hasLink("at"))
            .map(part -> part.link() + " " + part.text());
    Optional<SoundFinder.Match> match =
        Optional.ofNullable(subject)
            .flatMap(Nominal::whole)
            .filter(whole -> clause.verb().isEmpty())
            .flatMap(whole -> find(whole.text()))
            .filter(SoundFinder.Match::exact)
            .or(
                () ->
                    find(
                        Stream.concat(
                                Stream.of(subject == null ? "" : subject.text(), clause.typed()),
                                rest)
                            .collect(Collectors.joining(" "))
                            .strip()));
    match.ifPresent(
        found -> {
          Optional.ofNullable(subject)
              .flatMap(nouns::site)
              .filter(Feature::portable)
              .ifPresent(nouns::remember);
          gloss.near(!found.exact());
          gloss.add(Act.SOUND, found.name());
        });
    return match.isPresent();
  }

  /** A phone that rings is heard, but not a phone that lies on a table. */
  private boolean isHeard(Clause clause, @Nullable Nominal subject) {
    boolean seen =
        subject != null
            && subject.opensWith(Part.INDEFINITE, Part.ARTICLE)
            && nouns.hasOwnPicture(subject);
    boolean noise =
        subject != null && (subject.is(WordList.NOISES) || book.isNoise(subject.head().verb()));
    if (clause.onlyStates()) {
      return subject != null
          && (!seen || noise || clause.mentions(WordList.FAR))
          && isNamed(subject);
    }
    return isEchoic(clause)
        || (noise && !nouns.hasOwnPicture(Objects.requireNonNull(subject)))
        || book.event(clause.verb(), clause.stems())
            .map(meaning -> meaning.is(Sense.NOISE))
            .orElseGet(
                () ->
                    (book.deed(clause.verb(), Set.of()).isEmpty() && isExact(clause.typed()))
                        || (clause.mentions(WordList.FAR) && subject != null && isNamed(subject)));
  }

  /** Tells whether a noun itself names a sound, rather than only a word that describes it. */
  private boolean isNamed(Nominal noun) {
    String head = noun.head().key();
    return isExact(head)
        || (noun.is(WordList.NOISES) && isExact(noun.text()))
        || (noun.text().contains(" of ") && isExact(noun.text().replaceFirst(".* of ", "")))
        || noun.names()
            .skip(noun.names().count() > 2 ? 1 : 0)
            .anyMatch(
                name -> isExact(name) && !find(name).equals(find(name.replaceFirst(" .*", ""))));
  }

  /** Adds the sound that something happens "with". */
  void alongside(Gloss gloss) {
    gloss
        .clause
        .linked("with")
        .filter(
            part ->
                part.is(Part.OPEN)
                    && !(part.text().contains(" ") && Things.named(part.text()).isPresent()))
        .filter(
            part ->
                (part.opensWith(Part.INDEFINITE) && book.isNoise(part.head().verb()))
                    || (nouns.picture(part).isEmpty()
                        && !gloss.has(Act.ENTER)
                        && (part.opensWith(Part.INDEFINITE) || part.head().isPlural())))
        .flatMap(part -> find(part.text()).stream())
        .filter(match -> match.exact() && !gloss.has(Act.SOUND))
        .findFirst()
        .ifPresent(match -> gloss.add(Act.SOUND, match.name()));
  }

  /** Tells whether a clause is one bare word that names a sound: "Plop." */
  boolean isEchoic(Clause clause) {
    return clause.words().size() == 1
        && clause.typed().equals(clause.verb())
        && isExact(clause.typed());
  }

  boolean isNoise(Nominal noun) {
    return (noun.is(WordList.NOISES) || book.isNoise(noun.head().verb()))
        && !nouns.hasOwnPicture(noun);
  }

  private boolean isExact(String words) {
    return find(words).filter(SoundFinder.Match::exact).isPresent();
  }

  private Optional<SoundFinder.Match> find(String words) {
    return heard
        .computeIfAbsent(words, sounds::sound)
        .filter(match -> !book.has(WordList.AMBIENCES, match.name()));
  }

  /**
   * By itself, "Knock at the door" or "Ringing" is heard rather than done by whoever spoke last.
   */
  boolean isOnlyHeard(Clause clause) {
    return (book.isNoise(clause.verb()) || isEchoic(clause))
        && (clause.typed().equals(clause.verb())
            || clause.linked("from").anyMatch(part -> part.is(WordList.NOBODY))
            || (!clause.hasVerb(WordList.VOICED) && clause.is(Mode.PARTICIPLE)));
  }
}

package dev.toonreel.story.direction;

import dev.toonreel.library.SoundFinder;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what is heard from what is only there, and finds its sound. */
final class Noises {
  private static final Pattern HEARD =
      Pattern.compile(
          "(?i)\\b(?:sounds?|noise|heard?|distant|distance|nearby|outside|off ?screen|background)\\b");

  private final PhraseBook book;
  private final Nouns nouns;
  private final SoundFinder sounds;
  private final Map<String, Optional<SoundFinder.Match>> heard = new HashMap<>();

  Noises(PhraseBook book, Nouns nouns, SoundFinder sounds) {
    this.book = book;
    this.nouns = nouns;
    this.sounds = sounds;
  }

  /** A phone that rings is heard, but not a phone that lies on a table. */
  boolean sound(Gloss gloss, @Nullable Nominal subject) {
    Clause clause = gloss.clause;
    boolean seen =
        subject != null
            && subject.opensWith(Part.INDEFINITE, Part.ARTICLE)
            && nouns.picture(subject).filter(Nouns.Picture::exact).isPresent();
    boolean noise =
        clause.verb().matches("|be")
            ? !seen
                || clause.span().has(HEARD)
                || (subject != null
                    && book.verb(subject.head().key()).filter(book::isNoise).isPresent())
            : book.event(clause.verb(), beside(clause))
                .map(meaning -> meaning.is(Sense.NOISE))
                .orElseGet(
                    () ->
                        book.deed(clause.verb(), Set.of()).isEmpty()
                            && find(clause.typed()).filter(SoundFinder.Match::exact).isPresent());
    if (!noise) {
      return false;
    }
    // What a noise is near says nothing of it.
    String words =
        (subject == null ? "" : subject.text())
            + " "
            + clause.typed()
            + " "
            + clause.parts().stream()
                .filter(part -> part.isObject() || part.isEmpty() || part.hasLink("at"))
                .map(part -> part.link() + " " + part.text())
                .collect(Collectors.joining(" "));
    boolean headed =
        !clause.verb().matches("|be")
            || (subject != null && subject.text().matches(".+ (?:sounds?|noises?|sfx)"))
            || (subject != null
                && Stream.of(
                        subject.head().key(),
                        subject.text().replaceFirst(".* (?=\\S+ \\S+$)", ""),
                        subject.text().replaceFirst(".* of ", ""))
                    .anyMatch(
                        name ->
                            find(name).filter(SoundFinder.Match::exact).isPresent()
                                && (name.equals(subject.head().key())
                                    || !find(name).equals(find(name.replaceFirst(" .*", "")))
                                    || subject.text().contains(" of "))));
    Optional<SoundFinder.Match> match = headed ? find(words.strip()) : Optional.empty();
    match.ifPresent(
        found -> {
          Optional.ofNullable(subject)
              .flatMap(nouns::site)
              .filter(Feature::portable)
              .ifPresent(nouns::remember);
          gloss.near(!found.exact());
          gloss.deeds.add(gloss.deed(Act.SOUND, found.name()));
        });
    return match.isPresent();
  }

  Optional<SoundFinder.Match> find(String words) {
    return heard
        .computeIfAbsent(words, sounds::sound)
        .filter(match -> !match.name().matches("room|office|cave|spaceship"));
  }

  static Set<String> beside(Clause clause) {
    return Stream.concat(
            clause.words().stream().flatMap(word -> Words.stems(word.key()).stream()),
            Stream.of(""))
        .collect(Collectors.toSet());
  }
}

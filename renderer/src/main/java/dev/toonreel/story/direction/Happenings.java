package dev.toonreel.story.direction;

import dev.toonreel.library.Library;
import dev.toonreel.library.SoundFinder;
import dev.toonreel.source.Numbers;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads what is not about people: the camera, pauses, words on the screen, sounds, and things that
 * come and go.
 */
final class Happenings {
  private static final int LONGEST_CUE = 4;

  /** A camera term may come after so many words: "a very slow zoom". */
  private static final int LATEST_CUE = 3;

  private static final Pattern MUSIC =
      Pattern.compile(
          "(?i)\\b(?:music|song|jingle|tune|theme|melody|soundtrack|ukulele|synth|violins?|strings|drums|trumpets|flute|harp|jazz|orchestra|sting|intro|outro)\\b|\\b(?:piano|guitar|harmonica|banjo|accordion|saxophone|cello)(?=$| plays| starts| music| chords)");
  private static final Pattern WRITTEN =
      Pattern.compile(
          "(?i)\\b(?:text|words?|letters|title|caption|sign|banner|card|graphic|message|headline|screen|poster|note|label|board|it)\\b");
  private static final Pattern SHOWN =
      Pattern.compile(
          "[\"“]([^\"“”]++)[\"”]|(?i:\\b(?:reads?|says|reading|saying|said)\\b[:,]?|:| [-–—]) ++([^\"“].*+)|^(\\p{Lu}[\\p{Lu}\\d !?'%-]{3,}[\\p{Lu}\\d!?%])(?= (?:appears|pops|flashes|fades|is written|slides))");

  private final PhraseBook book;
  private final Headings headings;
  private final Referents referents;
  private final Nouns nouns;
  private final SoundFinder sounds;
  final Noises noises;

  Happenings(
      PhraseBook book, Headings headings, Referents referents, Nouns nouns, Library library) {
    this.book = book;
    this.headings = headings;
    this.referents = referents;
    this.nouns = nouns;
    this.sounds = new SoundFinder(library);
    this.noises = new Noises(book, nouns, sounds);
  }

  /** Returns the words that a sentence puts on the screen: "A sign reads: CLOSED". */
  Optional<Span> written(Span sentence, boolean aboutSomeone) {
    Matcher shown = sentence.matcher(SHOWN);
    if (!shown.find()) {
      return Optional.empty();
    }
    Span text = sentence.group(shown, shown.start(1) >= 0 ? 1 : shown.start(2) >= 0 ? 2 : 3);
    Span lead = sentence.upTo(shown.start());
    boolean meant =
        shown.start(3) >= 0
            ? !aboutSomeone
            : lead.has(WRITTEN)
                && (!aboutSomeone
                    || shown.start(1) >= 0
                    || shown.group().matches("(?is)(?:read|say|:).*"));
    return Optional.of(text.endsWithAny(".") ? text.upTo(text.end() - 1) : text)
        .filter(words -> meant && !words.isEmpty());
  }

  /** Finds the term for the camera, a pause or the weather that a clause opens with. */
  Optional<Meaning> cue(Clause clause) {
    // What "pulls out" a thing, or has "eyes wide", is no camera.
    if (clause.subjects().stream().anyMatch(each -> each.is(Part.BODY))
        || clause
            .objects()
            .anyMatch(
                each ->
                    each.is(Part.IT)
                        || (each.words().size() > 1
                            && each.opensWith(
                                Part.INDEFINITE, Part.POSSESSIVE, Part.HER, Part.ARTICLE)
                            && !each.hasLink("over")))) {
      return Optional.empty();
    }
    List<String> words =
        List.of(
            clause.words().stream()
                .filter(word -> !word.is(Part.MANNER))
                .map(Lexeme::key)
                .collect(Collectors.joining(" "))
                .split(" ", -1));
    for (int length = LONGEST_CUE; length > 0; length--) {
      for (int first = 0; first <= LATEST_CUE && first + length <= words.size(); first++) {
        Optional<Meaning> cue = book.cue(String.join(" ", words.subList(first, first + length)));
        boolean whole =
            length > 1
                || first + 1 == words.size()
                || words.get(first + 1).matches("on|of|for|in|to|falls|follows|\\d.*");
        if (cue.isPresent()
            && whole
            && (first == 0
                || clause.subjects().stream()
                    .noneMatch(
                        each ->
                            nouns.picture(each).filter(Nouns.Picture::exact).isPresent()
                                && !each.text()
                                    .matches(
                                        ".*(?:camera|lights?|screen|sun|rain|snow|moon|stars|curtains?|pause|zoom|push|shot|beat|silence)"))
                || length > 2)) {
          return cue;
        }
      }
    }
    return Optional.empty();
  }

  /** Adds a cue's beats, and returns whom its shot is of. */
  Optional<Persona> film(Meaning cue, Gloss gloss, List<Beat> beats) {
    Clause clause = gloss.clause;
    gloss.near(cue.near());
    Optional<Persona> whom =
        clause.words().stream()
            .flatMap(word -> Stream.ofNullable(word.who()))
            .findFirst()
            .or(
                () ->
                    clause.parts().stream()
                        .filter(part -> !part.isEmpty())
                        .flatMap(
                            part ->
                                part.is(Part.BODY)
                                    ? referents.owner(part, List.of()).stream()
                                    : referents
                                        .find(part, List.of())
                                        .filter(people -> !people.everyone())
                                        .stream()
                                        .map(people -> people.who().get(0)))
                        .findFirst());
    for (Meaning.Effect step : cue.steps()) {
      switch (step.sense()) {
        case SHOT ->
            beats.add(
                new Beat.Framing(
                    step.value(),
                    whom.orElse(null),
                    whom.isPresent() ? null : shown(clause).orElse(null),
                    gloss.at));
        case FADE ->
            beats.add(
                new Beat.Cue(
                    Header.CAMERA, new Keys(gloss.at).text("fade", step.value()), gloss.at));
        case TRANSITION ->
            whom.ifPresentOrElse(
                who -> beats.add(new Beat.Framing("medium", who, null, gloss.at)),
                () -> headings.cutTo(step.value(), clause.span(), beats));
        case WEATHER, TIME ->
            beats.add(
                new Beat.Cue(
                    Header.CAMERA,
                    new Keys(gloss.at)
                        .text(step.sense() == Sense.TIME ? "time" : "weather", step.value()),
                    gloss.at));
        default ->
            gloss.deeds.add(
                gloss
                    .deed(Act.WAIT, "")
                    .timed(
                        OptionalDouble.of(
                            clause
                                .amount(Part.SECONDS)
                                .orElse(
                                    Numbers.isNumber(step.value())
                                        ? Double.parseDouble(step.value())
                                        : 1)),
                        1,
                        1));
      }
    }
    return whom;
  }

  private Optional<Feature> shown(Clause clause) {
    return Stream.concat(clause.parts().stream(), clause.subjects().stream())
        .filter(part -> part.hasLink("on|to|of") || part.text().contains(" of "))
        .flatMap(part -> nouns.site(part).stream())
        .findFirst();
  }

  /** Reads a clause about a thing, or a fragment. */
  void read(Gloss gloss, @Nullable Nominal subject, List<Beat> beats) {
    Clause clause = gloss.clause;
    if (clause.is(Mode.UNREAL)) {
      gloss.skip("tells of something that does not happen", "");
    } else if (clause.span().has(MUSIC)
        || (subject != null && clause.subjects().isEmpty() && subject.span().has(MUSIC))) {
      sounds
          .music(clause.span().text())
          .ifPresent(
              match -> {
                gloss.near(!match.exact());
                beats.add(
                    new Beat.Cue(
                        Header.MUSIC, new Keys(gloss.at).text("music", match.name()), gloss.at));
              });
    } else if (!noises.sound(gloss, subject) && !thing(gloss, subject)) {
      gloss.skip("cannot be shown", "");
    }
    clause
        .linked("with")
        .filter(
            part ->
                (part.opensWith(Part.INDEFINITE)
                        && book.verb(part.head().key()).filter(book::isNoise).isPresent())
                    || nouns.picture(part).isEmpty())
        .flatMap(part -> noises.find(part.text()))
        .filter(
            match -> match.exact() && gloss.deeds.stream().noneMatch(deed -> deed.is(Act.SOUND)))
        .ifPresent(match -> gloss.deeds.add(gloss.deed(Act.SOUND, match.name())));
  }

  private boolean thing(Gloss gloss, @Nullable Nominal subject) {
    Clause clause = gloss.clause;
    Sense sense =
        clause.verb().isEmpty()
            ? Sense.BE
            : book.event(clause.verb(), Noises.beside(clause))
                .map(Meaning::sense)
                .orElse(Sense.SKIP);
    if (subject == null || sense == Sense.SKIP || sense == Sense.NOISE || sense == Sense.READ) {
      return false;
    }
    // In "the pan bursts into flames", it is the flames that appear.
    Nominal shown =
        clause.linked("into").filter(part -> clause.verb().equals("burst")).orElse(subject);
    Optional<Feature> thing =
        nouns.site(shown).filter(site -> !site.image().isEmpty() && !nouns.isHere(shown));
    Feature where =
        clause
            .linked("on|onto|upon|in|into|beside|by|near|next to|across|over|under")
            .filter(part -> !part.equals(shown))
            .flatMap(nouns::site)
            .orElse(null);
    if (thing.isEmpty()
        || (sense == Sense.BE
            && !clause.is(Mode.INVERTED)
            && clause.objects().findAny().isPresent())) {
      return false;
    }
    nouns.remember(thing.get());
    gloss.deeds.add(
        Deed.of(
                sense == Sense.VANISH ? Act.VANISH : Act.APPEAR,
                thing.get().image(),
                null,
                gloss.at)
            .toward(null, where)
            .done(sense == Sense.BE ? Deed.How.ALREADY : Deed.How.USUAL));
    gloss.near(sense != Sense.BE && !clause.verb().matches("appear|pop|vanish|disappear"));
    return true;
  }
}

package dev.toonreel.story.direction;

import dev.toonreel.library.Library;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Referents.People;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Grammar;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Settles whom or what each clause of a sentence is about, and has it read accordingly. */
final class SentenceReader {
  /**
   * Where some words stand, which decides who is meant where nobody is named, and what gets a
   * warning.
   */
  enum Context {
    DIRECTION,
    BRACKET,
    TOLD
  }

  /** Whether the line being read is said off stage. */
  boolean off;

  private final Grammar grammar;
  private final PhraseBook book;
  private final Library library;
  private final Referents referents;
  private final Nouns nouns;
  private final Happenings happenings;
  private final Headings headings;
  private final Verdicts verdicts;

  /** Whom or what the sentence so far is about. */
  private @Nullable People people;

  private @Nullable Nominal thing;

  /** Who the last clause was done "by". */
  private @Nullable People lastAgent;

  SentenceReader(
      Grammar grammar,
      PhraseBook book,
      Library library,
      Referents referents,
      Nouns nouns,
      Happenings happenings,
      Headings headings,
      Verdicts verdicts) {
    this.grammar = grammar;
    this.book = book;
    this.library = library;
    this.referents = referents;
    this.nouns = nouns;
    this.happenings = happenings;
    this.headings = headings;
    this.verdicts = verdicts;
  }

  void read(Span whole, Context context, List<Persona> speakers, List<Beat> beats) {
    people = null;
    thing = null;
    lastAgent = null;
    List<Clause> clauses = grammar.read(whole);
    boolean aboutSomeone =
        !clauses.isEmpty() && (context == Context.BRACKET || subjects(clauses.get(0)).isPresent());
    Optional<Span> written =
        context == Context.TOLD ? Optional.empty() : happenings.written(whole, aboutSomeone);
    Succession sequence = new Succession(beats);
    for (Clause clause :
        written.isEmpty() ? clauses : grammar.read(whole.upTo(written.get().start()))) {
      Gloss gloss = clause(clause, context, speakers, sequence);
      if (gloss.fit != Fit.SKIPPED || written.isEmpty()) {
        verdicts.report(gloss, context);
      }
    }
    written.ifPresent(
        text -> {
          ScreenCues.add(Header.BANNER, text, beats, verdicts.diagnostics());
          verdicts.ledger().direction(text, Fit.STAGED);
        });
  }

  Optional<People> subjects(Clause clause) {
    List<People> found =
        clause.subjects().stream()
            .flatMap(
                subject ->
                    referents
                        .find(subject, List.of())
                        .or(
                            () ->
                                subject.is(Part.IT) && !nouns.hasLatest()
                                    ? referents
                                        .creature(List.of())
                                        .map(who -> new People(List.of(who), false))
                                    : Optional.empty())
                        .stream())
            .toList();
    return found.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new People(
                found.stream().flatMap(each -> each.who().stream()).distinct().toList(),
                found.stream().anyMatch(People::everyone)));
  }

  private Gloss clause(
      Clause clause, Context context, List<Persona> speakers, Succession sequence) {
    if (context == Context.DIRECTION
        && clause.verb().isEmpty()
        && people == null
        && subjects(clause).isEmpty()
        && happenings.cue(clause).isEmpty()
        && headings.describes(clause.span())) {
      return new Gloss(clause, List.of());
    }
    Optional<People> named =
        subjects(clause)
            .or(
                () ->
                    clause.is(Mode.RELATIVE)
                        ? Optional.ofNullable(lastAgent)
                            .or(
                                () ->
                                    sequence
                                        .lastAimedAt()
                                        .map(who -> new People(List.of(who), false)))
                        : Optional.empty());
    Nominal subject = clause.subjects().stream().findFirst().orElse(null);
    boolean continues = subject == null && people != null && !clause.verb().isEmpty();
    Optional<Meaning> cue =
        (named.isPresent() && !clause.verb().matches("be|")) || continues
            ? Optional.empty()
            : happenings.cue(clause);
    if (cue.isPresent()
        && (context != Context.TOLD || cue.get().is(Sense.WEATHER, Sense.TIME))
        && (named.isEmpty() || !cue.get().is(Sense.WAIT))) {
      Gloss gloss = new Gloss(clause, List.of());
      people =
          happenings
              .film(cue.get(), gloss, sequence.beats())
              .map(who -> new People(List.of(who), false))
              .orElse(null);
      Optional.ofNullable(people).ifPresent(shown -> referents.act(shown, false));
      sequence.add(gloss, null);
      return gloss;
    }
    Optional<Nominal> limb = Optional.ofNullable(subject).filter(each -> each.is(Part.BODY));
    Optional<People> meant =
        context == Context.BRACKET
            ? Optional.of(new People(speakers, false))
            : clause.typed().equals("exeunt")
                ? Optional.of(referents.everyone())
                : referents.latest().map(who -> new People(List.of(who), false));
    Optional<People> doers =
        named
            .or(() -> limb.flatMap(part -> owner(part).or(() -> meant)))
            .or(
                () ->
                    subject != null || thing != null
                        ? Optional.empty()
                        : Optional.ofNullable(people)
                            .or(() -> meant.filter(each -> context != Context.TOLD)));
    if (doers.isPresent()
        && named.isEmpty()
        && people == null
        && context == Context.DIRECTION
        && subject == null
        && isNoise(clause)) {
      Gloss gloss = new Gloss(clause, List.of());
      if (happenings.noises.sound(gloss, null)) {
        sequence.add(gloss, null);
        return gloss;
      }
    }
    return doers.isPresent()
        ? deeds(
            clause, doers.get(), limb.map(part -> part.head().key()).orElse(""), sequence, context)
        : event(
            clause,
            subject,
            context == Context.BRACKET ? meant : Optional.ofNullable(people),
            sequence,
            context);
  }

  /**
   * By itself, "Knock at the door" or "Ringing" is heard rather than done by whoever spoke last.
   */
  private boolean isNoise(Clause clause) {
    return book.isNoise(clause.verb())
        && (clause.typed().equals(clause.verb())
            || (!clause.verb().matches("laugh|gasp|cry|sing|whistle|clap|hum|roar|growl|snap|call")
                && clause.is(Mode.PARTICIPLE)));
  }

  private Optional<People> owner(Nominal limb) {
    return referents
        .owner(limb, List.of())
        .map(who -> new People(List.of(who), false))
        .or(
            () ->
                limb.words().get(0).key().equals("their")
                    ? Optional.of(referents.both())
                    : Optional.ofNullable(people));
  }

  private Gloss deeds(
      Clause clause, People subjects, String part, Succession sequence, Context context) {
    // In "Tom is handed a cup by Ann", it is Ann who acts.
    Optional<People> agent =
        clause.is(Mode.PASSIVE)
            ? clause.linked("by").flatMap(by -> referents.find(by, subjects.who()))
            : Optional.empty();
    People doers = without(agent.orElse(subjects), clause);
    lastAgent = agent.orElse(null);
    Gloss gloss = new Gloss(agent.isPresent() ? clause.active() : clause, doers.who());
    if (clause.is(Mode.PASSIVE) && agent.isEmpty() && book.manner(clause.typed()).isEmpty()) {
      book.nearestMood(clause.typed())
          .ifPresentOrElse(
              mood -> gloss.deeds.add(gloss.deed(Act.MOOD, mood.value())),
              () -> gloss.skip("does not say who does it", ""));
      gloss.near(true);
    } else {
      new Doings(gloss, book, library, referents, nouns).read(part);
    }
    if (clause.is(Mode.PURPOSE)
        && gloss.deeds.removeIf(deed -> deed.is(Act.ENTER, Act.EXIT, Act.WALK))) {
      gloss.skip("tells of something that has yet to happen", "leaves");
    }
    // A crow that is told to drink has no mug.
    gloss.deeds.removeIf(deed -> context == Context.TOLD && deed.how() == Deed.How.ANY);
    people = subjects;
    thing = null;
    off |= gloss.off;
    gloss.deeds.stream()
        .flatMap(deed -> Stream.ofNullable(deed.whom()))
        .forEach(referents::mention);
    if (gloss.deeds.stream()
        .anyMatch(deed -> !deed.is(Act.MOOD, Act.WAIT, Act.SOUND, Act.HOLD, Act.WEAR))) {
      referents.act(doers, gloss.deeds.stream().anyMatch(deed -> deed.is(Act.EXIT, Act.VANISH)));
    } else if (!doers.everyone()) {
      doers.who().forEach(referents::mention);
    }
    sequence.add(gloss, doers);
    return gloss;
  }

  /** Leaves Sam out of "everyone goes except Sam". */
  private static People without(People doers, Clause clause) {
    List<Persona> spared =
        clause.words().stream()
            .dropWhile(word -> !word.key().matches("except(?: for)?|apart from"))
            .flatMap(word -> Stream.ofNullable(word.who()))
            .limit(1)
            .toList();
    return doers.everyone()
        ? new People(doers.who().stream().filter(who -> !spared.contains(who)).toList(), true)
        : doers;
  }

  /**
   * After someone is named, a loose word may still be a mood, and "a book under his arm" is held.
   */
  private Gloss event(
      Clause clause,
      @Nullable Nominal subject,
      Optional<People> beside,
      Succession sequence,
      Context context) {
    Gloss gloss = new Gloss(clause, beside.map(People::who).orElse(List.of()));
    if (subject != null && beside.isPresent() && clause.verb().isEmpty()) {
      new LooseWords(book, nouns).read(gloss, subject, context == Context.BRACKET);
      if (!gloss.deeds.isEmpty()) {
        sequence.add(gloss, beside.get());
        return gloss;
      }
    }
    thing = subject != null ? subject : thing;
    people = subject != null && !clause.verb().isEmpty() ? null : people;
    if (context == Context.TOLD && (clause.verb().matches("|be") && !clause.is(Mode.INVERTED))) {
      gloss.skip("", "");
    } else {
      happenings.read(gloss, thing, sequence.beats());
    }
    sequence.add(gloss, null);
    return gloss;
  }

  /** Returns the mood that any of a few words names, as a manner or as a verb. */
  Optional<String> moodOf(Span words) {
    return Stream.of(Words.key(words.text()).split("[ ,]+", -1))
        .flatMap(
            word ->
                book
                    .manner(word)
                    .filter(manner -> word.endsWith("ly"))
                    .or(() -> book.verb(word).flatMap(verb -> book.deed(verb, Set.of())))
                    .stream())
        .filter(meaning -> meaning.is(Sense.MOOD))
        .map(Meaning::value)
        .findFirst();
  }
}

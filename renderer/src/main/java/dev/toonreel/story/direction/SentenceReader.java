package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Referents.People;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one sentence: settles whom or what each clause is about, and has it read accordingly. */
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

  /** The readers of each kind of clause, which serve a whole script. */
  record Readers(
      Knowledge known, Doers doers, FilmTerms terms, Happenings happenings, Headings headings) {}

  private final Readers readers;
  private final PhraseBook book;
  private final Referents referents;
  private final Doers doers;
  private final Context context;
  private final List<Persona> speakers;
  private final Succession sequence;

  /** Whom or what the sentence so far is about. */
  private @Nullable People people;

  private @Nullable Nominal thing;

  /** Whether it has had a term for the film. */
  private boolean filmed;

  /** Whom the last clause was done "by". */
  private @Nullable People lastAgent;

  SentenceReader(Readers readers, Context context, List<Persona> speakers, List<Beat> beats) {
    this.readers = readers;
    this.book = readers.known().book();
    this.referents = readers.known().referents();
    this.doers = readers.doers();
    this.context = context;
    this.speakers = speakers;
    this.sequence = new Succession(beats);
  }

  /** Adds the next clause to the beats. */
  Gloss read(Clause clause) {
    Optional<People> named =
        doers
            .subjects(clause)
            .or(
                () ->
                    Optional.ofNullable(lastAgent)
                        .or(() -> sequence.lastAimedAt().map(People::of))
                        .filter(who -> clause.is(Mode.RELATIVE)));
    Nominal subject = clause.subjects().stream().findFirst().orElse(null);
    boolean continues = subject == null && people != null && !clause.verb().isEmpty();
    Optional<Meaning> term =
        (named.isPresent() && !clause.onlyStates()) || continues
            ? Optional.empty()
            : readers.terms().find(clause);
    if (term.filter(each -> readers.terms().applies(each, clause, context, named.isPresent()))
        .isPresent()) {
      return film(term.get(), clause);
    } else if (context == Context.DIRECTION
        && clause.verb().isEmpty()
        && people == null
        && named.isEmpty()
        && readers.headings().describes(clause.span())) {
      return new Gloss(clause, List.of());
    } else if (filmed && people == null && clause.is(Mode.PURPOSE)) {
      // As in "pulls back to show the room".
      return new Gloss(clause, List.of());
    } else if (named.isPresent()) {
      return deeds(clause, named.get(), Optional.empty());
    }
    Optional<Nominal> logo =
        clause.parts().stream()
            .filter(part -> part.is(WordList.LOGOS) && people == null)
            .findFirst();
    return logo.isPresent()
        ? event(clause, logo.get())
        : subject == null ? nameless(clause) : aboutNoun(clause, subject);
  }

  private Gloss film(Meaning term, Clause clause) {
    Gloss gloss = new Gloss(clause, List.of());
    people =
        readers
            .terms()
            .read(term, gloss, sequence.beats())
            .map(
                first ->
                    doers
                        .bearer(clause.linked("to", "on", "of"))
                        .filter(all -> all.who().contains(first))
                        .orElse(People.of(first)))
            .orElse(null);
    filmed = true;
    Optional.ofNullable(people).ifPresent(shown -> referents.act(shown, false));
    Optional<Deed> posture = readers.terms().posture(gloss).filter(any -> people != null);
    posture.ifPresent(gloss.deeds::add);
    sequence.add(gloss, posture.isPresent() ? people : null);
    return gloss;
  }

  /** Returns who is meant where nobody is named. */
  private Optional<People> meant() {
    return Optional.ofNullable(people)
        .or(
            () ->
                context == Context.BRACKET
                    ? Optional.of(new People(speakers, false))
                    : referents.latest().map(People::of));
  }

  private Gloss nameless(Clause clause) {
    Gloss heard = new Gloss(clause, List.of());
    Optional<Nominal> noise =
        Optional.of(new Nominal("", Set.of(), clause.words()))
            .filter(
                words ->
                    people == null
                        && context == Context.DIRECTION
                        && ((clause.verb().isEmpty() && words.is(WordList.NOISES))
                            || (words.isBare() && words.is(WordList.MUSIC))));
    if (noise.isPresent()) {
      return event(clause, noise.get());
    }
    if (context == Context.TOLD && clause.verb().isEmpty() && clause.joint() == Part.THEN) {
      return heard;
    } else if (thing != null || (people == null && context == Context.TOLD)) {
      return event(clause, null);
    } else if (people == null
        && context == Context.DIRECTION
        && readers.happenings().noises().isOnlyHeard(clause)
        && readers.happenings().noises().sound(heard, null)) {
      sequence.add(heard, null);
      return heard;
    }
    Optional<People> who =
        clause.typed().equals("exeunt") && context != Context.BRACKET
            ? Optional.of(referents.everyone())
            : doers
                .bearer(
                    clause.linked("from").filter(part -> clause.verb().isEmpty() && people == null))
                .or(this::meant);
    return who.map(each -> deeds(clause, each, Optional.empty()))
        .orElseGet(() -> event(clause, null));
  }

  /**
   * A noun may yet be about someone: a part of the body, a look on a face, a sign over a head, a
   * book under an arm.
   */
  private Gloss aboutNoun(Clause clause, Nominal subject) {
    Optional<People> owner =
        subject.is(Part.BODY)
                || (subject.isOwned() && subject.is(WordList.EXPRESSIONS) && !clause.onlyStates())
            ? doers.owner(subject).or(this::meant)
            : Optional.empty();
    Gloss heard = new Gloss(clause, List.of());
    // Knees that pop are only heard, but a stomach that growls is held too.
    if (owner.isPresent()
        && book.isNoise(clause.verb())
        && book.deed(clause.verb(), clause.stems(), Meaning::isParticular).isEmpty()
        && !clause.is(Mode.UNREAL)
        && readers.happenings().noises().sound(heard, subject)) {
      sequence.add(heard, null);
      return heard;
    } else if (owner.isPresent()) {
      return deeds(clause, owner.get(), Optional.of(subject.head().key()));
    }
    Optional<People> under = doers.bearer(clause.linked(WordList.ABOVE));
    Optional<People> bearer =
        clause.is(Mode.UNREAL)
            ? Optional.empty()
            : doers.bearer(
                clause.parts().stream()
                    .filter(
                        part ->
                            part.is(Part.BODY)
                                || part.hasLink("from")
                                || subject.is(WordList.EXPRESSIONS)));
    Optional<People> beside =
        Optional.ofNullable(people)
            .or(
                () ->
                    meant()
                        .filter(
                            who -> context == Context.BRACKET || subject.is(WordList.EXPRESSIONS)))
            .filter(who -> clause.verb().isEmpty() || book.has(WordList.RESULTS, clause.typed()));
    People who = under.or(() -> bearer).or(() -> beside).orElse(null);
    if (who != null) {
      Gloss gloss = new Gloss(clause, who.who());
      if (under.isEmpty() || !readers.happenings().sign(gloss, subject)) {
        new LooseWords(book, readers.known().nouns())
            .read(gloss, subject, context == Context.BRACKET || bearer.isPresent());
      }
      if (!gloss.deeds.isEmpty()) {
        sequence.add(gloss, who);
        return gloss;
      }
    }
    return event(clause, subject);
  }

  private Gloss deeds(Clause clause, People subjects, Optional<String> limb) {
    // In "Tom is handed a cup by Ann", it is Ann who acts.
    Optional<People> agent =
        clause
            .linked("by")
            .filter(by -> clause.is(Mode.PASSIVE))
            .flatMap(by -> referents.find(by, subjects.who()).stream())
            .findFirst();
    Gloss gloss =
        new Gloss(agent.isPresent() ? clause.active() : clause, agent.orElse(subjects).who());
    if (clause.is(Mode.PASSIVE) && agent.isEmpty() && book.manner(clause.typed()).isEmpty()) {
      new Doings(gloss, readers.known()).suffer();
    } else {
      new Doings(gloss, readers.known()).read(limb);
    }
    if (gloss.fit == Fit.SKIPPED
        && gloss.deeds.isEmpty()
        && limb.isEmpty()
        && book.isNoise(clause.verb())
        && !clause.is(Mode.UNREAL)
        && clause.objects().findAny().isEmpty()
        && readers.happenings().noises().sound(gloss, null)) {
      gloss.fit = Fit.NEAR;
    }
    if (clause.is(Mode.PURPOSE)
        && gloss.deeds.removeIf(deed -> deed.is(Act.ENTER, Act.EXIT, Act.WALK))) {
      gloss.skip("tells of something that has yet to happen", "leaves");
    }
    // A crow that is told to drink has no mug.
    gloss.deeds.removeIf(deed -> context == Context.TOLD && deed.how() == How.ANY);
    if (gloss.has(Act.PUT, Act.DROP, Act.LIE, Act.VANISH, Act.ENTER, Act.EXIT, Act.SIT)) {
      readers.happenings().noises().alongside(gloss);
    }
    people = subjects;
    lastAgent = agent.orElse(null);
    thing = null;
    People all = doers.all(agent.orElse(subjects), gloss);
    doers.remember(gloss, all);
    sequence.add(gloss, all);
    return gloss;
  }

  private Gloss event(Clause clause, @Nullable Nominal subject) {
    Gloss gloss = new Gloss(clause, List.of());
    thing = subject != null ? subject : thing;
    people = subject != null && !clause.verb().isEmpty() ? null : people;
    if (context == Context.TOLD && clause.onlyStates() && !clause.is(Mode.INVERTED)) {
      gloss.skip("", "");
    } else {
      readers.happenings().read(gloss, thing);
    }
    Optional<People> struck =
        doers
            .bearer(clause.linked("on", "onto"))
            .filter(
                who ->
                    gloss.deeds.stream()
                        .anyMatch(
                            deed ->
                                deed.is(Act.APPEAR)
                                    && deed.antic().equals("fall")
                                    && deed.how() != How.FLOATING));
    struck.ifPresent(
        who -> gloss.deeds.replaceAll(deed -> deed.toward(who.who().get(0), deed.where())));
    sequence.add(gloss, null);
    struck.ifPresent(
        who -> {
          Gloss flinch = new Gloss(clause, who.who());
          flinch.add(Act.MOVE, "flinch");
          sequence.add(flinch, who);
        });
    return gloss;
  }
}

package dev.toonreel.story.direction;

import dev.toonreel.library.Library;
import dev.toonreel.source.Limits;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Referents.People;
import dev.toonreel.story.direction.SentenceReader.Context;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Grammar;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads directions in ordinary English, and what a narrator tells, into beats. */
public final class Interpreter {
  private final Company company;
  private final Grammar grammar;
  private final PhraseBook book;
  private final Referents referents;
  private final Nouns nouns;
  private final Headings headings;
  private final SentenceReader.Readers readers;
  private final Verdicts verdicts;
  private final SceneChanges changes;

  public Interpreter(
      Company company,
      Map<Persona, Guise> cast,
      PhraseBook book,
      Headings headings,
      Library library,
      Ledger ledger) {
    this.company = company;
    this.book = book;
    this.grammar = new Grammar(book, new CastNames(company, book)::find);
    this.referents = new Referents(company, cast, book);
    this.nouns = new Nouns(book, library, new Vocabulary(library), headings::place);
    this.headings = headings;
    this.verdicts = new Verdicts(company, book, ledger, library.inputs().diagnostics());
    Knowledge known = new Knowledge(book, library, referents, nouns);
    this.readers =
        new SentenceReader.Readers(
            known,
            new Doers(referents, nouns),
            new FilmTerms(known, headings),
            new Happenings(known, new Noises(known), headings.settings()),
            headings);
    this.changes = new SceneChanges(book, nouns, readers.doers(), readers.terms(), headings);
  }

  /** Returns the beats of a screenplay; what holds for the whole film goes to the headings. */
  public List<Beat> read(Screenplay play) {
    List<Beat> beats = new ArrayList<>();
    for (Screenplay.Element element : play.elements()) {
      int before = beats.size();
      referents.setTopic(null);
      Span words = null;
      boolean unplaced = headings.isUnplaced();
      Optional<String> place = headings.place();
      if (element instanceof Screenplay.Heading heading) {
        headings.read(heading, beats);
      } else if (element instanceof Screenplay.Cue cue && cue.header() == Header.CAMERA) {
        words = cue.value();
      } else if (element instanceof Screenplay.Cue cue) {
        headings.read(cue, beats);
      } else if (element instanceof Screenplay.Direction direction) {
        words =
            headings.isUnplaced() && changes.namesNoPlace(direction.words())
                ? direction.words()
                : headings.read(direction, company, beats);
      } else if (element instanceof Speech speech
          && play.layout() == Layout.PROSE
          && company.narrates(speech.who().get(0))) {
        tell(speech, beats);
      } else if (element instanceof Screenplay.Note tag && play.layout() == Layout.PROSE) {
        manner(tag.words(), beats);
      } else if (element instanceof Speech speech) {
        headings.settleCut(beats, false);
        headings.speak();
        line(speech, beats);
        nouns.hear(speech.text());
      }
      if (beats.size() > before
          && beats.get(beats.size() - 1) instanceof Beat.Cue cue
          && cue.header() == Header.PLACE) {
        newScene();
      }

      if (words != null) {
        words.bounded().sentences().forEach(sentence -> direction(sentence, beats));
        if (unplaced
            && place.equals(headings.place())
            && beats.subList(Math.min(before, beats.size()), beats.size()).stream()
                .allMatch(Beat.Cue.class::isInstance)) {
          headings.stayUnplaced();
        }
      }
    }
    headings.settleCut(beats, true);
    return OffstageLines.mark(beats);
  }

  /**
   * A tag that is not read out, such as "she said sadly" or "he shouted", gives its line a mood.
   */
  private void manner(Span tag, List<Beat> beats) {
    if (!beats.isEmpty()
        && beats.get(beats.size() - 1) instanceof Beat.Line line
        && line.deeds().isEmpty()) {
      Manners.moodOf(tag, book)
          .ifPresent(
              mood ->
                  beats.set(
                      beats.size() - 1,
                      new Beat.Line(
                          line.speech(),
                          List.of(Deed.of(Act.MOOD, mood, null, tag.at())),
                          line.off(),
                          line.translation())));
    }
  }

  private void newScene() {
    referents.newScene();
    nouns.forget();
  }

  private void direction(Span sentence, List<Beat> beats) {
    List<Clause> clauses = grammar.read(sentence);
    if (changes.set(sentence, clauses, beats)) {
      newScene();
      return;
    } else if (changes.cut(clauses, beats)) {
      newScene();
    }
    Optional<String> place = headings.place();
    read(sentence, clauses, Context.DIRECTION, List.of(), beats);
    if (!place.equals(headings.place())) {
      newScene();
    }
  }

  /**
   * Reads a sentence and any words that it puts on the screen, and tells whether it has its speaker
   * unseen.
   */
  private boolean read(
      Span sentence,
      List<Clause> clauses,
      Context context,
      List<Persona> speakers,
      List<Beat> beats) {
    boolean aboutSomeone =
        !clauses.isEmpty()
            && (context == Context.BRACKET || readers.doers().subjects(clauses.get(0)).isPresent());
    Optional<Span> written =
        Writings.in(sentence, clauses, aboutSomeone, book).filter(words -> context != Context.TOLD);
    SentenceReader reader = new SentenceReader(readers, context, speakers, beats);
    boolean off = false;
    for (Clause clause :
        written.map(words -> grammar.read(sentence.upTo(words.start()))).orElse(clauses)) {
      Gloss gloss = reader.read(clause);
      off |= gloss.off;
      if (gloss.fit == Ledger.Fit.SKIPPED
          && gloss.actors.isEmpty()
          && headings.gavePlace(clause.span())) {
        gloss.fit = Ledger.Fit.STAGED;
      }
      if (gloss.fit != Ledger.Fit.SKIPPED || written.isEmpty()) {
        verdicts.report(gloss, context);
      }
    }
    written.ifPresent(
        words -> {
          ScreenCues.add(Header.BANNER, words, beats, verdicts.diagnostics());
          verdicts.ledger().direction(words, Ledger.Fit.STAGED);
        });
    return off;
  }

  /** A narrator's sentences are spoken one by one, so that each is acted as it is told. */
  private void tell(Speech speech, List<Beat> beats) {
    for (Span sentence : speech.text().sentences()) {
      List<Beat> acted = new ArrayList<>();
      if (sentence.length() <= Limits.DIRECTION_CHARACTERS) {
        List<Clause> clauses = grammar.read(sentence);
        if (clauses.stream().anyMatch(clause -> headings.tell(clause, beats))) {
          newScene();
        }
        read(sentence, clauses, Context.TOLD, List.of(), acted);
      }
      beats.add(
          new Beat.Told(new Beat.Line(speech.saying(List.of(), sentence), List.of(), true), acted));
    }
  }

  /**
   * What a line's brackets ask of its speaker goes with the line; all else comes before or after
   * it.
   */
  private void line(Speech speech, List<Beat> beats) {
    List<Deed> own = new ArrayList<>();
    List<Beat> after = new ArrayList<>();
    boolean off = speech.voicing() != Screenplay.Voicing.SEEN;
    for (Span bracket : speech.brackets()) {
      List<Beat> asked = new ArrayList<>();
      for (Span sentence : bracket.bounded().sentences()) {
        off |= read(sentence, grammar.read(sentence), Context.BRACKET, speech.who(), asked);
      }
      boolean trailing = bracket.start() > speech.text().start() && !speech.text().isEmpty();
      for (Beat beat : asked) {
        if (beat instanceof Beat.Action action
            && action.turns().size() == 1
            && action.turns().get(0).who().equals(speech.who())) {
          Map<Boolean, List<Deed>> during =
              action.turns().get(0).deeds().stream()
                  .collect(Collectors.partitioningBy(deed -> !trailing || deed.is(Act.MOOD)));
          own.addAll(during.getOrDefault(true, List.of()));
          after.add(
              new Beat.Action(
                  List.of(
                      new Beat.Turn(speech.who(), false, during.getOrDefault(false, List.of()))),
                  action.at()));
        } else {
          (trailing ? after : beats).add(beat);
        }
      }
    }
    beats.add(new Beat.Line(speech, own, off));
    after.stream()
        .filter(
            beat ->
                !(beat instanceof Beat.Action action && action.turns().get(0).deeds().isEmpty()))
        .forEach(beats::add);
    if (!off
        && Stream.concat(own.stream(), after.stream().flatMap(Beat::allDeeds))
            .noneMatch(deed -> deed.is(Act.EXIT))) {
      referents.act(new People(speech.who(), false), false);
    }
  }
}

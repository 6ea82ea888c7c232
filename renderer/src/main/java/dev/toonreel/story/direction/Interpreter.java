package dev.toonreel.story.direction;

import dev.toonreel.library.Library;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Referents.People;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Grammar;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Ledger;
import dev.toonreel.story.screenplay.Ledger.Fit;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads directions in ordinary English, and what a narrator tells, into beats. */
public final class Interpreter {
  /**
   * Where some words stand, which decides who is meant where nobody is named, and what gets a
   * warning.
   */
  private enum Context {
    DIRECTION,
    BRACKET,
    TOLD
  }

  private final PhraseBook book;
  private final Library library;
  private final Grammar grammar;
  private final Referents referents;
  private final Nouns nouns;
  private final Happenings happenings;
  private final Headings headings;
  private final Ledger ledger;
  private final Diagnostics diagnostics;
  private final Company company;

  /** Whom or what the sentence so far is about. */
  private @Nullable People people;

  private @Nullable Nominal thing;
  private boolean off;

  public Interpreter(
      Company company,
      Map<Persona, Guise> cast,
      PhraseBook book,
      Headings headings,
      Library library,
      Ledger ledger) {
    this.book = book;
    this.library = library;
    this.company = company;
    this.grammar = new Grammar(book, new CastNames(company, book)::find);
    this.referents = new Referents(company, cast);
    this.nouns = new Nouns(library, new Vocabulary(library));
    this.happenings = new Happenings(book, headings, referents, nouns, library);
    this.headings = headings;
    this.ledger = ledger;
    this.diagnostics = library.inputs().diagnostics();
  }

  /** Returns the beats of a screenplay; what holds for the whole film goes to the headings. */
  public List<Beat> read(Screenplay play) {
    List<Beat> beats = new ArrayList<>();
    for (Screenplay.Element element : play.elements()) {
      int before = beats.size();
      Span words = null;
      if (element instanceof Screenplay.Heading heading) {
        headings.read(heading, beats);
      } else if (element instanceof Screenplay.Cue cue && cue.header() == Header.CAMERA) {
        words = cue.value();
      } else if (element instanceof Screenplay.Cue cue) {
        headings.read(cue, beats);
      } else if (element instanceof Screenplay.Direction direction) {
        words = headings.read(direction, company, beats);
      } else if (element instanceof Speech speech
          && play.layout() == Layout.PROSE
          && company.narrates(speech.who().get(0))) {
        tell(speech, beats);
      } else if (element instanceof Speech speech) {
        headings.speak();
        line(speech, beats);
        nouns.hear(speech.text());
      }
      if (beats.size() > before
          && beats.get(beats.size() - 1) instanceof Beat.Cue cue
          && cue.header() == Header.PLACE) {
        newScene();
      }
      Location at = headings.dressedAt();
      headings
          .takeDressing()
          .forEach(
              image ->
                  beats.add(
                      new Beat.Action(
                          List.of(
                              new Beat.Turn(
                                  List.of(),
                                  false,
                                  List.of(
                                      Deed.of(Act.APPEAR, image, null, at)
                                          .done(Deed.How.ALREADY)))),
                          at)));
      if (words != null) {
        words.bounded().sentences().forEach(sentence -> direction(sentence, beats));
      }
    }
    return beats;
  }

  private void newScene() {
    referents.newScene();
    nouns.forget();
  }

  /** A sentence that only names a place goes there. */
  private void direction(Span sentence, List<Beat> beats) {
    List<Clause> clauses = grammar.read(sentence);
    boolean bare =
        !clauses.isEmpty()
            && clauses.stream()
                .allMatch(
                    clause ->
                        clause.verb().isEmpty()
                            && subjects(clause).isEmpty()
                            && happenings.cue(clause).isEmpty())
            && Stream.concat(
                    clauses.get(0).subjects().stream(),
                    clauses.get(0).parts().stream()
                        .filter(part -> part.hasLink("in|at|inside|outside")))
                .limit(1)
                .anyMatch(
                    part ->
                        part.is(Part.OPEN)
                            && (nouns.picture(part).filter(Nouns.Picture::exact).isEmpty()
                                || nouns.isHere(part)
                                || !part.link().isEmpty())
                            && headings.isElsewhere(part.head().span()));
    if (bare && headings.setting(sentence, beats)) {
      newScene();
    } else {
      sentence(sentence, Context.DIRECTION, List.of(), beats);
    }
  }

  /** A narrator's sentences are spoken one by one, so that each is acted as it is told. */
  private void tell(Speech speech, List<Beat> beats) {
    for (Span sentence : speech.text().sentences()) {
      List<Beat> acted = new ArrayList<>();
      if (sentence.length() <= Limits.DIRECTION_CHARACTERS) {
        if (grammar.read(sentence).stream().anyMatch(clause -> headings.tell(clause, beats))) {
          newScene();
        }
        sentence(sentence, Context.TOLD, List.of(), acted);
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
    off = speech.voicing() != Screenplay.Voicing.SEEN;
    for (Span bracket : speech.brackets()) {
      List<Beat> asked = new ArrayList<>();
      bracket
          .bounded()
          .sentences()
          .forEach(sentence -> sentence(sentence, Context.BRACKET, speech.who(), asked));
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

  private void sentence(Span whole, Context context, List<Persona> speakers, List<Beat> beats) {
    people = null;
    thing = null;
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
        report(gloss, context);
      }
    }
    written.ifPresent(
        text -> {
          ScreenCues.add(Header.BANNER, text, beats, diagnostics);
          ledger.direction(text, Fit.STAGED);
        });
  }

  private Optional<People> subjects(Clause clause) {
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
                        ? sequence.lastAimedAt().map(who -> new People(List.of(who), false))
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
      if (happenings.sound(gloss, null)) {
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

  private Gloss deeds(
      Clause clause, People subjects, String part, Succession sequence, Context context) {
    // In "Tom is handed a cup by Ann", it is Ann who acts.
    Optional<People> agent =
        clause.is(Mode.PASSIVE)
            ? clause.linked("by").flatMap(by -> referents.find(by, subjects.who()))
            : Optional.empty();
    People doers = agent.orElse(subjects);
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
      if (clause.linked("in|under").filter(part -> part.is(Part.BODY)).isPresent()) {
        nouns
            .handled(subject)
            .filter(Nouns.Picture::portable)
            .ifPresent(
                picture ->
                    gloss.deeds.add(gloss.deed(Act.HOLD, picture.image()).done(Deed.How.ALREADY)));
      } else {
        subject.words().stream()
            .flatMap(word -> book.manner(word.key()).stream())
            .findFirst()
            .or(
                () ->
                    subject.words().size() == 1
                        ? book.nearestMood(subject.text())
                        : Optional.empty())
            .filter(
                mood ->
                    mood.is(Sense.MOOD)
                        && (subject.words().size() == 1
                            || subject
                                .text()
                                .matches(
                                    ".*(?:voice|tone|face|look|smile|grin|expression|laugh|whisper)")
                            || book.manner(subject.head().key()).isPresent()))
            .ifPresent(
                mood -> {
                  gloss.deeds.add(gloss.deed(Act.MOOD, mood.value()));
                  gloss.near(mood.near());
                });
        Optional.of(subject.head().key())
            .filter(head -> context == Context.BRACKET)
            .flatMap(book::verb)
            .flatMap(verb -> book.deed(verb, Set.of()))
            .filter(
                meaning ->
                    (meaning.is(Sense.DOES, Sense.MOOD) && !book.isNoise(subject.head().key()))
                        || subject.head().key().matches("laugh|gasp"))
            .ifPresent(
                meaning ->
                    gloss.deeds.add(
                        gloss.deed(meaning.is(Sense.MOOD) ? Act.MOOD : Act.MOVE, meaning.value())));
      }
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

  /** What a narrator tells is heard in any case, so it needs no warning. */
  private void report(Gloss gloss, Context context) {
    Span words = gloss.clause.span();
    if (context != Context.TOLD || !gloss.deeds.isEmpty()) {
      ledger.direction(
          words, gloss.fit == Fit.SKIPPED && !gloss.deeds.isEmpty() ? Fit.NEAR : gloss.fit);
    }
    if (gloss.fit == Fit.SKIPPED && context != Context.TOLD) {
      String name =
          context == Context.BRACKET
              ? ""
              : gloss.actors.stream()
                  .findFirst()
                  .or(
                      () ->
                          company.all().stream().filter(who -> !company.narrates(who)).findFirst())
                  .map(who -> who.name() + " ")
                  .orElse("Ada ");
      String slip =
          gloss.clause.typed().length() < 5 || book.verb(gloss.clause.typed()).isPresent()
              ? null
              : Headings.near(gloss.clause.typed().replaceFirst("s$", ""), book.verbs())
                  .filter(verb -> WordNet.VERBS.bases(gloss.clause.typed()).isEmpty())
                  .orElse(null);
      String fix =
          slip != null
              ? "did you mean \"" + slip + "\"?"
              : gloss.actors.isEmpty()
                  ? "say who does what, as in \""
                      + name
                      + "points at the door\", or write \"A balloon appears\" or \"SFX: whoosh\""
                  : "try a phrase such as \""
                      + name
                      + (gloss.fix.isEmpty() ? "shrugs" : gloss.fix)
                      + "\"";
      diagnostics.warning(
          "not-understood",
          gloss.at,
          Names.quoted(words.text()) + " " + gloss.fault + ", and is left out",
          fix);
    }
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
}

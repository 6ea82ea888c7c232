package dev.toonreel.story.direction;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Term.Sort;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Vocabulary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads who does what, from a direction or the brackets of a line. */
public final class DirectionReader {
  private final Company company;
  private final TermReader terms;
  private final Misread misread;

  /** Who is meant where nobody is named: whoever last spoke or acted. */
  private Beat.Turn latest = new Beat.Turn(List.of(), false, List.of());

  private DirectionReader(Company company, Vocabulary vocabulary, Diagnostics diagnostics) {
    this.company = company;
    this.terms = new TermReader(company, vocabulary);
    this.misread = new Misread(terms, diagnostics);
  }

  /** Returns the beats of a screenplay; what holds for the whole film goes to the headings. */
  public static List<Beat> read(
      Screenplay play, Headings headings, Vocabulary vocabulary, Diagnostics diagnostics) {
    DirectionReader reader = new DirectionReader(play.cast(), vocabulary, diagnostics);
    List<Beat> beats = new ArrayList<>();
    for (Screenplay.Element element : play.elements()) {
      if (element instanceof Screenplay.Heading heading) {
        headings.read(heading, beats);
      } else if (element instanceof Screenplay.Cue cue) {
        headings.read(cue, beats);
      } else if (element instanceof Screenplay.Direction direction) {
        beats.addAll(reader.direction(headings.read(direction, play.cast(), beats)));
      } else if (element instanceof Screenplay.Speech speech) {
        headings.speak();
        beats.add(reader.line(speech));
      }
    }
    return beats;
  }

  /** The terms up to an "and", a comma or a "then", and which of those came before them. */
  private record Phrase(Sort joint, List<Term> terms) {}

  private Beat line(Screenplay.Speech speech) {
    latest = new Beat.Turn(speech.who(), false, List.of());
    List<Deed> deeds = new ArrayList<>();
    boolean off = speech.voicing() != Screenplay.Voicing.SEEN;
    for (Span bracket : speech.brackets()) {
      for (Phrase phrase : phrases(terms.read(bracket, true))) {
        if (phrase.terms().stream().allMatch(term -> term.is(Sort.OFF))) {
          off = true;
        } else {
          List<Term> own = phrase.terms().stream().dropWhile(term -> term.is(Sort.SAME)).toList();
          deeds.addAll(DeedReader.read(own, misread));
        }
      }
    }
    return new Beat.Line(speech, deeds, off);
  }

  /** Returns the beats of a direction: different actors act at once, until a "then". */
  private List<Beat> direction(Span words) {
    List<List<Beat.Turn>> beats = new ArrayList<>();
    List<Term> subjects = new ArrayList<>();
    boolean later = true;
    for (Phrase phrase : phrases(subjectsFirst(terms.read(words, false)))) {
      later |= phrase.joint() == Sort.THEN;
      List<Term> named = phrase.terms().stream().takeWhile(DirectionReader::isSubject).toList();
      List<Term> rest = phrase.terms().subList(named.size(), phrase.terms().size());
      subjects.addAll(named);
      if (rest.isEmpty()) {
        continue;
      }
      Optional<Beat.Turn> turn = turn(subjects, rest);
      if (turn.isPresent()) {
        place(turn.get(), beats, later);
        later = false;
      }
      subjects.clear();
    }
    subjects.forEach(
        name -> misread.warn(name, "is given nothing to do", "add an action, such as waves"));
    return beats.stream().<Beat>map(turns -> new Beat.Action(turns, words.at())).toList();
  }

  private static boolean isSubject(Term term) {
    return term.is(Sort.NAME, Sort.EVERYONE, Sort.SAME);
  }

  private Optional<Beat.Turn> turn(List<Term> subjects, List<Term> phrase) {
    List<Persona> named =
        subjects.stream().flatMap(term -> Stream.ofNullable(term.who())).distinct().toList();
    if (!named.isEmpty()) {
      latest = new Beat.Turn(named, false, List.of());
    } else if (subjects.stream().anyMatch(term -> term.is(Sort.EVERYONE))) {
      latest = new Beat.Turn(company.all(), true, List.of());
    } else if (subjects.isEmpty() && phrase.get(0).is(Sort.UNKNOWN)) {
      // The word may be a name, and its action must not fall to someone else.
      latest = new Beat.Turn(List.of(), false, List.of());
      misread.leftOver(phrase);
      return Optional.empty();
    }
    List<Deed> deeds = DeedReader.read(phrase, misread);
    if (deeds.isEmpty()) {
      return Optional.empty();
    } else if (subjects.isEmpty() && deeds.stream().allMatch(deed -> deed.is(Act.WAIT))) {
      return Optional.of(new Beat.Turn(List.of(), false, deeds));
    } else if (latest.who().isEmpty()) {
      misread.warn(
          phrase.get(0), "has nobody to do it, and is left out", "start with a name from the cast");
      return Optional.empty();
    }
    return Optional.of(new Beat.Turn(latest.who(), latest.everyone(), deeds));
  }

  /** Reads "Enter Noor and Biscuit", as the theatre has it, as "Noor and Biscuit enter". */
  private static List<Term> subjectsFirst(List<Term> terms) {
    List<Term> ordered = new ArrayList<>(terms);
    if (!terms.isEmpty() && terms.get(0).is(Sort.ENTER, Sort.EXIT)) {
      int last = 0;
      for (int i = 1;
          i < terms.size() && (isSubject(terms.get(i)) || terms.get(i).is(Sort.AND));
          i++) {
        last = isSubject(terms.get(i)) ? i : last;
      }
      Collections.rotate(ordered.subList(0, last + 1), -1);
    }
    return ordered;
  }

  /** Adds a turn to the same actors' last one, or beside the others', or after them all. */
  private static void place(Beat.Turn turn, List<List<Beat.Turn>> beats, boolean later) {
    List<Beat.Turn> turns = later || beats.isEmpty() ? List.of() : beats.get(beats.size() - 1);
    Beat.Turn last = turns.isEmpty() ? null : turns.get(turns.size() - 1);
    if (last != null && (turn.who().isEmpty() || last.who().equals(turn.who()))) {
      List<Deed> both = Stream.concat(last.deeds().stream(), turn.deeds().stream()).toList();
      turns.set(turns.size() - 1, new Beat.Turn(last.who(), last.everyone(), both));
    } else if (last != null
        && turns.stream().noneMatch(other -> other.who().isEmpty())
        && turns.stream().allMatch(other -> Collections.disjoint(other.who(), turn.who()))) {
      turns.add(turn);
    } else {
      beats.add(new ArrayList<>(List.of(turn)));
    }
  }

  private static List<Phrase> phrases(List<Term> terms) {
    List<Phrase> phrases = new ArrayList<>();
    Sort joint = Sort.AND;
    boolean open = false;
    for (Term term : terms) {
      if (term.is(Sort.AND, Sort.WHILE, Sort.THEN)) {
        joint = open || term.is(Sort.THEN) ? term.sort() : joint;
        open = false;
      } else {
        if (!open) {
          phrases.add(new Phrase(joint, new ArrayList<>()));
          open = true;
        }
        phrases.get(phrases.size() - 1).terms().add(term);
      }
    }
    return phrases;
  }
}

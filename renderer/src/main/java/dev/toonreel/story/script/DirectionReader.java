package dev.toonreel.story.script;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.story.script.Term.Sort;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads who does what, from a direction or the brackets of a line. */
final class DirectionReader {
  private final Company company;
  private final TermReader terms;
  private final Misread misread;

  /** Who is meant where nobody is named: whoever last spoke or acted. */
  private Beat.Turn latest = new Beat.Turn(List.of(), false, List.of());

  DirectionReader(Company company, Vocabulary vocabulary, Diagnostics diagnostics) {
    this.company = company;
    this.terms = new TermReader(company, vocabulary);
    this.misread = new Misread(terms, diagnostics);
  }

  /** The terms up to an "and", a comma or a "then", and which of those came before them. */
  private record Phrase(Sort joint, List<Term> terms) {}

  Beat line(Member speaker, Passage.Speech speech) {
    latest = new Beat.Turn(List.of(speaker), false, List.of());
    List<Deed> deeds = new ArrayList<>();
    boolean off = false;
    for (Span bracket : speech.brackets()) {
      for (Phrase phrase : phrases(terms.read(bracket, true))) {
        if (phrase.terms().stream().allMatch(term -> term.sort() == Sort.OFF)) {
          off = true;
        } else {
          deeds.addAll(
              DeedReader.read(
                  phrase.terms().stream().dropWhile(term -> term.sort() == Sort.SAME).toList(),
                  company,
                  misread));
        }
      }
    }
    return new Beat.Line(
        speaker, speech.text().text(), List.copyOf(deeds), off, speech.text().at());
  }

  /** Returns the beats of a direction: different actors act at once, until a "then". */
  List<Beat> direction(Span words) {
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
    return beats.stream()
        .<Beat>map(turns -> new Beat.Action(List.copyOf(turns), words.at()))
        .toList();
  }

  private static boolean isSubject(Term term) {
    return term.sort() == Sort.NAME || term.sort() == Sort.EVERYONE || term.sort() == Sort.SAME;
  }

  private Optional<Beat.Turn> turn(List<Term> subjects, List<Term> phrase) {
    List<Member> named =
        subjects.stream()
            .filter(term -> term.sort() == Sort.NAME)
            .flatMap(term -> company.find(term.value()).stream())
            .distinct()
            .toList();
    if (!named.isEmpty()) {
      latest = new Beat.Turn(named, false, List.of());
    } else if (subjects.stream().anyMatch(term -> term.sort() == Sort.EVERYONE)) {
      latest = new Beat.Turn(company.members(), true, List.of());
    } else if (subjects.isEmpty() && phrase.get(0).sort() == Sort.UNKNOWN) {
      // The word may be a name, and its action must not fall to someone else.
      latest = new Beat.Turn(List.of(), false, List.of());
      misread.leftOver(phrase);
      return Optional.empty();
    }
    List<Deed> deeds = DeedReader.read(phrase, company, misread);
    if (deeds.stream().allMatch(deed -> deed.verb() == Sort.WAIT) && subjects.isEmpty()) {
      return Optional.of(new Beat.Turn(List.of(), false, deeds)).filter(pause -> !deeds.isEmpty());
    }
    if (latest.who().isEmpty() && !deeds.isEmpty()) {
      misread.warn(
          phrase.get(0), "has nobody to do it, and is left out", "start with a name from the cast");
      return Optional.empty();
    }
    return Optional.of(new Beat.Turn(latest.who(), latest.everyone(), deeds))
        .filter(turn -> !deeds.isEmpty());
  }

  /** Reads "Enter Noor and Biscuit", as the theatre has it, as "Noor and Biscuit enter". */
  private static List<Term> subjectsFirst(List<Term> terms) {
    List<Term> ordered = new ArrayList<>(terms);
    if (!terms.isEmpty()
        && (terms.get(0).sort() == Sort.ENTER || terms.get(0).sort() == Sort.EXIT)) {
      int last = 0;
      for (int i = 1;
          i < terms.size() && (isSubject(terms.get(i)) || terms.get(i).sort() == Sort.AND);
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
      turns.set(
          turns.size() - 1,
          new Beat.Turn(
              last.who(),
              last.everyone(),
              Stream.concat(last.deeds().stream(), turn.deeds().stream()).toList()));
    } else if (last != null
        && turns.stream()
            .allMatch(
                other -> !other.who().isEmpty() && Collections.disjoint(other.who(), turn.who()))) {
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
      if (term.sort().isJoint()) {
        joint = open || term.sort() == Sort.THEN ? term.sort() : joint;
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

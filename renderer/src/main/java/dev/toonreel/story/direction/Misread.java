package dev.toonreel.story.direction;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warns of the words of a direction that have no effect. */
final class Misread {
  private static final String ADVICE =
      "use the cast's names, moods and moves (toonreel pack list), or --style story, which reads ordinary English";

  private final TermReader terms;
  private final Diagnostics diagnostics;
  private @Nullable List<String> known;
  private int suggestionsLeft = 200;

  Misread(TermReader terms, Diagnostics diagnostics) {
    this.terms = terms;
    this.diagnostics = diagnostics;
  }

  void warn(Term term, String what, String fix) {
    diagnostics.warning(
        "not-understood", term.words().at(), Names.quoted(term.words().name()) + " " + what, fix);
  }

  /** Reports terms that no action used. Beside an unknown word, the others need no warning. */
  void leftOver(List<Term> unused) {
    List<Term> unknown = unused.stream().filter(term -> term.is(Term.Sort.UNKNOWN)).toList();
    for (Term term : unknown) {
      warn(term, "is not understood, and is left out", nearest(term).orElse(ADVICE));
    }
    for (Term term : unknown.isEmpty() ? unused : List.<Term>of()) {
      String fix = "write who, then what they do: [Noor walks left]";
      warn(term, "does not go with an action here, and is left out", fix);
    }
  }

  /** The search is slow, and a file with hundreds of unknown words has more than slips in it. */
  private Optional<String> nearest(Term term) {
    if (suggestionsLeft-- <= 0) {
      return Optional.empty();
    }
    List<String> words = known == null ? terms.known() : known;
    known = words;
    String typed = term.words().name();
    return Stream.concat(
            Stream.of(typed), Stream.of(typed.split(" ", -1)).filter(word -> word.length() > 3))
        .flatMap(word -> Names.nearest(word, words).filter(near -> isClose(word, near)).stream())
        .findFirst()
        .map(near -> "did you mean \"" + near + "\"?");
  }

  /** Among so many words, two slips would turn any short word into another. */
  private static boolean isClose(String word, String near) {
    return Names.slips(Names.normal(word), Names.normal(near))
        <= Math.max(1, (word.length() + 1) / 3);
  }
}

package dev.toonreel.story.script;

import dev.toonreel.story.script.Term.Sort;
import dev.toonreel.story.world.Moods;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads one action with the words that go with it, and reports the words that do not. */
final class DeedReader {
  /** The speed of a run against a walk's. */
  static final double RUNNING = 2.5;

  private static final double QUICKLY = 1.5;
  private static final double SLOWLY = 0.6;

  private final Company company;
  private final Misread misread;
  private final Term verb;
  private final List<Term> left;

  private DeedReader(Company company, Misread misread, Term verb, List<Term> others) {
    this.company = company;
    this.misread = misread;
    this.verb = verb;
    this.left = new ArrayList<>(others);
  }

  /** Reads the actions of a phrase that has no "and" in it. A mood takes no words of its own. */
  static List<Deed> read(List<Term> phrase, Company company, Misread misread) {
    Optional<Term> denial = phrase.stream().filter(term -> term.sort() == Sort.NOT).findFirst();
    if (denial.isPresent()) {
      misread.warn(
          denial.get(),
          "asks for nothing to happen, so this action is left out",
          "say what does happen");
      return List.of();
    }
    List<Deed> deeds = new ArrayList<>();
    List<Term> others = new ArrayList<>();
    Term verb = null;
    for (Term term : phrase) {
      if (term.sort() == Sort.MOOD) {
        boolean stopped =
            verb != null && verb.sort() == Sort.STOP && verb.words().shape().matches("(?i)stop.*");
        deeds.add(
            0,
            new Deed(
                Sort.MOOD,
                stopped ? Moods.NEUTRAL : term.value(),
                null,
                OptionalDouble.empty(),
                1,
                1,
                term.words().at()));
      } else if (!term.sort().isAction()) {
        others.add(term);
      } else if (verb == null) {
        verb = term;
      } else if (verb.sort() != Sort.STOP || !verb.words().shape().matches("(?i)stop.*")) {
        // What follows "stops" only says what stops; any other action is the next one.
        deeds.addAll(new DeedReader(company, misread, verb, others).deeds());
        others.clear();
        verb = term;
      }
    }
    deeds.addAll(
        verb == null
            ? withoutVerb(others, company, misread)
            : new DeedReader(company, misread, verb, others).deeds());
    return deeds;
  }

  /** "(to Noor)" turns to her, and "[2 seconds]" waits. */
  private static List<Deed> withoutVerb(List<Term> terms, Company company, Misread misread) {
    if (terms.size() == 1
        && Set.of(Sort.NAME, Sort.WAY, Sort.SECONDS).contains(terms.get(0).sort())) {
      Term implied =
          new Term(
              terms.get(0).sort() == Sort.SECONDS ? Sort.WAIT : Sort.FACE,
              "",
              terms.get(0).words());
      return new DeedReader(company, misread, implied, terms).deeds();
    }
    misread.leftOver(terms);
    return List.of();
  }

  private List<Deed> deeds() {
    List<Deed> deeds =
        switch (verb.sort()) {
          case WALK, RUN -> travel();
          case ENTER, EXIT -> crossing(verb.sort(), pace());
          case JUMP -> List.of(deed(Sort.JUMP, spot(), whom(), OptionalDouble.empty(), times(), 1));
          case FACE -> face();
          case WAIT ->
              List.of(
                  deed(
                      Sort.WAIT,
                      "",
                      null,
                      seconds(take(Sort.SECONDS).or(() -> take(Sort.NUMBER))),
                      1,
                      1));
          case HOLD, DROP, GIVE -> handling();
          case MOVE -> move();
          default -> List.of(Deed.of(Sort.STOP, verb.words().at()));
        };
    misread.leftOver(left);
    return deeds;
  }

  private List<Deed> travel() {
    double pace = pace();
    if (take(Sort.IN).isPresent() || has(Sort.FROM)) {
      return crossing(Sort.ENTER, pace);
    }
    if (take(Sort.OFF).isPresent()) {
      return crossing(Sort.EXIT, pace);
    }
    String spot = spot();
    Member whom = spot.isEmpty() ? whom() : null;
    if (spot.isEmpty() && whom == null) {
      return incomplete("where", "add a name, left, right, centre, in or off");
    }
    return List.of(deed(Sort.WALK, spot, whom, seconds(take(Sort.SECONDS)), 1, pace));
  }

  /** Reads an entrance or exit; one who enters "with a cake" holds it from the start. */
  private List<Deed> crossing(Sort sort, double pace) {
    take(Sort.FROM);
    take(sort == Sort.ENTER ? Sort.IN : Sort.OFF);
    List<Deed> deeds = new ArrayList<>();
    deeds.add(deed(sort, way("left", "right"), null, seconds(take(Sort.SECONDS)), 1, pace));
    take(Sort.PROP)
        .ifPresent(
            prop ->
                deeds.add(0, deed(Sort.HOLD, prop.value(), null, OptionalDouble.empty(), 1, 1)));
    return deeds;
  }

  private List<Deed> face() {
    String way = way("left", "right", "front");
    Member whom = way.isEmpty() ? whom() : null;
    return way.isEmpty() && whom == null
        ? incomplete("which way", "add a name, left, right or front")
        : List.of(deed(Sort.FACE, way, whom, OptionalDouble.empty(), 1, 1));
  }

  private List<Deed> move() {
    String way = way("left", "right", "front");
    Member whom = way.isEmpty() ? whom() : null;
    Deed move = deed(Sort.MOVE, verb.value(), null, seconds(take(Sort.SECONDS)), times(), pace());
    return way.isEmpty() && whom == null
        ? List.of(move)
        : List.of(deed(Sort.FACE, way, whom, OptionalDouble.empty(), 1, 1), move);
  }

  private List<Deed> handling() {
    String prop = take(Sort.PROP).map(Term::value).orElse("");
    take(Sort.SAME);
    if (verb.sort() == Sort.HOLD && prop.isEmpty()) {
      return incomplete("what", "name a prop; toonreel pack list shows them");
    }
    Member whom =
        verb.sort() == Sort.GIVE || (verb.sort() == Sort.HOLD && take(Sort.FROM).isPresent())
            ? whom()
            : null;
    if (verb.sort() == Sort.GIVE && whom == null) {
      return incomplete("to whom", "add a name");
    }
    return List.of(deed(verb.sort(), prop, whom, OptionalDouble.empty(), 1, 1));
  }

  /** An unknown word is the likelier cause, and gets its own warning. */
  private List<Deed> incomplete(String missing, String fix) {
    if (!has(Sort.UNKNOWN)) {
      misread.warn(verb, "does not say " + missing + ", and is left out", fix);
    }
    return List.of();
  }

  private Deed deed(
      Sort sort,
      String what,
      @Nullable Member whom,
      OptionalDouble seconds,
      int times,
      double pace) {
    return new Deed(sort, what, whom, seconds, times, pace, verb.words().at());
  }

  private String spot() {
    String way = way("left", "right", "center");
    return way.isEmpty()
        ? take(term -> term.sort() == Sort.NUMBER && term.number() <= 1).map(Term::value).orElse("")
        : way;
  }

  private String way(String... ways) {
    return take(term -> term.sort() == Sort.WAY && List.of(ways).contains(term.value()))
        .map(Term::value)
        .orElse("");
  }

  private @Nullable Member whom() {
    return take(Sort.NAME).flatMap(name -> company.find(name.value())).orElse(null);
  }

  private static OptionalDouble seconds(Optional<Term> term) {
    return term.stream().mapToDouble(Term::number).findFirst();
  }

  private int times() {
    return take(term ->
            term.sort() == Sort.TIMES
                && term.number() >= 1
                && term.number() == Math.rint(term.number()))
        .map(term -> (int) term.number())
        .orElse(1);
  }

  private double pace() {
    double own = verb.sort() == Sort.RUN ? RUNNING : 1;
    return own
        * (take(Sort.QUICKLY).isPresent() ? QUICKLY : take(Sort.SLOWLY).isPresent() ? SLOWLY : 1);
  }

  private boolean has(Sort sort) {
    return left.stream().anyMatch(term -> term.sort() == sort);
  }

  private Optional<Term> take(Sort sort) {
    return take(term -> term.sort() == sort);
  }

  private Optional<Term> take(Predicate<Term> wanted) {
    Optional<Term> found = left.stream().filter(wanted).findFirst();
    found.ifPresent(left::remove);
    return found;
  }
}

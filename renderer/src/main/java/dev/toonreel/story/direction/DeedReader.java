package dev.toonreel.story.direction;

import dev.toonreel.source.Location;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Term.Sort;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.world.Moods;
import dev.toonreel.story.world.Spacing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one action with the words that go with it, and reports the words that do not. */
final class DeedReader {
  private static final double QUICKLY = 1.5;
  private static final double SLOWLY = 0.6;
  private static final String WAYS = "add a name, left, right or front";

  private final Misread misread;
  private final Term verb;
  private final Location at;
  private final List<Term> left;

  private DeedReader(Misread misread, Term verb, List<Term> others) {
    this.misread = misread;
    this.verb = verb;
    this.at = verb.words().at();
    this.left = new ArrayList<>(others);
  }

  /** Reads the actions of a phrase that has no "and" in it. A mood takes no words of its own. */
  static List<Deed> read(List<Term> phrase, Misread misread) {
    Optional<Term> denial = phrase.stream().filter(term -> term.is(Sort.NOT)).findFirst();
    if (denial.isPresent()) {
      String why = "asks for nothing to happen, so this action is left out";
      misread.warn(denial.get(), why, "say what does happen");
      return List.of();
    }
    List<Deed> deeds = new ArrayList<>();
    List<Term> others = new ArrayList<>();
    Term verb = null;
    for (Term term : phrase) {
      boolean stopped =
          verb != null && verb.is(Sort.STOP) && verb.words().shape().matches("(?i)stop.*");
      if (term.is(Sort.MOOD)) {
        String mood = stopped ? Moods.NEUTRAL : term.value();
        deeds.add(0, Deed.of(Act.MOOD, mood, null, term.words().at()));
      } else if (term.sort().compareTo(Sort.STOP) > 0) {
        others.add(term);
      } else if (verb == null) {
        verb = term;
      } else if (!stopped) {
        // What follows "stops" only says what stops; any other action is the next one.
        deeds.addAll(new DeedReader(misread, verb, others).deeds());
        others.clear();
        verb = term;
      }
    }
    deeds.addAll(
        verb == null
            ? withoutVerb(others, misread)
            : new DeedReader(misread, verb, others).deeds());
    return deeds;
  }

  /** "(to Noor)" turns to her, and "[2 seconds]" waits. */
  private static List<Deed> withoutVerb(List<Term> terms, Misread misread) {
    if (terms.size() == 1 && terms.get(0).is(Sort.NAME, Sort.WAY, Sort.SECONDS)) {
      Sort sort = terms.get(0).is(Sort.SECONDS) ? Sort.WAIT : Sort.FACE;
      Term implied = new Term(sort, "", terms.get(0).words());
      return new DeedReader(misread, implied, terms).deeds();
    }
    misread.leftOver(terms);
    return List.of();
  }

  private List<Deed> deeds() {
    List<Deed> deeds =
        switch (verb.sort()) {
          case WALK, RUN -> travel();
          case ENTER, EXIT -> crossing(Act.valueOf(verb.sort().name()), pace());
          case JUMP ->
              List.of(new Deed(Act.JUMP, spot(), whom(), OptionalDouble.empty(), times(), 1, at));
          case FACE -> face().map(List::of).orElseGet(() -> incomplete("which way", WAYS));
          case WAIT ->
              List.of(new Deed(Act.WAIT, "", null, seconds(Sort.SECONDS, Sort.NUMBER), 1, 1, at));
          case HOLD, DROP, GIVE -> handling();
          case MOVE -> move();
          default -> List.of(Deed.of(Act.STOP, "", null, at));
        };
    misread.leftOver(left);
    return deeds;
  }

  private List<Deed> travel() {
    double pace = pace();
    if (take(Sort.IN).isPresent() || has(Sort.FROM)) {
      return crossing(Act.ENTER, pace);
    }
    if (take(Sort.OFF).isPresent()) {
      return crossing(Act.EXIT, pace);
    }
    String spot = spot();
    Persona whom = spot.isEmpty() ? whom() : null;
    if (spot.isEmpty() && whom == null) {
      return incomplete("where", "add a name, left, right, centre, in or off");
    }
    return List.of(new Deed(Act.WALK, spot, whom, seconds(Sort.SECONDS), 1, pace, at));
  }

  /** Reads an entrance or exit; one who enters "with a cake" holds it from the start. */
  private List<Deed> crossing(Act sort, double pace) {
    take(Sort.FROM);
    take(sort == Act.ENTER ? Sort.IN : Sort.OFF);
    Deed crossing = new Deed(sort, way("left", "right"), null, seconds(Sort.SECONDS), 1, pace, at);
    return take(Sort.PROP)
        .map(prop -> List.of(Deed.of(Act.HOLD, prop.value(), null, at), crossing))
        .orElse(List.of(crossing));
  }

  private Optional<Deed> face() {
    String way = way("left", "right", "front");
    Deed face = Deed.of(Act.FACE, way, way.isEmpty() ? whom() : null, at);
    return way.isEmpty() && face.whom() == null ? Optional.empty() : Optional.of(face);
  }

  private List<Deed> move() {
    Deed move = new Deed(Act.MOVE, verb.value(), null, seconds(Sort.SECONDS), times(), pace(), at);
    return face().map(face -> List.of(face, move)).orElse(List.of(move));
  }

  private List<Deed> handling() {
    String prop = take(Sort.PROP).map(Term::value).orElse("");
    take(Sort.SAME);
    if (verb.is(Sort.HOLD) && prop.isEmpty()) {
      return incomplete("what", "name a prop; toonreel pack list shows them");
    }
    boolean takes = verb.is(Sort.HOLD) && take(Sort.FROM).isPresent();
    Persona whom = verb.is(Sort.GIVE) || takes ? whom() : null;
    if (verb.is(Sort.GIVE) && whom == null) {
      return incomplete("to whom", "add a name");
    }
    return List.of(Deed.of(Act.valueOf(verb.sort().name()), prop, whom, at));
  }

  /** An unknown word is the likelier cause, and gets its own warning. */
  private List<Deed> incomplete(String missing, String fix) {
    if (!has(Sort.UNKNOWN)) {
      misread.warn(verb, "does not say " + missing + ", and is left out", fix);
    }
    return List.of();
  }

  private String spot() {
    String way = way("left", "right", "center");
    return way.isEmpty()
        ? take(term -> term.is(Sort.NUMBER) && term.number() <= 1).map(Term::value).orElse("")
        : way;
  }

  private String way(String... ways) {
    return take(term -> term.is(Sort.WAY) && List.of(ways).contains(term.value()))
        .map(Term::value)
        .orElse("");
  }

  private @Nullable Persona whom() {
    return take(Sort.NAME).map(Term::who).orElse(null);
  }

  /** Takes a term of the first of these sorts that there is, as a time. */
  private OptionalDouble seconds(Sort... sorts) {
    return Stream.of(sorts)
        .flatMap(sort -> take(sort).stream())
        .mapToDouble(Term::number)
        .findFirst();
  }

  private int times() {
    return take(term -> term.is(Sort.TIMES) && term.number() >= 1 && term.number() % 1 == 0)
        .map(term -> (int) term.number())
        .orElse(1);
  }

  private double pace() {
    double own = verb.is(Sort.RUN) ? Spacing.RUNNING : 1;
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

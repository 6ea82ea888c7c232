package dev.toonreel.tools.diff;

import com.fasterxml.jackson.databind.JsonNode;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import java.io.IOException;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Walks two sides in step, and keeps one entry for each aspect that differs. */
final class Comparer {
  /** Traces are rounded to nine decimals, so equal values may be this far apart. */
  private static final double ROUNDING = 2e-9;

  private record Key(String actor, Aspect aspect) {}

  private final Terms terms;
  private final Map<Key, Change> changes = new LinkedHashMap<>();
  private final BitSet differing = new BitSet();

  Comparer(Terms terms) {
    this.terms = terms;
  }

  /** Returns the numbers of the frames that differ, or that only one side has. */
  BitSet differing() {
    return differing;
  }

  Comparison compare(Reading older, Reading newer) throws IOException {
    int compared = 0;
    older.advance();
    newer.advance();
    while (true) {
      TraceLine a = older.line();
      TraceLine b = newer.line();
      if (a != null && b != null && Math.abs(a.time() - b.time()) < Reading.INSTANT) {
        compare(a, b);
        compared++;
        older.advance();
        newer.advance();
      } else if (a != null && (b == null || a.time() < b.time())) {
        mark(a);
        older.advance();
      } else if (b != null) {
        mark(b);
        newer.advance();
      } else {
        return result(older, newer, compared);
      }
    }
  }

  private Comparison result(Reading older, Reading newer, int compared) {
    Comparison.Extent a = older.beside(newer);
    Comparison.Extent b = newer.beside(older);
    boolean sameLength = older.lastsAs(newer) && (a.frames() == 0) == (b.frames() == 0);
    if (compared == 0 && sameLength) {
      throw InputException.of(
          "out-of-range",
          Location.CALL,
          "there is no frame to compare from " + Numbers.text(terms.from()) + " s on");
    }
    boolean sameCast =
        Stream.of(a, b)
            .allMatch(side -> side.onlyActors().isEmpty() && side.onlyChannels().isEmpty());
    return new Comparison(
        sameLength && sameCast && changes.isEmpty(),
        a,
        b,
        sameLength,
        compared,
        terms.tolerance(),
        List.copyOf(changes.values()));
  }

  private void compare(TraceLine older, TraceLine newer) {
    if (!older.actors().keySet().equals(newer.actors().keySet())) {
      mark(older);
    }
    older
        .actors()
        .forEach(
            (actor, values) ->
                values.forEach(
                    (aspect, was) -> {
                      JsonNode is = newer.actors().getOrDefault(actor, Map.of()).get(aspect);
                      if (is != null && differ(aspect, was, is)) {
                        mark(older);
                        Double by = aspect.kind() == Aspect.Kind.STATE ? null : distance(was, is);
                        double time = older.time();
                        changes.merge(
                            new Key(actor, aspect),
                            new Change(
                                actor,
                                aspect.kind(),
                                aspect.name(),
                                time,
                                time,
                                1,
                                by,
                                time,
                                was,
                                is),
                            Change::and);
                      }
                    }));
  }

  private void mark(TraceLine line) {
    differing.set(line.frame());
  }

  private boolean differ(Aspect aspect, JsonNode was, JsonNode is) {
    return aspect.kind() == Aspect.Kind.STATE
        ? !was.equals(is)
        : distance(was, is) > terms.tolerance() * aspect.toleranceUnit() + ROUNDING;
  }

  private static double distance(JsonNode a, JsonNode b) {
    double distance =
        a.isArray()
            ? IntStream.range(0, Math.min(a.size(), b.size()))
                .mapToDouble(i -> distance(a.path(i), b.path(i)))
                .max()
                .orElse(0)
            : Math.abs(a.doubleValue() - b.doubleValue());
    return Math.rint(distance * 1e9) / 1e9;
  }
}

package dev.toonreel.stage.camera;

import dev.toonreel.library.Place;
import dev.toonreel.library.camera.Idioms;
import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.stage.frame.Viewpoint;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The film in passages, each with one {@link Charge}. A passage is cut when it is first looked at,
 * so a check costs nothing, and a part of a long film little.
 */
final class Edit {
  static final double JUST_BEFORE = 1e-6;

  /**
   * A long talk goes back to a wide shot about twice this many seconds apart, which also splits it
   * into passages.
   */
  private static final double NEIGHBOURHOOD = 45;

  /** A stretch of one place under one charge. */
  record Passage(double start, double end, Charge charge, Place place, boolean opens) {}

  private final Material material;
  private final Operator operator;
  private final Transitions transitions;
  private final Track<Optional<Passage>> passages = new Track<>(Optional.empty());
  private final IdentityHashMap<Passage, List<Framed>> made = new IdentityHashMap<>();

  Edit(
      Material material,
      NavigableMap<Double, Charge> charges,
      Transitions transitions,
      Operator operator,
      double duration) {
    this.material = material;
    this.operator = operator;
    this.transitions = transitions;
    List<Passage> all = new ArrayList<>();
    charges
        .headMap(duration - JUST_BEFORE, false)
        .forEach(
            (start, charge) -> {
              Transitions.Visit visit = transitions.visitAt(start);
              double end =
                  Math.min(
                      duration, Objects.requireNonNullElse(charges.higherKey(start), duration));
              append(
                  all,
                  new Passage(
                      start, end, charge, visit.place(), start - visit.since() < JUST_BEFORE));
            });
    List<Passage> joined = new ArrayList<>();
    all.forEach(passage -> absorb(joined, passage));
    joined.stream()
        .flatMap(this::split)
        .forEach(
            passage ->
                passages.set(
                    passage.start(),
                    Optional.of(passage).filter(each -> !each.charge().equals(Charge.OPERATOR))));
  }

  private static void append(List<Passage> all, Passage next) {
    if (!next.opens() && all.get(all.size() - 1).charge().equals(next.charge())) {
      join(all, next, next.charge());
    } else {
      all.add(next);
    }
  }

  /** Gives what is too short for a shot of the director's to the {@code shot} step beside it. */
  private static void absorb(List<Passage> all, Passage next) {
    Passage last = next.opens() ? null : all.get(all.size() - 1);
    if (last != null && last.charge() instanceof Charge.Ordered && isScrap(next)) {
      join(all, next, last.charge());
    } else if (last != null && isScrap(last) && next.charge() instanceof Charge.Ordered) {
      join(all, next, next.charge());
    } else {
      all.add(next);
    }
  }

  private static boolean isScrap(Passage passage) {
    return passage.charge().equals(Charge.DIRECTOR)
        && passage.end() - passage.start() < Director.SHORTEST;
  }

  private static void join(List<Passage> all, Passage next, Charge charge) {
    Passage last = all.remove(all.size() - 1);
    all.add(new Passage(last.start(), next.end(), charge, last.place(), last.opens()));
  }

  /**
   * Puts in the wide shots of a long talk. Their lines are picked by their words, so an edit
   * elsewhere does not move them.
   */
  private Stream<Passage> split(Passage whole) {
    if (!whole.charge().equals(Charge.DIRECTOR)
        || whole.end() - whole.start() < 3 * NEIGHBOURHOOD) {
      return Stream.of(whole);
    }
    Idioms idioms = material.idioms();
    List<Speaking> lines =
        material.lines(whole.start(), whole.end()).stream().map(Material.Spoken::line).toList();
    NavigableMap<Double, Integer> ranks = new TreeMap<>();
    Map<Double, Double> ends = new HashMap<>();
    for (int i = 0; i + 1 < lines.size(); i++) {
      double start = Sixths.nearest(lines.get(i).start());
      double end = Sixths.nearest(lines.get(i + 1).start());
      if (end - start >= idioms.hurried() && end - start < idioms.longest() - Sixths.STEP) {
        ranks.put(start, new SplittableRandom(lines.get(i).text().hashCode()).nextInt());
        ends.put(start, end);
      }
    }
    List<Passage> parts = new ArrayList<>();
    double from = whole.start();
    for (Map.Entry<Double, Integer> line :
        ranks.subMap(whole.start() + NEIGHBOURHOOD, whole.end() - NEIGHBOURHOOD).entrySet()) {
      double start = line.getKey();
      if (start > from + NEIGHBOURHOOD / 2
          && ranks.subMap(start - NEIGHBOURHOOD, start + NEIGHBOURHOOD).values().stream()
              .allMatch(rank -> rank >= line.getValue())) {
        parts.add(
            new Passage(
                from, start, Charge.DIRECTOR, whole.place(), parts.isEmpty() && whole.opens()));
        from = Objects.requireNonNull(ends.get(start));
        parts.add(
            new Passage(
                start, from, new Charge.Ordered(ShotSize.WIDE, List.of()), whole.place(), false));
      }
    }
    parts.add(
        new Passage(
            from, whole.end(), Charge.DIRECTOR, whole.place(), parts.isEmpty() && whole.opens()));
    return parts.stream();
  }

  boolean covers(double time) {
    return passages.at(time).isPresent();
  }

  Optional<Viewpoint> viewAt(double time) {
    return shotAt(time).map(shot -> shot.viewAt(time));
  }

  Optional<Double> shotStartAt(double time) {
    return shotAt(time).map(Framed::start);
  }

  Optional<String> describe(double time) {
    return shotAt(time).map(shot -> shot.describe(material.actors()));
  }

  /** Returns the times between two others at which a passage or a shot starts. */
  Stream<Double> changesDuring(double from, double to) {
    return Stream.concat(
        passages.timesDuring(from, to).stream(),
        passages.during(from, to).stream()
            .flatMap(Optional::stream)
            .flatMap(passage -> shots(passage).stream())
            .map(Framed::start)
            .filter(time -> time > from && time < to));
  }

  private Optional<Framed> shotAt(double time) {
    return passages
        .at(time)
        .map(this::shots)
        .map(
            shots -> {
              int index = shots.size() - 1;
              while (index > 0 && shots.get(index).start() > time + Track.INSTANT) {
                index--;
              }
              return shots.get(index);
            });
  }

  private synchronized List<Framed> shots(Passage passage) {
    List<Framed> shots = isUnseen(passage) ? List.of(unseen(passage)) : made.get(passage);
    if (shots == null) {
      Rushes rushes = new Rushes(material, passage);
      Interests interests = new Interests(material, passage, rushes);
      Framer framer = new Framer(material, rushes, interests);
      shots =
          passage.charge() instanceof Charge.Ordered order
              ? new Orders(material, rushes, interests, framer).carryOut(order)
              : new Director(material.idioms(), rushes, interests, framer)
                  .cut(
                      new CutPoints(material, rushes, interests).all(),
                      before(passage),
                      after(passage));
      made.put(passage, shots);
    }
    return shots;
  }

  /** Tells whether a shot is asked for behind a closed picture, as an end card's is. */
  private boolean isUnseen(Passage passage) {
    return passage.charge() instanceof Charge.Ordered
        && !passage.opens()
        && transitions.isDark(passage.start(), passage.end());
  }

  /** Any view will do, so it takes one that is a clear cut, and leaves the shot before it free. */
  private Framed unseen(Passage passage) {
    Size size = material.scene().size();
    Viewpoint view =
        new Viewpoint(
            size.stageWidth() / 2,
            size.stageHeight() / 2,
            before(passage).orElseThrow().zoom() < 1.5 ? 2 : 1);
    return new Framed(
        passage.start(),
        passage.end(),
        Angle.of(ShotSize.WIDE, List.of()),
        Framed.Drift.STILL,
        seconds -> view,
        0);
  }

  /**
   * Returns the view that a passage of the director's is cut from. That is never its own, so no
   * chain of passages waits on it.
   */
  private Optional<Viewpoint> before(Passage passage) {
    double time = passage.start() - JUST_BEFORE;
    return passage.opens()
        ? Optional.empty()
        : viewAt(time).or(() -> Optional.of(operator.viewAt(time)));
  }

  private Optional<Viewpoint> after(Passage passage) {
    return passages
        .at(passage.end())
        .filter(next -> next.charge() instanceof Charge.Ordered && !next.opens() && !isUnseen(next))
        .flatMap(next -> viewAt(next.start()))
        .or(() -> reopening(passage));
  }

  /**
   * Returns about the view that follows a cut to the same place, as when lights come on. Asking for
   * the very one would chain the passages.
   */
  private Optional<Viewpoint> reopening(Passage passage) {
    Transitions.Visit next = transitions.visitAt(passage.end());
    Size size = material.scene().size();
    boolean cut =
        next.since() > passage.start()
            && next.clear() <= next.since()
            && transitions.darkAt(passage.end()).share().at(passage.end()) == 0;
    return Optional.of(
            new Viewpoint(
                size.stageWidth() / 2,
                size.stageHeight() / 2,
                new Sizing(
                        ShotSize.WIDE,
                        new Rectangle2D.Double(0, 0, size.stageWidth(), size.stageHeight()),
                        1,
                        1)
                    .usualZoom()))
        .filter(view -> cut && next.place().id().equals(passage.place().id()));
  }
}

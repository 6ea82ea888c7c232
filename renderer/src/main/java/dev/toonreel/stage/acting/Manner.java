package dev.toonreel.stage.acting;

import dev.toonreel.library.acting.Handbook;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.move.Footing;
import dev.toonreel.puppet.pose.Gesture;
import dev.toonreel.puppet.pose.Keyed;
import dev.toonreel.puppet.pose.Pose;
import dev.toonreel.puppet.pose.Solver;
import dev.toonreel.puppet.rig.Anchor;
import dev.toonreel.puppet.rig.Expression;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the body says: an attitude for each mood, a gesture on each line's stressed words, and the
 * brows and head with the voice.
 */
final class Manner implements Solver {
  /** Seconds from the start of a gesture until its stroke, which is on the word. */
  private static final double STROKE = 0.2;

  private static final double SNAP = 0.36;
  private static final double RELAX = 0.55;

  /** A pose is held at least this long, or the arms would only wave about. */
  private static final double HOLD = 1.1;

  /** Within a line, a gesture waits for this many others before it comes again. */
  private static final int FRESH = 3;

  private static final double SHAKE = 0.8;
  private static final double NOD = 0.55;

  private final Handbook book = Handbook.shipped();
  private final Conduct conduct;
  private final Occupation occupation;

  private final Fitting fitting;

  private final DoublePredicate frontal;
  private final Keyed poses = new Keyed();

  /** The times at which a gesture starts, and whether it is one; else the attitude returns. */
  private final NavigableMap<Double, Optional<Gesture>> plan = new TreeMap<>();

  private final NavigableSet<Double> shakes = new TreeSet<>();
  private Handbook.@Nullable Phrasing last;

  Manner(Conduct conduct, Occupation occupation, Fitting fitting, DoublePredicate frontal) {
    this.frontal = frontal;
    this.fitting = fitting;
    this.conduct = conduct;
    this.occupation = occupation;
    conduct.face().speech().values().forEach(line -> line.ifPresent(this::phrase));
    Stream.of(
            Stream.of(0.0),
            conduct.face().moods().times().stream(),
            conduct.shift().times().stream(),
            conduct.postures().changes())
        .flatMap(times -> times)
        .filter(
            time ->
                Optional.ofNullable(plan.floorEntry(time)).flatMap(Map.Entry::getValue).isEmpty())
        .toList()
        .forEach(time -> plan.put(time, Optional.empty()));
    plan.forEach(this::key);
  }

  private void phrase(Speaking line) {
    String mood = conduct.face().moods().at(line.start());
    double free = line.start() - STROKE;
    plan.tailMap(line.start(), true).clear();
    List<Handbook.Phrasing> spent = new ArrayList<>(Stream.ofNullable(last).toList());
    for (SpokenClause clause : SpokenClause.of(line, book)) {
      double start = Math.max(line.start(), line.start() + clause.stressed().start() - STROKE);
      if (start >= free && start < line.end() - STROKE) {
        Optional<Handbook.Phrasing> chosen = choose(clause, mood, spent);
        if (chosen.isPresent()) {
          last = chosen.get();
          spent.add(last);
          // From the front both arms show alike, so they take turns.
          plan.put(
              start,
              Optional.of(
                  frontal.test(start) && (clause.seed() & 2) == 0
                      ? last.pose().swapped()
                      : last.pose()));
          free = start + HOLD;
          if (last.shake()) {
            shakes.add(start + STROKE / 2);
          }
        } else if (free > line.start()) {
          plan.put(start, Optional.empty());
        }
      }
    }
    plan.put(Math.max(line.end() + 0.15, free - 0.2), Optional.empty());
  }

  private Optional<Handbook.Phrasing> choose(
      SpokenClause clause, String mood, List<Handbook.Phrasing> spent) {
    List<Handbook.Phrasing> own =
        book.gestures().stream().filter(each -> each.moods().contains(mood)).toList();
    SplittableRandom random = new SplittableRandom(clause.seed());
    boolean slight = List.of(SpokenClause.ANY, "me", "you").contains(clause.cue());
    // Without a mood, much of what people say goes by without a gesture; and some attitudes are
    // better kept.
    if (own.isEmpty()
        && slight
        && (book.attitude(mood).hasHands() ? 0.6 : 0.1) > random.nextDouble()) {
      return Optional.empty();
    }
    List<Handbook.Phrasing> all =
        own.isEmpty()
            ? book.gestures().stream().filter(each -> each.moods().isEmpty()).toList()
            : own;
    int pick = random.nextInt(1 << 16);
    for (String cue : List.of(clause.cue(), SpokenClause.ANY)) {
      List<Handbook.Phrasing> suited =
          all.stream().filter(each -> each.cues().contains(cue)).toList();
      for (int i = 0; i < suited.size(); i++) {
        Handbook.Phrasing next = suited.get((pick + i) % suited.size());
        if (!spent.subList(Math.max(0, spent.size() - FRESH), spent.size()).contains(next)) {
          return Optional.of(next);
        }
      }
    }
    return Optional.empty();
  }

  private void key(double time, Optional<Gesture> gesture) {
    Gesture attitude = fitting.attitude(attitude(time), time);
    if (gesture.isPresent()) {
      poses.snap(time, SNAP, fitting.gesture(gesture.get(), time).over(attitude));
    } else {
      poses.key(time, time == 0 ? 0 : RELAX, attitude);
    }
  }

  /**
   * Each actor has a stance of its own, but one that is drawn from the side or is wide keeps to the
   * first.
   */
  private Gesture attitude(double time) {
    Gesture own =
        book.stances()
            .get(
                fitting.rightLeads()
                    ? 0
                    : new SplittableRandom(conduct.face().id().hashCode())
                        .nextInt(book.stances().size()));
    OptionalInt shift = conduct.shift().at(time);
    Gesture stance = shift.isPresent() ? book.shifts().get(shift.getAsInt()).over(own) : own;
    return book.attitudes().getOrDefault(conduct.face().moods().at(time), stance).over(stance);
  }

  @Override
  public Pose solve(Pose pose, double time) {
    double awake =
        conduct.postures().at(time).filter(posture -> posture.kind() == Footing.LYING).isPresent()
            ? 2 - 2 * conduct.postures().share(time)
            : 1;
    double body = (1 - occupation.acting(time)) * Math.min(1, awake);
    double arms =
        (1 - occupation.gesturing(time)) * Math.min(1, awake) * (1 - occupation.travelling(time));
    Pose mannered = pose;
    if (body + arms > 0) {
      Pose goal = poses.solve(pose, time);
      List<String> names = pose.body().channels().names();
      mannered =
          pose.changed(
                  values ->
                      Arrays.setAll(
                          values,
                          i ->
                              values[i]
                                  + (Occupation.isArm(names.get(i)) ? arms : body)
                                      * (goal.channel(i) - values[i])))
              .with(arms > 0.5 ? goal.expression() : pose.expression());
    }
    return voiced(mannered, time, body, arms);
  }

  private Pose voiced(Pose pose, double time, double body, double arms) {
    double stress = conduct.face().lineAt(time).map(line -> line.emphasis(time)).orElse(0.0);
    Expression face = pose.expression();
    double shake = 0.7 * wave(shakes, time, SHAKE, 2);
    Pose voiced =
        pose.with(face.withBrows(0.8 * stress).withTurn(Boxes.clamp(face.turn() + shake, -1, 1)))
            .plus("head", -7 * Math.abs(wave(conduct.nods(), time, NOD, 0.5)) + 2 * shake);
    if (stress == 0) {
      return voiced;
    }
    Gesture beat =
        book.beat(conduct.face().moods().at(conduct.face().lineAt(time).orElseThrow().start()));
    voiced =
        (conduct.postures().share(time) > 0 ? beat.seated() : beat).turned(voiced, stress * body);
    // A raised hand marks the beat.
    for (Anchor grip : List.of(Anchor.OTHER_GRIP, Anchor.GRIP)) {
      String forearm = grip == Anchor.GRIP ? "right forearm" : "left forearm";
      double bend = pose.channel(pose.body().channels().names().indexOf(forearm));
      voiced = voiced.plus(forearm, -0.12 * bend * stress * arms);
    }
    return voiced;
  }

  /** Returns a swing that swells and dies away after the latest of some times. */
  private static double wave(
      NavigableSet<Double> starts, double time, double seconds, double rounds) {
    Double start = starts.floor(time);
    double u = start == null ? 1 : (time - start) / seconds;
    return u >= 1 ? 0 : Math.sin(Math.PI * u) * Math.sin(2 * Math.PI * rounds * u);
  }
}

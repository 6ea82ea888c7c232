package dev.toonreel.stage.camera;

import dev.toonreel.library.camera.Idioms;
import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.picture.drawing.Boxes;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The shots that are worth trying over some slots, and what each would cost the audience. */
record Coverage(Idioms idioms, Rushes rushes, Interests interests, Framer framer) {
  /** At most so many subjects get shots of their own, which bounds the work for a crowd. */
  private static final int LEADS = 3;

  /** The cost of a second of a speaker whose face is too small by a factor of e. */
  private static final double SMALL_FACE = 2.2;

  /** A tall picture has little else to show, so faces should be this much larger. */
  private static final double TALL_FACES = 1.25;

  /** The cost of a second of a wide shot in a tall picture, much of which is sky or wall. */
  private static final double MUCH_SKY = 0.35;

  /**
   * A screen with a slide should fill this share of the picture's width, and costs as a small face
   * does if it is less.
   */
  private static final double LEGIBLE = 0.58;

  private static final double SMALL_PRINT = 4;

  /** The cost of a second in which the shot is of somebody else, though the speaker is in it. */
  private static final double UPSTAGED = 0.7;

  /** A traveller whose face is seen is missed only this much. */
  private static final double PARTLY = 0.15;

  /**
   * A follow is tried for one who crosses this share of the stage. Each of its frames must be
   * painted whole, so its seconds cost more.
   */
  private static final double LONG_WAY = 0.45;

  private static final double FOLLOWING = 0.35;

  /** The cost of a second before its subjects have come, or after they have gone. */
  private static final double EMPTY = 2.2;

  /**
   * The cost of a second of a shot of more people than its size is meant for, which is neither
   * close nor roomy.
   */
  private static final double SQUEEZED = 0.5;

  /** The cost of a second of singling out somebody or something of no present interest. */
  private static final double AIMLESS = 0.5;

  List<Framed> shots(Framer.Beats beats) {
    List<Framed> shots = new ArrayList<>(List.of(framer.wide(beats)));
    Set<String> speakers = subjects(beats, Interest::speaks);
    Set<String> main = subjects(beats, each -> each.weight() >= Interest.MAIN);
    Set<String> leads = subjects(beats, each -> true);
    if (speakers.isEmpty()) {
      beats
          .figures()
          .forEach(
              (id, figure) -> {
                if (figure.actor()) {
                  leads.add(id);
                }
              });
    }
    Set<Angle> angles = new LinkedHashSet<>();
    together(main, angles);
    together(speakers, angles);
    Set<String> everybody =
        beats.figures().keySet().stream()
            .filter(id -> figure(beats, id).actor())
            .collect(Collectors.toSet());
    if (beats.finder().panel().isPresent()) {
      // A wide shot cannot shift far enough to clear a panel, but a closer one of everybody can.
      together(everybody, angles);
    } else if (everybody.size() > 2) {
      angles.add(Angle.of(ShotSize.TWO, everybody));
    }
    leads.stream()
        .limit(LEADS)
        .forEach(
            id -> {
              if (!figure(beats, id).actor()) {
                angles.add(Angle.of(ShotSize.INSERT, List.of(id)));
                return;
              }
              together(Set.of(id), angles);
              interests
                  .conversation()
                  .partner(id, beats.from())
                  .ifPresent(
                      partner -> {
                        together(Set.of(id, partner), angles);
                        together(
                            Stream.concat(main.stream(), Stream.of(id, partner))
                                .collect(Collectors.toSet()),
                            angles);
                      });
              if (speakers.contains(id) && everybody.size() > 2) {
                neighbours(id, everybody, beats)
                    .forEach(other -> angles.add(Angle.of(ShotSize.TWO, List.of(id, other))));
              }
              if (main.equals(Set.of(id)) && goesALongWay(id, beats)) {
                shots.add(framer.follow(Angle.of(ShotSize.FULL, List.of(id)), beats));
              }
            });
    if (leads.isEmpty()) {
      beats.figures().keySet().stream()
          .limit(2 * LEADS)
          .forEach(id -> angles.add(Angle.of(ShotSize.INSERT, List.of(id))));
    }
    angles.stream()
        .filter(
            angle ->
                angle.subjects().containsAll(speakers)
                    || (speakers.size() == 2 && angle.subjects().size() == 1))
        .filter(
            angle ->
                angle.size() == ShotSize.INSERT
                    || angle.subjects().stream().anyMatch(id -> figure(beats, id).actor()))
        .forEach(angle -> framer.still(angle, beats).ifPresent(shots::add));
    return shots;
  }

  /** Adds the angles on just these subjects. */
  private static void together(Set<String> subjects, Set<Angle> angles) {
    if (!subjects.isEmpty()) {
      angles.add(Angle.of(ShotSize.FULL, subjects));
      angles.add(Angle.of(subjects.size() == 1 ? ShotSize.MEDIUM : ShotSize.TWO, subjects));
      angles.add(Angle.of(ShotSize.CLOSE, subjects));
    }
  }

  /** Returns the subjects of some interests, the weightiest first. */
  private static Set<String> subjects(Framer.Beats beats, Predicate<Interest> which) {
    return beats.interests().stream()
        .filter(which)
        .sorted(
            Comparator.comparingDouble(
                each -> -each.weight() * each.secondsIn(beats.from(), beats.to())))
        .map(Interest::subject)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /**
   * Returns those next to someone, who in a crowd are hard to leave out; but not one behind its
   * back.
   */
  private static Stream<String> neighbours(String id, Set<String> everybody, Framer.Beats beats) {
    List<String> row =
        everybody.stream()
            .sorted(
                Comparator.comparingDouble((String each) -> figure(beats, each).face().getCenterX())
                    .thenComparing(each -> each))
            .toList();
    int place = row.indexOf(id);
    return IntStream.of(place - 1, place + 1)
        .filter(i -> i >= 0 && i < row.size() && (i - place) * figure(beats, id).looks() > -0.3)
        .mapToObj(row::get);
  }

  private boolean goesALongWay(String id, Framer.Beats beats) {
    double way =
        rushes
            .figure(id, beats.from())
            .flatMap(
                first ->
                    rushes
                        .figure(id, beats.to() - 1)
                        .map(
                            last -> Math.abs(last.face().getCenterX() - first.face().getCenterX())))
            .orElse(0.0);
    return way > LONG_WAY * rushes.stage().getWidth()
        && rushes.stage().contains(figure(beats, id).head())
        && IntStream.range(beats.from(), beats.to())
            .allMatch(slot -> rushes.figure(id, slot).isPresent());
  }

  private static Figure figure(Framer.Beats beats, String id) {
    return Objects.requireNonNull(beats.figures().get(id), id);
  }

  /** Returns the cost of what a shot misses or shows badly. */
  double cost(Framed shot, Framer.Beats beats) {
    boolean follows = shot.move() == Framed.Drift.FOLLOW;
    Rectangle2D stage = rushes.stage();
    Rectangle2D window = Boxes.grown(framer.window(shot.first()), 0.01);
    double cost =
        (shot.flaws()
                + (follows ? FOLLOWING + cutFaces(shot, beats) : 0)
                + (isAimless(shot.angle(), beats) ? AIMLESS : 0)
                + (isSqueezed(shot.angle(), beats) ? SQUEEZED : 0))
            * (shot.end() - shot.start());
    if (shot.angle().size() != ShotSize.WIDE) {
      cost += EMPTY * Sixths.STEP * absences(shot.angle(), beats);
    } else if (stage.getHeight() > stage.getWidth()) {
      cost += MUCH_SKY * (shot.end() - shot.start());
    }
    double wanted =
        idioms.face()
            * (stage.getHeight() > stage.getWidth() ? TALL_FACES : 1)
            * Math.min(stage.getWidth(), stage.getHeight());
    for (Interest interest : beats.interests()) {
      Figure figure = figure(beats, interest.subject());
      boolean subject = shot.angle().subjects().contains(interest.subject());
      double missed =
          follows
              ? (subject ? 0 : 1)
              : window.contains(Boxes.shared(figure.box(interest.extent()), stage))
                  ? 0
                  : window.contains(Boxes.shared(figure.face(), stage)) ? PARTLY : 1;
      double seconds = interest.secondsIn(beats.from(), beats.to());
      cost += seconds * missed * interest.weight();
      if (interest.speaks()) {
        cost +=
            seconds
                * (SMALL_FACE
                        * Math.max(0, Math.log(wanted / (figure.faceSize() * shot.first().zoom())))
                    + (subject ? 0 : UPSTAGED));
      } else if (interest.extent() == Figure.Extent.WRITING) {
        cost +=
            seconds
                * SMALL_PRINT
                * Math.max(
                    0,
                    Math.log(
                        LEGIBLE
                            * stage.getWidth()
                            / (figure.body().getWidth() * shot.first().zoom())));
      } else if (interest.extent() == Figure.Extent.FACE && !subject) {
        cost += seconds * Math.min(UPSTAGED, PARTLY * interest.weight());
      }
    }
    return cost;
  }

  /**
   * Counts the slots in which a shot's subjects are away, each by its share; twice if they all are.
   */
  private double absences(Angle angle, Framer.Beats beats) {
    double slots = 0;
    for (int slot = beats.from(); slot < beats.to(); slot++) {
      int away = 0;
      for (String id : angle.subjects()) {
        away += rushes.figure(id, slot).isEmpty() ? 1 : 0;
      }
      slots += away == angle.subjects().size() ? 2 : (double) away / angle.subjects().size();
    }
    return slots;
  }

  private static boolean isSqueezed(Angle angle, Framer.Beats beats) {
    long people = angle.subjects().stream().filter(id -> figure(beats, id).actor()).count();
    return angle.size() == ShotSize.CLOSE
        ? angle.subjects().size() > 1
        : angle.size() == ShotSize.TWO && people > 2;
  }

  private static boolean isAimless(Angle angle, Framer.Beats beats) {
    return angle.subjects().size() == 1
        && angle.size() != ShotSize.WIDE
        && beats.interests().stream().noneMatch(each -> angle.subjects().contains(each.subject()));
  }

  /** Counts the others' faces that a follow starts or ends on with its edge. */
  private double cutFaces(Framed shot, Framer.Beats beats) {
    return Stream.of(shot.first(), shot.last())
        .map(framer::window)
        .mapToLong(
            window ->
                beats.figures().entrySet().stream()
                    .filter(
                        each ->
                            each.getValue().actor()
                                && !shot.angle().subjects().contains(each.getKey()))
                    .filter(
                        each ->
                            window.intersects(each.getValue().face())
                                && !window.contains(each.getValue().face()))
                    .count())
        .sum();
  }
}

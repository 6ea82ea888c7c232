package dev.toonreel.stage.camera;

import dev.toonreel.library.place.Spot;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.ActorState;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.world.World;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * Where everybody and everything is through one passage, in slots from one time of the {@link
 * Sixths} to the next.
 */
final class Rushes {
  /** What an actor's body does in a slot. */
  enum Stirring {
    NONE,
    ON_THE_SPOT,
    TRAVEL
  }

  /** Stage pixels that the feet must move in a slot for it to count. */
  private static final double STIR = 6;

  private static final List<String> FEET = List.of("left foot", "right foot");

  /** The side of the part of a set that is shown round a spot. */
  private static final double CORNER = 520;

  /** The height of what stands on a surface. */
  private static final double ON_TOP = 160;

  private record Sample(Map<String, Figure> figures, Map<String, ActorState> actors) {}

  private final Material material;
  private final Edit.Passage passage;
  private final Rectangle2D stage;
  private final List<Double> times = new ArrayList<>();
  private final List<Map<String, Figure>> slots = new ArrayList<>();
  private final List<Map<String, Stirring>> stirrings = new ArrayList<>();
  private final Map<String, Figure> fixtures = new LinkedHashMap<>();

  Rushes(Material material, Edit.Passage passage) {
    this.material = material;
    this.passage = passage;
    Size size = material.scene().size();
    this.stage = new Rectangle2D.Double(0, 0, size.stageWidth(), size.stageHeight());
    for (double time = passage.start();
        times.isEmpty() || time < passage.end() - Edit.JUST_BEFORE;
        time = Sixths.after(time)) {
      times.add(time);
    }
    times.add(passage.end());
    List<DoubleFunction<ActorState>> passes =
        material.actors().values().stream().map(ActorTracks::play).toList();
    Sample before = sample(passes, passage.start());
    for (int slot = 0; slot + 1 < times.size(); slot++) {
      // A landing or a flourish can peak between two samples.
      boolean lively =
          slot > 0
              && stirrings.get(slot - 1).values().stream().anyMatch(each -> each != Stirring.NONE);
      Map<String, Figure> midway =
          lively
              ? sample(passes, (time(slot) + time(slot + 1) - Edit.JUST_BEFORE) / 2).figures()
              : Map.of();
      // The passage's very end belongs to the next, which may be another place.
      Sample after =
          sample(
              passes,
              slot + 2 < times.size()
                  ? time(slot + 1)
                  : Math.max(time(slot), passage.end() - Edit.JUST_BEFORE));
      record(before, midway, after, slot);
      before = after;
    }
    if (slots.stream().allMatch(Map::isEmpty)) {
      addCorners();
    }
  }

  /** Gives an empty stage two parts of its set to cut to. */
  private void addCorners() {
    List<Spot> spots =
        passage.place().spots().stream()
            .filter(spot -> spot.kind() != Spot.Kind.DOOR)
            .sorted(Comparator.comparingDouble(Spot::x))
            .toList();
    for (Spot spot : spots.isEmpty() ? spots : List.of(spots.get(0), spots.get(spots.size() - 1))) {
      fixture(
          spot.name(),
          Boxes.inside(
              stage, spot.x() - CORNER / 2, ground() - spot.depth() - CORNER, CORNER, CORNER));
    }
  }

  private double ground() {
    return material.scene().world().ground().orElse(World.USUAL_GROUND * stage.getHeight());
  }

  private Sample sample(List<DoubleFunction<ActorState>> passes, double time) {
    Map<String, ActorState> actors = new LinkedHashMap<>();
    Map<String, Figure> figures = new LinkedHashMap<>();
    for (DoubleFunction<ActorState> pass : passes) {
      ActorState state = pass.apply(time);
      actors.put(state.actor().id(), state);
      if (state.visible()) {
        figures.put(state.actor().id(), Figure.of(state, material.scene().size()));
      }
    }
    material
        .props()
        .boxesAt(time, id -> Objects.requireNonNull(actors.get(id)))
        .forEach((id, box) -> figures.put(id, Figure.of(box)));
    figures.values().removeIf(figure -> !stage.intersects(figure.face()));
    return new Sample(figures, actors);
  }

  private void record(Sample before, Map<String, Figure> midway, Sample after, int slot) {
    Map<String, Figure> figures = new LinkedHashMap<>(before.figures());
    Map<String, Stirring> stirs = new HashMap<>();
    after
        .figures()
        .forEach(
            (id, figure) -> {
              ActorState was = before.actors().get(id);
              if (was == null
                  || !was.tracks()
                      .conduct()
                      .placings()
                      .subSet(time(slot) + Track.INSTANT, time(slot + 1) + Track.INSTANT)
                      .isEmpty()) {
                figures.computeIfPresent(
                    id, (key, first) -> first.actor() ? first : first.and(figure));
              } else if (was.visible()) {
                figures.merge(id, figure.and(midway.getOrDefault(id, figure)), Figure::and);
                stirs.put(id, stirring(was, Objects.requireNonNull(after.actors().get(id))));
              }
            });
    slots.add(figures);
    stirrings.add(stirs);
  }

  private static Stirring stirring(ActorState was, ActorState is) {
    if (Math.hypot(is.position().x() - was.position().x(), is.position().y() - was.position().y())
        > STIR) {
      return Stirring.TRAVEL;
    }
    Posed from = was.pose().posed();
    Posed to = is.pose().posed();
    boolean steps =
        FEET.stream()
            .anyMatch(
                foot ->
                    from.pivot(foot)
                        .flatMap(
                            start ->
                                to.pivot(foot)
                                    .map(end -> Math.abs(end.getY() - start.getY()) > 2 * STIR))
                        .orElse(false));
    boolean drops =
        Math.abs(to.face().getCenterY() - from.face().getCenterY()) > 0.2 * from.face().getHeight();
    return steps || drops ? Stirring.ON_THE_SPOT : Stirring.NONE;
  }

  Edit.Passage passage() {
    return passage;
  }

  Rectangle2D stage() {
    return stage;
  }

  int count() {
    return slots.size();
  }

  /** Returns when a slot starts; for one past the last, when the passage ends. */
  double time(int slot) {
    return times.get(slot);
  }

  /** Returns the slot that starts nearest to a time, or one past the last. */
  int slotAt(double time) {
    int found = Collections.binarySearch(times, time);
    int next = Math.min(count(), found < 0 ? -found - 1 : found);
    return next > 0 && time - time(next - 1) < time(next) - time - Edit.JUST_BEFORE
        ? next - 1
        : next;
  }

  Stirring stirring(String id, int slot) {
    return stirrings.get(slot).getOrDefault(id, Stirring.NONE);
  }

  /** Returns a subject in one slot, if it is on the stage. */
  Optional<Figure> figure(String id, int slot) {
    return Optional.ofNullable(
        slots.get(Math.min(slot, count() - 1)).getOrDefault(id, fixtures.get(id)));
  }

  /** Returns all that is on the stage in some slots, by name. */
  Map<String, Figure> over(int from, int to) {
    Map<String, Figure> all = new LinkedHashMap<>(fixtures);
    extend(all, from, to);
    return all;
  }

  void extend(Map<String, Figure> all, int from, int to) {
    slots
        .subList(from, to)
        .forEach(slot -> slot.forEach((id, figure) -> all.merge(id, figure, Figure::and)));
  }

  /** Makes a part of the place a subject, and returns its name. */
  String fixture(String word, Rectangle2D box) {
    Figure figure = Figure.of(box);
    String name = "the " + word;
    for (int number = 2; !fixtures.getOrDefault(name, figure).equals(figure); number++) {
      name = "the " + word + " " + number;
    }
    fixtures.put(name, figure);
    return name;
  }

  /** What matters of a desk is what stands on it. */
  private Rectangle2D telling(Spot spot) {
    Rectangle2D box = spot.box(ground());
    return spot.kind() == Spot.Kind.SURFACE
        ? new Rectangle2D.Double(box.getX(), box.getY() - ON_TOP, box.getWidth(), ON_TOP)
        : box;
  }

  /** Returns the name of a step's target as a subject; of several spots, the nearest to an x. */
  Optional<String> subject(Goal goal, double x) {
    if (goal instanceof Goal.Spotted spotted) {
      return passage.place().spots(spotted.word()).stream()
          .min(Comparator.comparingDouble(spot -> Math.abs(spot.x() - x)))
          .filter(spot -> stage.intersects(spot.box(ground())))
          .map(spot -> fixture(spot.name().replaceAll("[_ ]\\d+$", ""), telling(spot)));
    }
    return goal instanceof Goal.Named named ? Optional.of(named.id()) : Optional.empty();
  }
}

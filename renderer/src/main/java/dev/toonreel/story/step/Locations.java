package dev.toonreel.story.step;

import dev.toonreel.library.Library;
import dev.toonreel.library.Place;
import dev.toonreel.library.place.Boards;
import dev.toonreel.library.place.Conditions;
import dev.toonreel.library.place.Spot;
import dev.toonreel.library.place.TimeOfDay;
import dev.toonreel.library.place.Weather;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Node;
import dev.toonreel.story.world.Prop;
import dev.toonreel.story.world.World;
import java.awt.Color;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The places of one scene, each read once however often it is named. */
public final class Locations {
  private record Visit(String name, Conditions conditions, List<String> decor) {}

  private final Library library;
  private final Boards boards;
  private final Conditions usual;
  private final Optional<Node> firstDecor;
  private final Map<Visit, Place> visited = new HashMap<>();
  private List<Spot> furniture = List.of();

  /**
   * Takes the time and weather that every place has, unless its step says otherwise, from the
   * scene's keys.
   */
  public Locations(Library library, World world, Fields scene, @Nullable Color accent) {
    this.library = library;
    Boards plain = Boards.of(world.size());
    boards = new Boards(plain.width(), plain.height(), world.ground().orElse(plain.ground()));
    firstDecor = scene.get("decor", node -> node);
    usual =
        new Conditions(
            scene.get("time", Locations::time).orElse(TimeOfDay.DAY),
            scene.get("weather", Locations::weather).orElse(Weather.CLEAR),
            accent);
  }

  /** Takes note of the props, some of which may be furniture. */
  public Locations with(List<Prop> all) {
    furniture = all.stream().flatMap(prop -> prop.spots().stream()).toList();
    return this;
  }

  /** Tells whether a word means a spot of a place that has been named so far, or of a prop. */
  public boolean hasSpot(String word) {
    return visited.values().stream().anyMatch(place -> !place.spots(word).isEmpty())
        || !Spot.called(word, furniture).isEmpty();
  }

  public Set<String> spotNames() {
    return visited.values().stream()
        .flatMap(place -> place.spots().stream())
        .map(Spot::name)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Reads the place that a scene starts in. */
  public Place first(Node name) {
    return visit(name, usual, firstDecor);
  }

  /** Reads the place that a step goes to. */
  Place next(StepText step) {
    return visit(
        step.value(),
        new Conditions(
            step.option("time", Locations::time).orElse(usual.time()),
            step.option("weather", Locations::weather).orElse(usual.weather()),
            usual.accent()),
        step.option("decor", node -> node));
  }

  /** Returns the names of the sounds that are heard in the places read so far. */
  public List<String> ambiences() {
    return visited.values().stream()
        .flatMap(place -> place.ambience().stream())
        .distinct()
        .sorted()
        .toList();
  }

  private Place visit(Node name, Conditions conditions, Optional<Node> decor) {
    List<String> things =
        decor.stream()
            .flatMap(node -> Stream.of(node.name().split(",")))
            .map(String::strip)
            .toList();
    return visited.computeIfAbsent(
        new Visit(name.name(), conditions, things),
        visit ->
            library.decorated(
                library.place(visit.name(), name.at(), boards, conditions),
                things,
                decor.orElse(name).at(),
                boards));
  }

  private static TimeOfDay time(Node value) {
    return value.oneOf("time of day", TimeOfDay.class);
  }

  private static Weather weather(Node value) {
    return value.oneOf("weather", Weather.class);
  }
}

package dev.toonreel.story.world;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ids of a scene's cast and props, which share one set. */
public final class Ids {
  private static final List<String> RESERVED = List.of("left", "right", "center", "front");

  private final Map<String, String> actors = new LinkedHashMap<>();
  private final Map<String, String> props = new LinkedHashMap<>();

  public String addActor(Node.Scalar key) {
    return add(key, actors);
  }

  public String addProp(Node.Scalar key) {
    return add(key, props);
  }

  private String add(Node.Scalar key, Map<String, String> ids) {
    String id = key.name();
    String normal = Names.normal(id);
    boolean taken = actors.containsKey(normal) || props.containsKey(normal);
    ids.putIfAbsent(normal, id);
    if (RESERVED.contains(normal)) {
      throw InputException.of(
          "reserved-id",
          key.at(),
          Names.quoted(id) + " is reserved for a direction",
          "choose another id");
    }
    if (taken) {
      throw InputException.of(
          "duplicate-id",
          key.at(),
          Names.quoted(id) + " is already the id of an actor or prop",
          "choose another id");
    }
    return id;
  }

  public boolean has(Node value) {
    return find(value, actors).or(() -> find(value, props)).isPresent();
  }

  public String actor(Node value) {
    return find(value, actors)
        .orElseThrow(
            () -> InputException.unknown("actor", value.name(), actors.values(), value.at()));
  }

  public String prop(Node value) {
    return find(value, props)
        .orElseThrow(
            () -> InputException.unknown("prop", value.name(), props.values(), value.at()));
  }

  /** Returns the id of an actor or prop; the other words are those that could stand there too. */
  public String any(Node value, String kind, String... otherWords) {
    return find(value, actors)
        .or(() -> find(value, props))
        .orElseThrow(
            () -> {
              List<String> known = new ArrayList<>(List.of(otherWords));
              known.addAll(actors.values());
              known.addAll(props.values());
              return InputException.unknown(kind, value.name(), known, value.at());
            });
  }

  private static Optional<String> find(Node value, Map<String, String> ids) {
    return Optional.ofNullable(ids.get(value.name()))
        .or(() -> Optional.ofNullable(ids.get(Names.normal(value.name()))));
  }
}

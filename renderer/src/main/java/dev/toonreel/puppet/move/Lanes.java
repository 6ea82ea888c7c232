package dev.toonreel.puppet.move;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The events of one kind from all scripts. Of two at one instant, the later script's is later. */
record Lanes<E extends Event>(List<Lane<E>> lanes) {

  /** Sorts the scripts' events of one type into tracks, by a key such as their channel. */
  static <E extends Event> Map<Integer, Lanes<E>> sort(
      List<UnrolledScript> scripts, Class<E> type, Function<E, Integer> key) {
    Map<Integer, List<Lane<E>>> lanes = new TreeMap<>();
    for (UnrolledScript script : scripts) {
      Map<Integer, List<E>> once = group(script.once(), type, key);
      Map<Integer, List<E>> loop = group(script.loop(), type, key);
      Stream.concat(once.keySet().stream(), loop.keySet().stream())
          .distinct()
          .forEach(
              each ->
                  lanes
                      .computeIfAbsent(each, unused -> new ArrayList<>())
                      .add(
                          new Lane<>(
                              once.getOrDefault(each, List.of()),
                              loop.getOrDefault(each, List.of()),
                              script)));
    }
    Map<Integer, Lanes<E>> tracks = new TreeMap<>();
    lanes.forEach((each, found) -> tracks.put(each, new Lanes<>(List.copyOf(found))));
    return tracks;
  }

  /** Gathers all the scripts' events of one type. */
  static <E extends Event> Lanes<E> of(List<UnrolledScript> scripts, Class<E> type) {
    return sort(scripts, type, event -> 0).getOrDefault(0, new Lanes<>(List.of()));
  }

  private static <E extends Event> Map<Integer, List<E>> group(
      List<Event> events, Class<E> type, Function<E, Integer> key) {
    return events.stream()
        .filter(type::isInstance)
        .map(type::cast)
        .collect(Collectors.groupingBy(key));
  }

  /** Returns, for each lane, the number of its last event by a tick. */
  long[] cursors(long tick) {
    long[] cursors = new long[lanes.size()];
    for (int i = 0; i < cursors.length; i++) {
      cursors[i] = lanes.get(i).lastBy(tick);
    }
    return cursors;
  }

  /** Returns the lane whose cursor is at the latest event, or -1 if none is at any. */
  int latest(long[] cursors) {
    int latest = -1;
    long start = Long.MIN_VALUE;
    for (int i = 0; i < cursors.length; i++) {
      if (cursors[i] >= 0 && lanes.get(i).start(cursors[i]) >= start) {
        latest = i;
        start = lanes.get(i).start(cursors[i]);
      }
    }
    return latest;
  }

  /** Returns the event in force at a tick. */
  Optional<E> at(long tick) {
    long[] cursors = cursors(tick);
    int lane = latest(cursors);
    return lane < 0 ? Optional.empty() : Optional.of(lanes.get(lane).get(cursors[lane]));
  }

  /** Returns the instant of the first event after a tick, or {@link Long#MAX_VALUE}. */
  long after(long tick) {
    long first = Long.MAX_VALUE;
    for (Lane<E> lane : lanes) {
      long next = lane.lastBy(tick) + 1;
      first = lane.has(next) ? Math.min(first, lane.start(next)) : first;
    }
    return first;
  }

  /** Returns the instants of the events up to the end of each script's first pass, in order. */
  List<Long> instants() {
    return lanes.stream().flatMap(Lane::firstPass).map(Event::start).distinct().sorted().toList();
  }
}

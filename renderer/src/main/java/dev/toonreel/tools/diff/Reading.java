package dev.toonreel.tools.diff;

import dev.toonreel.source.FrameRate;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One side's lines within the stretch that is compared, and what they have held so far. */
final class Reading {
  /** Times closer than this are the same instant. */
  static final double INSTANT = 1e-6;

  private final String name;
  private final TraceLines lines;
  private final Terms terms;
  private final double period;
  private final Map<String, Set<String>> channels = new LinkedHashMap<>();

  /** The actors whose bodies are built in; null for a saved trace. */
  private final @Nullable Set<String> builtIn;

  private @Nullable TraceLine line;
  private int frames;
  private double start;
  private double end;

  Reading(
      String name, TraceLines lines, FrameRate rate, Terms terms, @Nullable Set<String> builtIn) {
    this.builtIn = builtIn;
    this.name = name;
    this.lines = lines;
    this.terms = terms;
    this.period = rate.timeOf(1);
  }

  /** Returns the line that it stands on; null after the last. */
  @Nullable TraceLine line() {
    return line;
  }

  void advance() throws IOException {
    TraceLine next = lines.next();
    while (next != null && next.time() < terms.from() - INSTANT) {
      next = lines.next();
    }
    line =
        next == null || next.time() > terms.to() - INSTANT
            ? null
            : terms.full() ? next.withStaging() : next;
    if (line != null) {
      start = frames++ == 0 ? line.time() : start;
      end = Math.rint((line.time() + period) * 1e9) / 1e9;
      line.actors()
          .forEach(
              (actor, values) ->
                  channels.computeIfAbsent(actor, unseen -> channelsIn(values.keySet())));
    }
  }

  private static Set<String> channelsIn(Set<Aspect> aspects) {
    return aspects.stream()
        .filter(aspect -> aspect.kind() == Aspect.Kind.CHANNEL)
        .map(Aspect::name)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Tells whether both start and end together, as closely as the coarser rate can show. */
  boolean lastsAs(Reading other) {
    double frame = Math.max(period, other.period) - INSTANT;
    return Math.abs(start - other.start) < frame && Math.abs(end - other.end) < frame;
  }

  /** A built-in body may have gained joints since the other side was saved. */
  private boolean hasGrown(String actor, Set<String> own, Set<String> theirs, Reading other) {
    return builtIn != null
        && builtIn.contains(actor)
        && other.builtIn == null
        && own.containsAll(theirs);
  }

  Comparison.Extent beside(Reading other) {
    List<String> onlyActors = new ArrayList<>();
    Map<String, List<String>> onlyChannels = new LinkedHashMap<>();
    channels.forEach(
        (actor, own) -> {
          Set<String> theirs = other.channels.get(actor);
          if (theirs == null && other.frames > 0) {
            onlyActors.add(actor);
          } else if (theirs != null
              && !theirs.containsAll(own)
              && !hasGrown(actor, own, theirs, other)) {
            onlyChannels.put(
                actor, own.stream().filter(channel -> !theirs.contains(channel)).toList());
          }
        });
    return new Comparison.Extent(name, frames, start, end, onlyActors, onlyChannels);
  }
}

package dev.toonreel.library;

import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.source.Edition;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Keeps the bodies, moves and pictures that were read last, so that the clips of a batch share
 * them. An entry is read again once any of its files has changed. Thread-safe.
 */
public final class Shelf {
  private static final int MOST_KEPT = 64;

  private record Key(Class<?> type, Path file, Optional<Path> root) {}

  private record Kept(Object value, Inputs inputs, List<Edition> stamps) {}

  private final Map<Key, Kept> kept = new LinkedHashMap<>(MOST_KEPT, 1, true);

  /** Returns what a file holds, and tells {@code inputs} of the files and warnings behind it. */
  synchronized <T> T get(
      Class<T> type, Path file, Location namedAt, Inputs inputs, Function<Inputs, T> reader) {
    inputs.confine(file, namedAt);
    Key key = new Key(type, file, inputs.root());
    Kept entry = kept.get(key);
    if (entry != null
        && entry.inputs().changed().isEmpty()
        && entry.stamps().equals(stamps(entry.inputs()))) {
      inputs.absorb(entry.inputs());
      return type.cast(entry.value());
    }
    Inputs own = inputs.fork();
    try {
      T value = reader.apply(own);
      kept.put(key, new Kept(value, own, stamps(own)));
      if (kept.size() > MOST_KEPT) {
        kept.remove(kept.keySet().iterator().next());
      }
      return value;
    } finally {
      inputs.absorb(own);
    }
  }

  /** A move's notes may appear beside it later, and so are not among the inputs. */
  private static List<Edition> stamps(Inputs inputs) {
    return inputs.userFiles().stream().flatMap(MoveFiles::withSidecar).map(Edition::of).toList();
  }
}

package dev.toonreel.story.world;

import dev.toonreel.library.Library;
import dev.toonreel.puppet.motion.Cycles;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Binds moves to one body, each once. Actors with the same body share it. */
public final class Repertoire implements Cycles {
  private record Request(String name, Map<String, Double> with, double speed) {}

  private final Body body;
  private final Library library;
  private final Map<String, Move> moves = new HashMap<>();
  private final Map<String, Supplier<Move>> ready = new HashMap<>();
  private final Map<Request, Take> takes = new HashMap<>();

  public Repertoire(Body body, Library library) {
    this.body = body;
    this.library = library;
  }

  public Body body() {
    return body;
  }

  /** Returns the move that this body plays for a name. */
  public Move move(String name, Location at) {
    return moves.computeIfAbsent(
        name, each -> ready.getOrDefault(each, () -> library.move(each, body.set(), at)).get());
  }

  /**
   * Reads moves that the rehearsal may come to need. One counts, with its faults, only once used.
   */
  public void prepare(Collection<String> names) {
    names.forEach(name -> ready.computeIfAbsent(name, this::read));
  }

  private Supplier<Move> read(String name) {
    Library own = library.fork();
    Optional<Move> move =
        own.inputs().diagnostics().attempt(() -> own.move(name, body.set(), Location.CALL));
    return () -> {
      library.inputs().absorb(own.inputs());
      return move.orElseThrow(Diagnostics::reported);
    };
  }

  /** Binds a move; {@code with} names only parameters that it has. */
  public Take take(String name, Map<String, Double> with, double speed, Location at) {
    return takes.computeIfAbsent(
        new Request(name, with, speed),
        request ->
            Take.of(
                move(name, at),
                body.channels(),
                body.settings(),
                with,
                speed,
                library.inputs().diagnostics()));
  }

  @Override
  public Take take(String name, Map<String, Double> with) {
    Map<String, Double> usable = new HashMap<>(with);
    usable.keySet().retainAll(move(name, Location.CALL).params().keySet());
    return take(name, usable, 1, Location.CALL);
  }
}

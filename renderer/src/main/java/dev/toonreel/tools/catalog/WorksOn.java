package dev.toonreel.tools.catalog;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.tools.preview.Act;
import dev.toonreel.tools.preview.Audition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One row of a move's "works on" table. Its fields are a promise to scripts.
 *
 * @param parts what moves on screen, such as {@code whole body} or {@code front legs}
 */
public record WorksOn(String body, boolean moves, List<String> parts) {

  private static final Set<String> OWN_PLANS =
      Set.of("person", "kid", "bird", "dog", "cat", "monster");

  /** Plays a move, by id, alias or path, on every body of the library. */
  static List<WorksOn> table(Library library, String move) {
    Diagnostics faults = library.inputs().diagnostics();
    library.move(move, Location.CALL);
    List<WorksOn> rows = new ArrayList<>();
    for (Pack body : bodies(library)) {
      faults
          .attempt(
              () ->
                  of(
                      body.id(),
                      Act.of(
                          library,
                          move,
                          library.body(body.id(), Location.CALL),
                          Map.of(),
                          Facing.FRONT)))
          .ifPresent(rows::add);
    }
    faults.throwIfErrors();
    return List.copyOf(rows);
  }

  static WorksOn of(String body, Act act) {
    List<String> parts = MovingParts.of(act);
    return new WorksOn(body, !parts.isEmpty(), parts);
  }

  /** Returns the library's bodies in the order of the table. */
  static List<Pack> bodies(Library library) {
    return library.packs(Kind.BODY).stream()
        .sorted(Comparator.comparingInt(WorksOn::rank))
        .toList();
  }

  /**
   * Tells whether a body may move otherwise than the people and storybook animals, who share one
   * skeleton.
   */
  static boolean hasOwnPlan(Pack body) {
    return !body.builtIn() || OWN_PLANS.contains(body.id());
  }

  static int rank(Pack body) {
    int rank = Audition.USUAL_BODIES.indexOf(Names.normal(body.id()));
    return rank >= 0 ? rank : Audition.USUAL_BODIES.size() + (hasOwnPlan(body) ? 0 : 1);
  }
}

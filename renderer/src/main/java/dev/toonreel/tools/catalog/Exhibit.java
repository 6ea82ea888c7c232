package dev.toonreel.tools.catalog;

import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.move.About;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.tools.preview.Act;
import dev.toonreel.tools.preview.Audition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One move as the catalogue shows it.
 *
 * @param outings what each body of the site plays when asked for it
 * @param tries its changes, each played by the {@link #model}
 */
record Exhibit(Listing listing, Move move, List<Outing> outings, List<Tried> tries) {

  /**
   * The move, or its variant, on one body.
   *
   * @param played the id of the pack that is played
   */
  record Outing(Listing body, String played, Act act, boolean suited, boolean onPanel) {}

  record Tried(About.Try change, Act act) {}

  /** Plays a pack on the bodies. A change that does not fit gets a warning, and is left out. */
  static Exhibit of(
      Pack pack, Map<Listing, Body> bodies, Predicate<Listing> panel, Library library) {
    Move move = library.move(pack.id(), Location.CALL);
    // Named poses are made for one who is turned to a partner.
    Facing facing = move.info().poses().glided() ? Facing.RIGHT : Facing.FRONT;
    List<Outing> outings = new ArrayList<>();
    bodies.forEach(
        (listing, body) -> {
          Act act = Act.of(library, pack.id(), body, Map.of(), facing);
          outings.add(
              new Outing(
                  listing,
                  act.move().id(),
                  act,
                  Audition.suits(act.move().info(), body),
                  panel.test(listing)));
        });
    Exhibit plain =
        new Exhibit(Listing.of(pack, library.inputs()), move, List.copyOf(outings), List.of());
    List<Tried> tries = new ArrayList<>();
    for (About.Try change : move.info().about().tries()) {
      Diagnostics faults = new Diagnostics();
      plain
          .model()
          .flatMap(
              model -> faults.attempt(() -> new Tried(change, model.act().tried(change, faults))))
          .ifPresent(tries::add);
      faults.list().stream()
          .filter(Diagnostic::isError)
          .forEach(
              fault ->
                  library
                      .inputs()
                      .diagnostics()
                      .warning(
                          fault.code(),
                          change.at(),
                          fault.message() + "; the catalogue leaves this out",
                          fault.fix()));
    }
    return new Exhibit(plain.listing(), move, plain.outings(), List.copyOf(tries));
  }

  /** Returns the outings of the panel, by set. */
  List<Outing> panel() {
    return outings.stream()
        .filter(Outing::onPanel)
        .sorted(Comparator.comparing(outing -> outing.act().body().set()))
        .toList();
  }

  /**
   * Returns the outings that get a preview: those of the panel that it suits, or all of the panel
   * if it suits none.
   */
  List<Outing> shown() {
    List<Outing> suited = panel().stream().filter(Outing::suited).toList();
    return suited.isEmpty() ? panel() : suited;
  }

  /** Returns the first body shown that plays this very program, and no variant of it. */
  Optional<Outing> model() {
    return shown().stream().filter(outing -> outing.played().equals(move.id())).findFirst();
  }

  /** Returns the model's act with all its changes, which share one framing. */
  List<Act> compared() {
    return Stream.concat(model().stream().map(Outing::act), tries.stream().map(Tried::act))
        .toList();
  }

  /** Tells whether this is another move's variant for a set. */
  boolean isVariantOf(Exhibit other) {
    return Stream.of(JointSet.values())
        .anyMatch(
            set ->
                Names.normal(listing.id())
                    .equals(Names.normal(other.listing().id() + "_" + set.id())));
  }

  /**
   * Tells whether words will do for its changes in a whole site: it is a built-in variant, or only
   * times its poses.
   */
  boolean isBrief() {
    return listing.file().isEmpty()
        && (!move.info().set().equals("any") || move.info().poses().glided());
  }
}

package dev.toonreel.tools.preview;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.puppet.move.MoveInfo;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who is to play some moves, and how.
 *
 * @param body an id or a path; null for one that suits the first move
 * @param with each move takes the parameters that it has; one that none has is an error
 */
public record Audition(
    @Nullable String body, Map<String, Color> colors, Map<String, Double> with, Facing facing) {
  /** One body of each set, in the order in which they stand in for it. */
  public static final List<String> USUAL_BODIES = List.of("person", "dog", "monster");

  /** Reads the values as they were typed, so that a wrong call fails before any file is opened. */
  public static Audition parse(
      @Nullable String body, Map<String, String> colors, Map<String, String> with, String facing) {
    Map<String, Double> numbers = new LinkedHashMap<>();
    with.forEach((name, value) -> numbers.put(name, Numbers.parse(value, Location.CALL)));
    Map<String, Color> slots = new LinkedHashMap<>();
    colors.forEach((slot, value) -> slots.put(slot, color(value)));
    List<String> ways = List.of("front", "left", "right");
    String way =
        Names.find(facing, ways)
            .orElseThrow(() -> InputException.unknown("facing", facing, ways, Location.CALL));
    return new Audition(body, slots, numbers, Facing.valueOf(way.toUpperCase(Locale.ROOT)));
  }

  private static Color color(String text) {
    return Colors.parse(text)
        .orElseThrow(
            () ->
                InputException.of(
                    "bad-color", Location.CALL, Names.quoted(text) + " is not a colour"));
  }

  /** Binds the variant of each move that the body plays, or throws with all the faults. */
  public List<Act> acts(Library library, List<String> moves) {
    Diagnostics faults = library.inputs().diagnostics();
    Optional<Body> player =
        faults.attempt(
            () ->
                recolored(
                    body == null
                        ? suited(library, moves.get(0))
                        : library.body(body, Location.CALL)));
    List<Act> acts = new ArrayList<>();
    for (String move : moves) {
      player
          .flatMap(each -> faults.attempt(() -> Act.of(library, move, each, with, facing)))
          .ifPresent(acts::add);
    }
    faults.throwIfErrors();
    List<String> known =
        acts.stream().flatMap(act -> act.move().params().keySet().stream()).distinct().toList();
    with.keySet().stream()
        .filter(name -> Names.find(name, known).isEmpty())
        .forEach(name -> faults.unknown("parameter", name, known, Location.CALL));
    faults.throwIfErrors();
    return List.copyOf(acts);
  }

  private static Body suited(Library library, String name) {
    // Its faults wait, so that they come in one run with those of the other moves.
    MoveInfo move =
        library
            .inputs()
            .diagnostics()
            .attempt(() -> library.move(name, Location.CALL).info())
            .orElse(MoveInfo.bare(name));
    return Stream.concat(
            USUAL_BODIES.stream(),
            move.about().suits().stream().filter(id -> library.find(Kind.BODY, id).isPresent()))
        .map(id -> library.body(id, Location.CALL))
        .filter(each -> suits(move, each))
        .findFirst()
        .orElseGet(() -> library.body(USUAL_BODIES.get(0), Location.CALL));
  }

  /** Tells whether a move is meant for a body: by its {@code suits}, else by its {@code set}. */
  public static boolean suits(MoveInfo move, Body body) {
    List<String> suits =
        move.about().suits().isEmpty() ? List.of(move.set()) : move.about().suits();
    return Stream.of("any", body.id(), body.set().id())
        .anyMatch(name -> Names.find(name, suits).isPresent());
  }

  private Body recolored(Body plain) {
    Set<String> known = plain.slots().keySet();
    Map<String, Color> slots = new LinkedHashMap<>();
    colors.forEach(
        (typed, color) ->
            slots.put(
                Names.find(typed, known)
                    .orElseThrow(
                        () -> InputException.unknown("colour slot", typed, known, Location.CALL)),
                color));
    return plain.recolored(slots);
  }
}

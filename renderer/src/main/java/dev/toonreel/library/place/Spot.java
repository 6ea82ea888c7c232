package dev.toonreel.library.place;

import dev.toonreel.source.Names;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Somewhere in a place that an actor can go to or use. Measures are in stage pixels, as drawn.
 *
 * @param words what else it may be called
 * @param x its middle; on a seat, where the hips go
 * @param depth how far its floor line lies above the ground line
 * @param height from its floor line to its top
 * @param facing the way that someone faces there; in a bed, the way that the feet point
 * @param roles who belongs there, such as {@code barista}
 * @param station the seat or mark from which a surface is used; else empty
 * @param bottom from its floor line to its lower edge; 0 but for a screen
 */
public record Spot(
    String name,
    Kind kind,
    List<String> words,
    double x,
    double depth,
    double height,
    double width,
    Facing facing,
    List<String> roles,
    String station,
    double bottom) {

  /** What a spot is for. */
  public enum Kind {
    SEAT("chair armchair stool sofa couch settee bench"),
    BED("bunk cot mattress"),
    SURFACE("table desk counter countertop worktop workbench bar"),
    DOOR("doorway entrance exit gate"),
    SCREEN("board whiteboard blackboard chalkboard display monitor television tv"),
    MARK("");

    private final String everydayWords;

    Kind(String everydayWords) {
      this.everydayWords = everydayWords;
    }

    /** Returns the kind that a word names, as {@code seat} and {@code chair} both do. */
    public static Optional<Kind> called(String word) {
      String normal = Names.normal(word);
      return Stream.of(values())
          .filter(
              kind ->
                  kind.word().equals(normal)
                      || (!normal.isEmpty()
                          && List.of(kind.everydayWords.split(" ", -1)).contains(normal)))
          .findFirst();
    }

    /** Returns the word that files and messages use. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A way to face. */
  public enum Facing {
    LEFT,
    FRONT,
    RIGHT
  }

  /** Returns those that a word means: the ones so called if there are any, else all of its kind. */
  public static List<Spot> called(String word, List<Spot> spots) {
    String normal = Names.normal(word);
    Optional<Kind> kind = Kind.called(word);
    List<Spot> named =
        spots.stream()
            .filter(spot -> Names.normal(spot.name).equals(normal) || spot.words.contains(normal))
            .toList();
    return named.isEmpty() || kind.filter(each -> each.word().equals(normal)).isPresent()
        ? spots.stream().filter(spot -> kind.equals(Optional.of(spot.kind))).toList()
        : named;
  }

  /** Returns a door's opening, a screen's face, or anything else from its top to the floor. */
  public Rectangle2D box(double groundY) {
    return new Rectangle2D.Double(x - width / 2, groundY - depth - height, width, height - bottom);
  }

  /** Returns it under another name. */
  public Spot named(String other) {
    return new Spot(other, kind, words, x, depth, height, width, facing, roles, station, bottom);
  }

  Spot with(Facing toFace, String toStation) {
    return new Spot(name, kind, words, x, depth, height, width, toFace, roles, toStation, bottom);
  }

  /** Returns a prop's spot on the stage, given where the prop's origin and floor line are. */
  public Spot moved(double toX, double toDepth, double scale) {
    return new Spot(
        name,
        kind,
        words,
        toX + x * scale,
        toDepth + depth * scale,
        height * scale,
        width * scale,
        facing,
        roles,
        station,
        bottom * scale);
  }

  /** Tells whether it is a screen that is large enough for a slide. */
  public boolean takesSlides() {
    return kind == Kind.SCREEN && width >= 600;
  }
}

package dev.toonreel.puppet.rig;

import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a body pack states; a bare SVG gets the defaults.
 *
 * @param views at least one, front first
 * @param joints those beyond the standard ones, in normal form
 * @param voices the built-in ones that suit it
 * @param colors each slot's own colour, then its shades
 */
record BodyPack(
    String id,
    String name,
    String about,
    Optional<JointSet> set,
    double height,
    Map<View, Sheet> views,
    List<Named> joints,
    List<Link> parents,
    Map<String, List<Swatch>> colors,
    Faces faces,
    Map<String, Double> settings,
    OptionalDouble pitch,
    List<String> voices,
    Dressing dressing) {

  /** The parent of a joint that hangs from no other. */
  static final String WHOLE_BODY = "body";

  /** The file of one view. */
  record Sheet(Path file, Location at, Optional<Point2D> feet, Optional<Double> height) {}

  /** A name, and where it was typed. */
  record Named(String name, Location at) {}

  /** A parent that differs from the nesting. */
  record Link(Named joint, Named parent) {}

  /** A colour, and where it was typed. */
  record Swatch(Color color, Location at) {}

  Sheet sheet(View view) {
    return Objects.requireNonNull(views.get(view));
  }

  /** Returns this pack for another character. */
  BodyPack as(String other, double itsHeight) {
    return new BodyPack(
        other, other, about, set, itsHeight, views, joints, parents, colors, faces, settings, pitch,
        voices, dressing);
  }

  /** Returns this pack with other values for the parameters of moves. */
  BodyPack with(Map<String, Double> itsSettings) {
    return new BodyPack(
        id,
        name,
        about,
        set,
        height,
        views,
        joints,
        parents,
        colors,
        faces,
        itsSettings,
        pitch,
        voices,
        dressing);
  }

  static BodyPack bare(Path svg, Location namedAt, Faces faces) {
    return new BodyPack(
        Names.stem(svg),
        Names.stem(svg),
        "",
        Optional.empty(),
        Body.STANDARD_HEIGHT,
        Map.of(View.FRONT, new Sheet(svg, namedAt, Optional.empty(), Optional.empty())),
        List.of(),
        List.of(),
        Map.of(),
        faces,
        Map.of(),
        OptionalDouble.empty(),
        List.of(),
        Dressing.NONE);
  }
}

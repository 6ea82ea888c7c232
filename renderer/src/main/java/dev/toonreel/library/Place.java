package dev.toonreel.library;

import dev.toonreel.library.place.Light;
import dev.toonreel.library.place.Scenery;
import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Names;
import java.awt.Color;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a scene plays, fitted to its stage.
 *
 * @param backing the colour under the scenery, which may be transparent
 * @param scenery deepest first, and to be clipped to the stage
 * @param solids how solids look here, unless they say otherwise
 * @param ambience the name of the sound that is heard here
 */
public record Place(
    String id,
    Color backing,
    List<Scenery> scenery,
    List<Spot> spots,
    SolidLook solids,
    Light light,
    Optional<String> ambience) {

  /** Makes a place of one colour. */
  public Place(String id, Color backing, SolidLook solids) {
    this(id, backing, List.of(), List.of(), solids, Light.DAY, Optional.empty());
  }

  Place with(List<Scenery> more) {
    List<Scenery> all =
        Stream.concat(scenery.stream(), more.stream())
            .sorted(Comparator.comparingDouble(layer -> -layer.depth()))
            .toList();
    return new Place(id, backing, all, spots, solids, light, ambience);
  }

  /** Returns the spot that has this name. */
  public Optional<Spot> spot(String name) {
    return spots.stream()
        .filter(spot -> Names.normal(spot.name()).equals(Names.normal(name)))
        .findFirst();
  }

  /** Returns the spots that a word may mean: a name, a kind, or an everyday word for one. */
  public List<Spot> spots(String word) {
    return Spot.called(word, spots);
  }
}

package dev.toonreel.stage.frame;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The stage as the camera sees it.
 *
 * @param backing the colour under everything, which may be transparent
 * @param layers deepest first; those of one depth keep the order in which they were given
 */
public record Shot(Color backing, List<Layer> layers) {
  public Shot {
    List<Layer> sorted = new ArrayList<>(layers);
    sorted.sort((a, b) -> Double.compare(b.depth(), a.depth()));
    layers = Collections.unmodifiableList(sorted);
  }

  /** Returns this shot with one more layer, if there is one. */
  public Shot with(Optional<Layer> more) {
    return more.isEmpty()
        ? this
        : new Shot(backing, Stream.concat(layers.stream(), more.stream()).toList());
  }

  /** Returns this shot with only some of its layers. */
  public Shot only(Predicate<Layer> wanted) {
    return new Shot(backing, layers.stream().filter(wanted).toList());
  }

  /**
   * Returns it with its animated pictures as they are at a time of the film. Its numbers are
   * rounded, so that a shot which an edit has only moved in time stays equal to what it was.
   */
  public Shot at(double time) {
    List<Layer> played = new ArrayList<>(layers);
    played.replaceAll(layer -> layer.at(time));
    return new Shot(backing, played);
  }
}

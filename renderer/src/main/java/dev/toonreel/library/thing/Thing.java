package dev.toonreel.library.thing;

import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.puppet.rig.Body;
import java.awt.geom.Point2D;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An everyday object, plant or creature that has a picture: one of the emoji, or our own. */
public final class Thing {
  /** Anything larger is carried only if it has a handle. */
  private static final double LARGEST_CARRIED = 260;

  /** How far a long tool points upwards in a hand, unless it says. */
  private static final double TOOL_ANGLE = 55;

  private final String id;
  private final Map<String, String> traits;

  /** Makes a thing of the traits that packs/things/traits.txt explains. */
  Thing(String id, Map<String, String> traits) {
    this.id = id;
    this.traits = Map.copyOf(traits);
  }

  /** Returns the name that a scene calls it by, such as {@code watering_can}. */
  public String id() {
    return id;
  }

  public Use use() {
    return Use.valueOf(trait("use").orElse("none").toUpperCase(Locale.ROOT));
  }

  /** Returns about how long its longer side is beside an adult, in stage pixels. */
  public double size() {
    return number("size").orElseGet(() -> ThingArt.drawnSize(this));
  }

  /** Tells whether one person can carry it. */
  public boolean portable() {
    return size() <= LARGEST_CARRIED || has("grip") || has("points") || has("carried");
  }

  /** Returns by how many degrees a hand raises its front, from the way that it rests. */
  public double angle() {
    return number("angle").orElse(has("points") ? TOOL_ANGLE : 0);
  }

  public boolean hasFace() {
    return has("face") || alive();
  }

  /** Tells an animal or a person. */
  public boolean alive() {
    return has("alive");
  }

  /** Returns its picture as it rests: in stage pixels, facing right, with its grip as the pivot. */
  public Artwork art() {
    return ThingArt.prop(this);
  }

  /** Returns its picture at a size, with a tool on its end and lines of the usual weight. */
  public Artwork enlarged(double size) {
    return ArtFiles.of(ThingArt.markup(this, size));
  }

  /** Returns it as an actor, with a face and arms unless it has its own. */
  public Body body() {
    return ThingBodies.of(this);
  }

  boolean has(String trait) {
    return trait(trait).isPresent();
  }

  Optional<String> trait(String trait) {
    return Optional.ofNullable(traits.get(trait)).filter(value -> !value.equals("no"));
  }

  Optional<Double> number(String trait) {
    return trait(trait).map(Double::valueOf);
  }

  Optional<Point2D> point(String trait) {
    return trait(trait)
        .map(value -> value.split(",", 2))
        .map(xy -> new Point2D.Double(Double.parseDouble(xy[0]), Double.parseDouble(xy[1])));
  }

  @Override
  public String toString() {
    return id;
  }
}

package dev.toonreel.stage.scenery;

import dev.toonreel.library.Place;
import dev.toonreel.library.SolidLook;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.story.world.Solid;
import dev.toonreel.story.world.World;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The solids of one film as drawings, made once for each look that a place gives them. */
public final class Platforms {
  /** Solids may be any size, but no more than this is drawn beyond the stage. */
  private static final double WINGS = 60;

  private final World world;
  private final Map<SolidLook, Drawing> byLook = new ConcurrentHashMap<>();

  public Platforms(World world) {
    this.world = world;
  }

  public Drawing in(Place place) {
    return world.solids().isEmpty()
        ? Drawing.EMPTY
        : byLook.computeIfAbsent(place.solids(), this::drawAll);
  }

  private Drawing drawAll(SolidLook usual) {
    Rectangle2D seen =
        Sketch.inset(
            new Rectangle2D.Double(0, 0, world.size().stageWidth(), world.size().stageHeight()),
            -WINGS);
    Sketch sketch = new Sketch();
    for (Solid solid : world.solids()) {
      if (solid.box().intersects(seen)) {
        draw(
            sketch,
            solid.box().createIntersection(seen),
            Objects.requireNonNullElse(solid.look(), usual));
      }
    }
    return sketch.drawing();
  }

  static void draw(Sketch sketch, Rectangle2D box, SolidLook look) {
    switch (look) {
      case EARTH -> slab(sketch, box, NaturalLooks::earth);
      case SAND -> slab(sketch, box, NaturalLooks::sand);
      case STONE -> slab(sketch, box, NaturalLooks::stone);
      case WOOD -> slab(sketch, box, BuiltLooks::wood);
      case METAL -> slab(sketch, box, BuiltLooks::metal);
      case CRATE -> crates(sketch, box);
      case NONE -> {}
    }
  }

  /** A long or tall box is a row or a stack of nearly square crates. */
  private static void crates(Sketch sketch, Rectangle2D box) {
    double side = Math.min(300, Math.min(box.getWidth(), box.getHeight()));
    if (side < BuiltLooks.SMALLEST_CRATE) {
      slab(sketch, box, BuiltLooks::wood);
      return;
    }
    int columns = Slab.parts(box.getWidth(), side * 1.15);
    int rows = Slab.parts(box.getHeight(), side * 1.05);
    // Neighbours share one outline.
    double width = (box.getWidth() - Sketch.OUTLINE) / columns;
    double height = (box.getHeight() - Sketch.OUTLINE) / rows;
    for (int row = 0; row < rows; row++) {
      for (int i = 0; i < columns; i++) {
        slab(
            sketch,
            new Rectangle2D.Double(
                box.getX() + i * width,
                box.getY() + row * height,
                width + Sketch.OUTLINE,
                height + Sketch.OUTLINE),
            BuiltLooks::crate);
      }
    }
  }

  private static void slab(Sketch sketch, Rectangle2D box, Consumer<Slab> decoration) {
    Slab slab = new Slab(sketch, box);
    decoration.accept(slab);
    slab.outline();
  }
}

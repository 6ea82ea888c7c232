package dev.toonreel.stage.scenery;

import dev.toonreel.library.Place;
import dev.toonreel.library.place.Scenery;
import dev.toonreel.source.Size;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Turns a place into the layers of a shot. */
public final class Backdrop {
  private Backdrop() {}

  /**
   * Returns a place's layers so long after its motion started.
   *
   * @param openness of each door, from 0 to 1, by its spot's name
   */
  public static List<Layer> layers(
      Place place, Viewpoint camera, Size size, double seconds, ToDoubleFunction<String> openness) {
    List<Layer> layers = new ArrayList<>();
    for (Scenery scenery : place.scenery()) {
      layers.add(
          new Layer(
              scenery.still(openness) ? Layer.Kind.STILL : Layer.Kind.MOVING,
              scenery.depth(),
              view(camera, scenery.parallax(), size),
              List.of(scenery.at(seconds, openness))));
    }
    return layers;
  }

  /**
   * What is far away follows less of the camera's move from the middle, so it never shows its edge.
   */
  private static AffineTransform view(Viewpoint camera, double parallax, Size size) {
    double x = camera.x() + (parallax - 1) * (camera.x() - size.stageWidth() / 2);
    return new Viewpoint(x, camera.y(), camera.zoom())
        .transform(size.stageWidth(), size.stageHeight());
  }
}

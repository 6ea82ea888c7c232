package dev.toonreel.stage.scenery;

import dev.toonreel.library.Place;
import dev.toonreel.source.Size;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Viewpoint;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.stream.Stream;

/** Turns a place into the layers of a shot. */
public final class Backdrop {
  private Backdrop() {}

  public static List<Layer> layers(Place place, Viewpoint camera, Size size) {
    AffineTransform view = camera.transform(size.stageWidth(), size.stageHeight());
    return Stream.ofNullable(place.picture())
        .map(picture -> new Layer(Layer.Kind.STILL, Layer.BACKDROP, view, List.of(picture)))
        .toList();
  }
}

package dev.toonreel.stage.scenery;

import dev.toonreel.library.place.Light;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.source.Recent;
import dev.toonreel.stage.frame.Layer;
import java.util.List;

/** Gives actors and props a share of a place's light, so that they belong in its dusk or night. */
public final class CastLight {
  /** Enough for every part of a large cast. */
  private static final int KEPT = 1024;

  private record Lit(Drawing drawing, Light light) {}

  private final Recent<Lit, Drawing> kept = new Recent<>(KEPT);

  public Layer on(Layer layer, Light light) {
    if (light.leavesCast()) {
      return layer;
    }
    List<Placed> pieces = layer.pieces().stream().map(piece -> on(piece, light)).toList();
    return new Layer(layer.kind(), layer.depth(), layer.view(), layer.shadows(), pieces);
  }

  private Placed on(Placed piece, Light light) {
    Drawing drawing =
        kept.get(new Lit(piece.drawing(), light), lit -> lit.drawing().recolored(light::onCast));
    return new Placed(drawing, piece.transform());
  }
}

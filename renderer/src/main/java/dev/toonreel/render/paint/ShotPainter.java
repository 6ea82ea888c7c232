package dev.toonreel.render.paint;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Pixels;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.raster.Surface;
import dev.toonreel.source.Blocks;
import dev.toonreel.source.Recent;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Shadow;
import dev.toonreel.stage.frame.Shot;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Paints shots, and their still layers only once.
 *
 * <p>The still layers together make the scenery, whose pixels are kept the second time that they
 * are asked for; so a moving camera, which never repeats itself, copies nothing. What moves is
 * painted over that. Where a still layer should have hidden it, as a desk hides a lap, that patch
 * is cleared, and there alone the still layers take their turns among the others.
 */
final class ShotPainter {
  private final AffineTransform toPixels;
  private final Recent<Shot, Boolean> seen = new Recent<>(16);

  /** Two, for both sides of a fade. */
  private final KeptPictures<Shot> kept = new KeptPictures<>(2);

  ShotPainter(AffineTransform toPixels) {
    this.toPixels = toPixels;
  }

  static Shot sceneryOf(Shot shot) {
    return shot.only(Layer::still);
  }

  /**
   * Paints a shot, and returns the record of the blocks where it hides its scenery.
   *
   * @param stale if the picture shows this scenery already, the blocks where it does not
   */
  Blocks paint(Shot shot, Surface surface, @Nullable Blocks stale) {
    Shot scenery = sceneryOf(shot);
    if (stale == null || !restore(scenery, surface, stale)) {
      paintScenery(scenery, surface);
    }
    Blocks soiled = surface.watch();
    List<Rectangle> patches = hidden(shot.layers(), surface);
    patches.forEach(patch -> surface.clear(shot.backing(), patch));
    List<Rectangle> everywhere = List.of(surface.whole());
    for (Layer layer : shot.layers()) {
      (layer.still() ? patches : everywhere).forEach(clip -> draw(layer, surface, clip));
    }
    return soiled;
  }

  /** Puts the scenery back on some blocks, if it is at hand. One colour is not worth keeping. */
  private boolean restore(Shot scenery, Surface surface, Blocks stale) {
    int[] pixels = surface.pixels();
    if (scenery.layers().isEmpty()) {
      int color = Pixels.premultiplied(scenery.backing());
      stale.forEachRow((from, count) -> Arrays.fill(pixels, from, from + count, color));
      return true;
    }
    return kept.lend(
        scenery,
        picture ->
            stale.forEachRow(
                (from, count) -> System.arraycopy(picture, from, pixels, from, count)));
  }

  private void paintScenery(Shot scenery, Surface surface) {
    int[] pixels = surface.pixels();
    if (kept.lend(scenery, picture -> System.arraycopy(picture, 0, pixels, 0, pixels.length))) {
      return;
    }
    surface.clear(scenery.backing());
    scenery.layers().forEach(layer -> draw(layer, surface, surface.whole()));
    if (!scenery.layers().isEmpty() && seen.put(scenery, true)) {
      kept.keep(scenery, pixels);
    }
  }

  /** Returns the patches in which a still layer lies over one that moves. None overlap. */
  private List<Rectangle> hidden(List<Layer> layers, Surface surface) {
    List<Rectangle> patches = new ArrayList<>();
    List<Rectangle> covers = new ArrayList<>();
    int firstMoving = (int) layers.stream().takeWhile(Layer::still).count();
    for (int i = layers.size() - 1; i >= firstMoving; i--) {
      Layer layer = layers.get(i);
      if (layer.still()) {
        covers.add(pixelsOf(layer, surface));
      } else if (!covers.isEmpty()) {
        Rectangle own = pixelsOf(layer, surface);
        covers.stream()
            .map(own::intersection)
            .filter(part -> !part.isEmpty())
            .reduce(Rectangle::union)
            .ifPresent(patch -> join(patches, patch));
      }
    }
    List<Rectangle> apart = new ArrayList<>();
    for (Rectangle patch : patches) {
      List<Rectangle> rest = List.of(patch);
      for (Rectangle taken : apart) {
        rest = rest.stream().flatMap(part -> without(part, taken)).toList();
      }
      apart.addAll(rest);
    }
    return apart;
  }

  /** Returns what lies above, below, left and right of a hole in a box. */
  private static Stream<Rectangle> without(Rectangle box, Rectangle hole) {
    Rectangle cut = box.intersection(hole);
    int right = cut.x + cut.width;
    int bottom = cut.y + cut.height;
    return cut.isEmpty()
        ? Stream.of(box)
        : Stream.of(
                new Rectangle(box.x, box.y, box.width, cut.y - box.y),
                new Rectangle(box.x, bottom, box.width, box.y + box.height - bottom),
                new Rectangle(box.x, cut.y, cut.x - box.x, cut.height),
                new Rectangle(right, cut.y, box.x + box.width - right, cut.height))
            .filter(part -> !part.isEmpty());
  }

  /** Adds a patch, as one with another if that paints no more pixels than the two apart. */
  private static void join(List<Rectangle> patches, Rectangle patch) {
    for (Rectangle other : patches) {
      if (area(other.union(patch)) <= area(other) + area(patch)) {
        other.add(patch);
        return;
      }
    }
    patches.add(patch);
  }

  private static long area(Rectangle box) {
    return (long) box.width * box.height;
  }

  private Rectangle pixelsOf(Layer layer, Surface surface) {
    return surface.pixelsOf(Boxes.grown(layer.bounds(), 2 / toPixels.getScaleX()), toPixels);
  }

  private void draw(Layer layer, Surface surface, Rectangle clip) {
    AffineTransform view = Transforms.product(toPixels, layer.view());
    for (Shadow shadow : layer.shadows()) {
      ShadowPainter.paint(shadow, surface, view, clip);
    }
    for (Placed piece : layer.pieces()) {
      surface.draw(piece, view, clip);
    }
  }
}

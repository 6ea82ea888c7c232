package dev.toonreel.render.paint;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.render.studio.Production;
import dev.toonreel.stage.Playhead;
import dev.toonreel.stage.frame.Frame;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.stage.frame.Shadow;
import dev.toonreel.tools.Studio;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the shapes and transforms of a 1080p scene's first 300 frames as JSON, for peer.mjs. It
 * knows flat fills and shadows; the benchmark checks that the peer's frames match ours.
 */
public final class DisplayList {
  private final List<Object> drawings = new ArrayList<>();
  private final Map<Drawing, Integer> numbers = new HashMap<>();

  public static void main(String[] args) throws IOException {
    Production production = new Studio().load(Path.of(args[0]));
    Playhead playhead = production.performance().play();
    DisplayList list = new DisplayList();
    List<Object> frames = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      frames.add(list.frame(playhead.frame(production.rate().timeOf(i), false)));
    }
    new ObjectMapper()
        .writeValue(
            new File(args[1]),
            Map.of("width", 1920, "height", 1080, "drawings", list.drawings, "frames", frames));
  }

  private Object frame(Frame frame) {
    List<Object> backdrop = new ArrayList<>();
    List<Object> front = new ArrayList<>();
    for (Layer layer : frame.shot().layers()) {
      List<Object> to = layer.still() && front.isEmpty() ? backdrop : front;
      layer.shadows().forEach(each -> to.add(shadow(each, layer.view())));
      layer.pieces().forEach(each -> to.add(piece(each, layer.view())));
    }
    frame.onScreen().forEach(each -> front.add(piece(each, new AffineTransform())));
    return Map.of("backdrop", backdrop, "front", front);
  }

  private Object piece(Placed placed, AffineTransform view) {
    return Map.of(
        "drawing",
        numbers.computeIfAbsent(placed.drawing(), this::add),
        "matrix",
        matrix(view, placed.transform()));
  }

  private static Object shadow(Shadow shadow, AffineTransform view) {
    List<Object> stops = new ArrayList<>();
    for (double depth = 1; depth >= 0; depth -= 0.125) {
      stops.add(
          List.of(
              1 - 0.45 * depth,
              css(Sketch.faded(Sketch.INK, shadow.opacity() * depth * depth * (3 - 2 * depth)))));
    }
    Rectangle2D oval = shadow.oval();
    AffineTransform unit =
        new AffineTransform(
            oval.getWidth() / 2, 0, 0, oval.getHeight() / 2, oval.getCenterX(), oval.getCenterY());
    return Map.of("shadow", stops, "matrix", matrix(view, unit));
  }

  private static float[] matrix(AffineTransform outer, AffineTransform inner) {
    AffineTransform t = new AffineTransform(outer);
    t.concatenate(inner);
    return new float[] {
      (float) t.getScaleX(),
      (float) t.getShearY(),
      (float) t.getShearX(),
      (float) t.getScaleY(),
      (float) t.getTranslateX(),
      (float) t.getTranslateY()
    };
  }

  private int add(Drawing drawing) {
    List<Object> fills = new ArrayList<>();
    for (Mark mark : drawing.marks()) {
      if (!(mark instanceof Fill fill && fill.paint() instanceof Color color)) {
        throw new IllegalArgumentException("the peer draws flat fills only, not " + mark);
      }
      boolean evenOdd =
          fill.shape().getPathIterator(null).getWindingRule() == PathIterator.WIND_EVEN_ODD;
      fills.add(
          Map.of(
              "path",
              path(fill.shape()),
              "color",
              css(color),
              "rule",
              evenOdd ? "evenodd" : "nonzero"));
    }
    drawings.add(fills);
    return drawings.size() - 1;
  }

  private static String path(Shape shape) {
    StringBuilder text = new StringBuilder();
    float[] points = new float[6];
    for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
      int kind = path.currentSegment(points);
      text.append("MLQCZ".charAt(kind));
      for (int i = 0; i < "22460".charAt(kind) - '0'; i++) {
        text.append(' ').append(points[i]);
      }
    }
    return text.toString();
  }

  private static String css(Color color) {
    return "#%08x".formatted(Integer.rotateLeft(color.getRGB(), 8));
  }
}

package dev.toonreel.library.place;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.picture.drawing.Mark;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.svg.Artwork;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A place's artwork on a stage, in some light.
 *
 * @param scenery in paint order
 */
public record Dressed(List<Scenery> scenery, List<Spot> spots) {
  /** Rain and snow fall in front of everything. */
  private static final double WEATHER_DEPTH = -900;

  /** The size of drops and flakes that are seen through a window. */
  private static final double BEYOND_GLASS = 0.55;

  /**
   * Cuts artwork into layers and spots, and lights it.
   *
   * @param notes on its layers, by name
   * @param fit from the artwork to the stage
   * @param accent the colour whose hue the layers named {@code accent} take
   */
  public static Dressed of(
      Artwork art,
      Map<String, Notes> notes,
      AffineTransform fit,
      Boards boards,
      Light light,
      @Nullable Color accent) {
    Cutter cutter = new Cutter(art.root(), notes, fit, boards, light);
    List<Scenery> layers = new ArrayList<>();
    for (Cutter.Strip strip : cutter.cut(art.root())) {
      AffineTransform placing = Cutter.shifted(fit, strip.lie().shift());
      if (strip.window() == null) {
        Placed picture = new Placed(lit(strip, light, accent), placing);
        Cutter.Lie lie = strip.lie();
        if (lie.depth().isPresent() || !notes.isEmpty() || !lie.motion().equals(Fixed.IN_PLACE)) {
          join(
              layers,
              new Scenery(
                  picture, lie.depth().orElse(Scenery.BACKDROP), lie.parallax(), lie.motion()));
        } else {
          byDepth(picture, layers)
              .forEach(
                  (depth, marks) ->
                      join(
                          layers,
                          new Scenery(
                              new Placed(new Drawing(marks), placing),
                              depth,
                              lie.parallax(),
                              lie.motion())));
        }
      } else if (light.weather() != Weather.CLEAR && light.indoors()) {
        Shape pane = placing.createTransformedShape(strip.window());
        layers.add(falling(light, pane, BEYOND_GLASS).layer(Scenery.BACKDROP));
      }
    }
    if (light.weather() != Weather.CLEAR && !light.indoors()) {
      Shape air = new Rectangle2D.Double(-60, -80, boards.width() + 120, boards.height() + 160);
      layers.add(falling(light, air, 1).layer(WEATHER_DEPTH));
    }
    layers.sort(Comparator.comparingDouble(layer -> -layer.depth()));
    return new Dressed(List.copyOf(layers), cutter.spots());
  }

  /** Tells whether artwork has a layer named {@code outside}, which only a room has. */
  public static boolean hasWindow(Artwork art) {
    return Cutter.all(art.root()).anyMatch(group -> SetLabel.of(group, Map.of()).is("outside"));
  }

  /** Returns the names that have notes, but that no layer has. */
  public static List<String> missing(Artwork art, Map<String, Notes> notes) {
    Set<String> missing = new TreeSet<>(notes.keySet());
    Cutter.all(art.root()).forEach(group -> missing.remove(SetLabel.of(group, notes).words()));
    return List.copyOf(missing);
  }

  /** Returns the spots of a prop, measured from its origin and its lowest edge. */
  public static List<Spot> spotsOf(Artwork prop) {
    Rectangle2D box = prop.drawing().solidBounds();
    // On a stage this wide nothing moves in or falls off.
    double half = 1e6;
    Boards boards = new Boards(2 * half, box.getHeight(), box.getMaxY());
    AffineTransform fit = AffineTransform.getTranslateInstance(half, 0);
    Cutter cutter = new Cutter(prop.root(), Map.of(), fit, boards, Light.DAY);
    cutter.cut(prop.root());
    // A seat that is the top of its prop has no back, so it can be sat on either way.
    return cutter.spots().stream()
        .map(spot -> spot.moved(-half, -spot.depth(), 1))
        .map(
            spot ->
                spot.kind() == Spot.Kind.SEAT && box.getHeight() < 1.25 * spot.height()
                    ? spot.with(Spot.Facing.FRONT, "")
                    : spot)
        .toList();
  }

  /**
   * Sorts marks that nothing gives a depth. One that is drawn on furniture, as a cushion is, stays
   * on it; a floor that happens to be drawn later does not.
   */
  private static Map<Double, List<Mark>> byDepth(Placed picture, List<Scenery> earlier) {
    List<Scenery> furniture =
        earlier.stream().filter(layer -> layer.depth() < Scenery.BACKDROP).toList();
    Map<Double, List<Mark>> sorted = new TreeMap<>(Comparator.reverseOrder());
    for (Mark mark : picture.drawing().marks()) {
      Rectangle2D box = Boxes.around(mark.bounds(), picture.transform());
      double depth = Scenery.BACKDROP;
      for (Scenery piece : furniture) {
        Rectangle2D under = piece.picture().bounds();
        if (under.intersects(box) && box.getWidth() <= under.getWidth()) {
          depth = Math.min(depth, piece.depth());
        }
      }
      sorted.computeIfAbsent(depth, each -> new ArrayList<>()).add(mark);
    }
    return sorted;
  }

  /**
   * Adds a layer, as part of the last one if both are backdrop and lie alike. Furniture stays
   * apart, because an actor behind a layer's box costs painting.
   */
  private static void join(List<Scenery> layers, Scenery next) {
    Scenery last = layers.isEmpty() ? null : layers.get(layers.size() - 1);
    if (last == null
        || next.depth() < Scenery.BACKDROP
        || !withDrawing(last, next.picture().drawing()).equals(next)) {
      layers.add(next);
      return;
    }
    List<Mark> marks = new ArrayList<>(last.picture().drawing().marks());
    marks.addAll(next.picture().drawing().marks());
    layers.set(layers.size() - 1, withDrawing(last, new Drawing(marks)));
  }

  private static Scenery withDrawing(Scenery layer, Drawing drawing) {
    Placed picture = new Placed(drawing, layer.picture().transform());
    return new Scenery(picture, layer.depth(), layer.parallax(), layer.motion());
  }

  private static Drawing lit(Cutter.Strip strip, Light light, @Nullable Color accent) {
    Drawing drawing = new Drawing(strip.marks());
    if (strip.tone() == Tone.ACCENT && accent != null) {
      drawing = drawing.recolored(color -> inHueOf(accent, color));
    }
    if (light.isFair() || strip.tone() == Tone.GLOW) {
      return drawing;
    }
    List<Mark> marks = new ArrayList<>();
    for (Mark mark : drawing.marks()) {
      marks.add(mark.recolored(color -> light.on(strip.tone(), color)));
      if (mark instanceof Fill fill && fill.recolored(color -> Color.MAGENTA).equals(fill)) {
        marks.add(new Fill(fill.shape(), light.veil(), fill.bounds()));
      }
    }
    return new Drawing(marks);
  }

  /** Keeps a tint's brightness, and greys it as far as the accent is grey. */
  private static Color inHueOf(Color accent, Color tint) {
    float[] to = Color.RGBtoHSB(accent.getRed(), accent.getGreen(), accent.getBlue(), null);
    float[] from = Color.RGBtoHSB(tint.getRed(), tint.getGreen(), tint.getBlue(), null);
    int rgb = Color.HSBtoRGB(to[0], from[1] * Math.min(1, 2 * to[1]), from[2]);
    return new Color(tint.getAlpha() << 24 | (rgb & 0xffffff), true);
  }

  private static Precipitation falling(Light light, Shape area, double size) {
    boolean rain = light.weather() == Weather.RAIN;
    double opacity = (rain ? 0.7 : 0.95) * (light.time().isNight() ? 0.7 : 1);
    Color color = Sketch.faded(new Color(rain ? 0xe9f3ff : 0xffffff), opacity);
    return new Precipitation(light.weather(), area, size, color);
  }
}

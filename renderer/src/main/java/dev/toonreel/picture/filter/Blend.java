package dev.toonreel.picture.filter;

import dev.toonreel.picture.drawing.Composite;
import dev.toonreel.picture.drawing.Effect;
import dev.toonreel.picture.drawing.LayerSheet;
import java.awt.CompositeContext;
import java.awt.Graphics2D;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The blend modes of CSS. They always paint on a clear sheet, as each file is isolated. */
public enum Blend implements Effect, Operation {
  MULTIPLY,
  SCREEN,
  OVERLAY,
  DARKEN,
  LIGHTEN,
  COLOR_DODGE,
  COLOR_BURN,
  HARD_LIGHT,
  SOFT_LIGHT,
  DIFFERENCE,
  EXCLUSION,
  HUE,
  SATURATION,
  COLOR,
  LUMINOSITY;

  public static Optional<Blend> named(String css) {
    String name = css.toUpperCase(Locale.ROOT).replace('-', '_');
    return Stream.of(values()).filter(each -> each.name().equals(name)).findFirst();
  }

  @Override
  public void paint(Composite layer, Graphics2D g) {
    Graphics2D blending = (Graphics2D) g.create();
    blending.setComposite((source, target, hints) -> new Rows(this));
    LayerSheet.over(g, layer.bounds())
        .ifPresent(cel -> cel.paint(layer::paintContent).layOn(blending));
    blending.dispose();
  }

  private record Rows(Blend mode) implements CompositeContext {
    @Override
    public void compose(Raster source, Raster below, WritableRaster target) {
      int width = Math.min(source.getWidth(), below.getWidth());
      int[] top = new int[width];
      int[] row = new int[width];
      for (int y = 0; y < Math.min(source.getHeight(), below.getHeight()); y++) {
        source.getDataElements(source.getMinX(), source.getMinY() + y, width, 1, top);
        below.getDataElements(below.getMinX(), below.getMinY() + y, width, 1, row);
        for (int x = 0; x < width; x++) {
          row[x] =
              top[x] >>> 24 == 0 ? row[x] : row[x] >>> 24 == 0 ? top[x] : mode.over(row[x], top[x]);
        }
        target.setDataElements(target.getMinX(), target.getMinY() + y, width, 1, row);
      }
    }

    @Override
    public void dispose() {}
  }

  @Override
  public Plate apply(Lattice grid, List<Plate> inputs) {
    double[] top = new double[4];
    return inputs
        .get(1)
        .mapPixels(
            (below, i) -> {
              inputs.get(0).read(i, top);
              lay(top, below);
            });
  }

  private int over(int below, int top) {
    double[] levels = levels(below);
    lay(levels(top), levels);
    int pixel = (int) Math.round(255 * levels[3]);
    for (int i = 0; i < 3; i++) {
      pixel = pixel << 8 | (int) Math.round(255 * levels[i] * levels[3]);
    }
    return pixel;
  }

  /**
   * Lays one colour on another, which it changes. Both are red, green, blue and alpha, straight.
   */
  private void lay(double[] top, double[] below) {
    if (top[3] == 0) {
      return;
    }
    double[] mixed = mixed(Arrays.copyOf(below, 3), Arrays.copyOf(top, 3));
    double alpha = top[3] + below[3] * (1 - top[3]);
    for (int i = 0; i < 3; i++) {
      double own = (1 - below[3]) * top[i] + below[3] * Math.max(0, Math.min(1, mixed[i]));
      below[i] = (top[3] * own + (1 - top[3]) * below[3] * below[i]) / alpha;
    }
    below[3] = alpha;
  }

  private static double[] levels(int pixel) {
    double alpha = pixel >>> 24;
    return new double[] {
      Math.min(1, (pixel >> 16 & 255) / alpha),
      Math.min(1, (pixel >> 8 & 255) / alpha),
      Math.min(1, (pixel & 255) / alpha),
      alpha / 255
    };
  }

  private double[] mixed(double[] b, double[] s) {
    return switch (this) {
      case HUE -> lit(saturated(s, b), b);
      case SATURATION -> lit(saturated(b, s), b);
      case COLOR -> lit(s, b);
      case LUMINOSITY -> lit(b, s);
      default -> new double[] {mixed(b[0], s[0]), mixed(b[1], s[1]), mixed(b[2], s[2])};
    };
  }

  private double mixed(double b, double s) {
    return switch (this) {
      case MULTIPLY -> b * s;
      case SCREEN -> b + s - b * s;
      case OVERLAY -> HARD_LIGHT.mixed(s, b);
      case DARKEN -> Math.min(b, s);
      case LIGHTEN -> Math.max(b, s);
      case COLOR_DODGE -> b == 0 ? 0 : Math.min(1, b / (1 - s));
      case COLOR_BURN -> b == 1 ? 1 : 1 - Math.min(1, (1 - b) / s);
      case HARD_LIGHT -> s <= 0.5 ? b * 2 * s : SCREEN.mixed(b, 2 * s - 1);
      case SOFT_LIGHT ->
          s <= 0.5
              ? b - (1 - 2 * s) * b * (1 - b)
              : b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b)) - b);
      case DIFFERENCE -> Math.abs(b - s);
      default -> b + s - 2 * b * s;
    };
  }

  /** Returns a colour with the saturation of another. */
  private static double[] saturated(double[] c, double[] as) {
    double range = most(c) - least(c);
    double factor = range == 0 ? 0 : (most(as) - least(as)) / range;
    return Arrays.stream(c).map(level -> (level - least(c)) * factor).toArray();
  }

  /**
   * Returns a colour with the luminosity of another, greyed as far as it needs to stay in range.
   */
  private static double[] lit(double[] c, double[] as) {
    double own = luminosity(c);
    double wanted = luminosity(as);
    double low = least(c) - own;
    double high = most(c) - own;
    double fit = wanted + low < 0 ? -wanted / low : wanted + high > 1 ? (1 - wanted) / high : 1;
    return Arrays.stream(c).map(level -> wanted + (level - own) * fit).toArray();
  }

  private static double luminosity(double[] c) {
    return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2];
  }

  private static double least(double[] c) {
    return Math.min(c[0], Math.min(c[1], c[2]));
  }

  private static double most(double[] c) {
    return Math.max(c[0], Math.max(c[1], c[2]));
  }
}

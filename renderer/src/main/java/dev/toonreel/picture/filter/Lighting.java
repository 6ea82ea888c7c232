package dev.toonreel.picture.filter;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;

/**
 * Lights its input as a relief whose height is its alpha.
 *
 * @param height that of an opaque pixel, in user units
 * @param shine the exponent of a highlight; 0 for a matt surface
 */
public record Lighting(
    Source source, Color color, boolean linear, double height, double strength, double shine)
    implements Operation {
  /** A point or a direction; z is towards the viewer. */
  public record Xyz(double x, double y, double z) {
    Xyz minus(Xyz other) {
      return new Xyz(x - other.x, y - other.y, z - other.z);
    }

    Xyz unit() {
      double length = Math.sqrt(dot(this));
      return length == 0 ? this : new Xyz(x / length, y / length, z / length);
    }

    double dot(Xyz other) {
      return x * other.x + y * other.y + z * other.z;
    }
  }

  /** Where light comes from. */
  public interface Source {
    /** Returns the way to the light from a point, one unit long. */
    Xyz from(Xyz point);

    /** Returns the share of the light that comes from that way. */
    default double share(Xyz way) {
      return 1;
    }

    static Source distant(double azimuth, double elevation) {
      double flat = Math.cos(Math.toRadians(elevation));
      Xyz way =
          new Xyz(
              flat * Math.cos(Math.toRadians(azimuth)),
              flat * Math.sin(Math.toRadians(azimuth)),
              Math.sin(Math.toRadians(elevation)));
      return new Sun(way);
    }

    static Source at(Xyz place) {
      return new Bulb(place);
    }
  }

  private record Sun(Xyz way) implements Source {
    @Override
    public Xyz from(Xyz point) {
      return way;
    }
  }

  private record Bulb(Xyz place) implements Source {
    @Override
    public Xyz from(Xyz point) {
      return place.minus(point).unit();
    }
  }

  /** A light that fades from its aim by an exponent, and ends at so many degrees from it. */
  public record Spotlight(Xyz place, Xyz aim, double focus, double cone) implements Source {
    @Override
    public Xyz from(Xyz point) {
      return place.minus(point).unit();
    }

    @Override
    public double share(Xyz way) {
      double cosine = way.dot(place.minus(aim).unit());
      return cosine > 0 && cosine >= Math.cos(Math.toRadians(cone)) ? Math.pow(cosine, focus) : 0;
    }
  }

  @Override
  public Plate apply(Lattice grid, List<Plate> inputs) {
    float[] relief = inputs.get(0).plane(Plate.ALPHA);
    float[] given = color.getRGBComponents(null);
    double[] light = new double[3];
    Arrays.setAll(light, channel -> linear ? Plate.linear(given[channel]) : given[channel]);
    return Plate.of(
        grid.size(),
        (colour, i) -> {
          int x = i % grid.width();
          int y = i / grid.width();
          Xyz way = source.from(new Xyz(grid.x(x), grid.y(y), height * relief[i]));
          Xyz normal = normal(relief, grid, x, y);
          double lit =
              shine == 0
                  ? normal.dot(way)
                  : Math.pow(Math.max(0, normal.dot(way.minus(new Xyz(0, 0, -1)).unit())), shine);
          double amount = strength * lit * source.share(way);
          double brightest = 0;
          for (int channel = 0; channel < Plate.ALPHA; channel++) {
            colour[channel] = Plate.level(amount * light[channel]);
            brightest = Math.max(brightest, colour[channel]);
          }
          // A highlight is light alone: it is as clear as it can be.
          colour[Plate.ALPHA] = shine == 0 ? 1 : brightest;
          for (int channel = 0; channel < Plate.ALPHA; channel++) {
            colour[channel] /= colour[Plate.ALPHA];
          }
        });
  }

  /** Sobel's slopes, by the user unit and not by the pixel, so that a zoom changes no shade. */
  private Xyz normal(float[] relief, Lattice grid, int x, int y) {
    int left = Math.max(0, x - 1);
    int right = Math.min(grid.width() - 1, x + 1);
    int above = Math.max(0, y - 1) * grid.width();
    int level = y * grid.width();
    int below = Math.min(grid.height() - 1, y + 1) * grid.width();
    double falling = relief[above + left] - relief[below + right];
    double rising = relief[below + left] - relief[above + right];
    double across = falling + rising + 2 * (relief[level + left] - relief[level + right]);
    double down = falling - rising + 2 * (relief[above + x] - relief[below + x]);
    return new Xyz(height * across * grid.across() / 4, height * down * grid.down() / 4, 1).unit();
  }
}

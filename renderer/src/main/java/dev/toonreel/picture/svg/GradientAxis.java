package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Shader;

/** The geometry of a gradient: how far along it each point is. */
sealed interface GradientAxis {
  /** Returns the sampler that paints these shades along it. */
  Shader.Sampler painting(Shades shades);

  /** Returns false if there are points that it leaves unpainted. */
  boolean coversAll();

  /** Runs from a point, to another that is {@code dx, dy} further on. */
  record Linear(double x, double y, double dx, double dy) implements GradientAxis {
    @Override
    public Shader.Sampler painting(Shades shades) {
      double squared = dx * dx + dy * dy;
      return (fromX, fromY, stepX, stepY, row, count) ->
          shades.evenly(
              ((fromX - x) * dx + (fromY - y) * dy) / squared,
              (stepX * dx + stepY * dy) / squared,
              row,
              count);
    }

    @Override
    public boolean coversAll() {
      return true;
    }
  }

  /**
   * Runs from a focal circle to one whose centre and radius are {@code dx, dy, dr} further on. A
   * point belongs to the last circle on the way that meets it.
   */
  record Radial(double x, double y, double r, double dx, double dy, double dr)
      implements GradientAxis {
    /** Positive while one circle lies within the other. */
    private double room() {
      return dr * dr - dx * dx - dy * dy;
    }

    @Override
    public Shader.Sampler painting(Shades shades) {
      double a = room();
      double inverse = 1 / a;
      return (fromX, fromY, stepX, stepY, row, count) -> {
        double u = fromX - x;
        double v = fromY - y;
        for (int i = 0; i < count; i++, u += stepX, v += stepY) {
          double b = u * dx + v * dy + r * dr;
          double c = u * u + v * v - r * r;
          double t =
              a == 0 ? c / (2 * b) : Math.sqrt(b * b + a * c) * Math.abs(inverse) - b * inverse;
          row[i] = r + t * dr >= -1e-9 ? shades.at(t) : 0;
        }
      };
    }

    @Override
    public boolean coversAll() {
      return room() > 0 && dr > 0;
    }
  }
}

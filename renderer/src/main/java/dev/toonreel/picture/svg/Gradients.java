package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.drawing.Units;
import java.awt.Color;
import java.awt.Paint;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads {@code <linearGradient>} and {@code <radialGradient>}. */
final class Gradients {
  private Gradients() {}

  /** Returns the paint for an object with this box, unless it paints nothing. */
  static Optional<Paint> of(Template gradient, Rectangle2D box, double opacity) {
    List<Gradient.Stop> stops = stops(gradient, opacity);
    boolean inBox = gradient.inBox("gradientUnits", true);
    AffineTransform space = new AffineTransform(gradient.context().space());
    if (inBox) {
      space.concatenate(Transforms.onto(box));
    }
    space.concatenate(gradient.transform("gradientTransform"));
    if (stops.isEmpty()) {
      Context c = gradient.context();
      c.svg().warn("svg-value", c.element(), "has no stops, so it paints nothing", null);
    }
    if (stops.isEmpty() || !Transforms.shows(space)) {
      return Optional.empty();
    }
    Optional<GradientAxis> ramp =
        gradient.context().element().is("linearGradient")
            ? linear(gradient, inBox)
            : radial(gradient, inBox);
    return Optional.of(
        stops.size() == 1 || ramp.isEmpty()
            ? stops.get(stops.size() - 1).color()
            : new Gradient(ramp.get(), stops, gradient.get("spreadMethod"), space));
  }

  private static List<Gradient.Stop> stops(Template gradient, double opacity) {
    Svg svg = gradient.context().svg();
    Element holder = gradient.holder();
    Style outer = svg.styleOf(holder);
    svg.budget().segments(4 * holder.children().size(), holder);
    List<Gradient.Stop> stops = new ArrayList<>();
    double reached = 0;
    for (Element stop : holder.children()) {
      if (stop.is("stop")) {
        Style style = outer.inside(stop, svg);
        double offset = Units.amount(stop.get("offset"), 1);
        reached = offset > reached ? Math.min(1, offset) : reached;
        Color color = style.color(style.get("stop-color")).orElse(Color.BLACK);
        stops.add(
            new Gradient.Stop(
                reached, Colors.faded(color, opacity * style.opacity("stop-opacity"))));
      }
    }
    return List.copyOf(stops);
  }

  private static Optional<GradientAxis> linear(Template gradient, boolean inBox) {
    double x = gradient.length("x1", "0", inBox);
    double y = gradient.length("y1", "0", inBox);
    double dx = gradient.length("x2", "100%", inBox) - x;
    double dy = gradient.length("y2", "0", inBox) - y;
    return dx * dx + dy * dy == 0
        ? Optional.empty()
        : Optional.of(new GradientAxis.Linear(x, y, dx, dy));
  }

  private static Optional<GradientAxis> radial(Template gradient, boolean inBox) {
    double cx = gradient.length("cx", "50%", inBox);
    double cy = gradient.length("cy", "50%", inBox);
    double fx = gradient.get("fx").isEmpty() ? cx : gradient.length("fx", "0", inBox);
    double fy = gradient.get("fy").isEmpty() ? cy : gradient.length("fy", "0", inBox);
    double fr = Math.max(0, gradient.length("fr", "0", inBox));
    double r = gradient.length("r", "50%", inBox);
    if (r > 0 && fr == r && fx == cx && fy == cy) {
      Context c = gradient.context();
      c.svg().warn("svg-value", c.element(), "ends where it starts, so it paints nothing", null);
    }
    return r <= 0
        ? Optional.empty()
        : Optional.of(new GradientAxis.Radial(fx, fy, fr, cx - fx, cy - fy, r - fr));
  }
}

package dev.toonreel.picture.svg;

import dev.toonreel.picture.filter.Blend;
import dev.toonreel.picture.filter.Blur;
import dev.toonreel.picture.filter.Compositing;
import dev.toonreel.picture.filter.Convolution;
import dev.toonreel.picture.filter.DropShadow;
import dev.toonreel.picture.filter.Lighting;
import dev.toonreel.picture.filter.Morphology;
import dev.toonreel.picture.filter.Operation;
import dev.toonreel.picture.filter.Recolouring;
import dev.toonreel.picture.filter.Shifts;
import dev.toonreel.picture.filter.Turbulence;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/** Reads what the elements of a filter do, for those that need nothing but their own values. */
final class Operations {
  private static final int LARGEST_KERNEL = 15;

  private Operations() {}

  static Operation blur(Primitive p) {
    Point2D deviation = p.lengths("stdDeviation", 0);
    return new Blur(deviation.getX(), deviation.getY());
  }

  static Shifts.Offset offset(Primitive p, double otherwise) {
    return new Shifts.Offset(
        p.number("dx", otherwise) * p.units().getScaleX(),
        p.number("dy", otherwise) * p.units().getScaleY());
  }

  static Operation shadow(Primitive p) {
    Point2D deviation = p.lengths("stdDeviation", 2);
    return new DropShadow(new Blur(deviation.getX(), deviation.getY()), offset(p, 2), p.flood());
  }

  static Operation morphology(Primitive p) {
    Point2D radius = p.lengths("radius", 0);
    return new Morphology(
        p.word("operator", "erode dilate").equals("dilate"), radius.getX(), radius.getY());
  }

  static Operation displacement(Primitive p) {
    double scale = p.number("scale", 0);
    return new Shifts.Displacement(
        scale * p.units().getScaleX(),
        scale * p.units().getScaleY(),
        "RGBA".indexOf(p.word("xChannelSelector", "A R G B")),
        "RGBA".indexOf(p.word("yChannelSelector", "A R G B")));
  }

  static Operation blend(Primitive p) {
    String mode = p.element().get("mode");
    Optional<Blend> blend = Blend.named(mode);
    if (blend.isEmpty() && !mode.isEmpty() && !mode.equals("normal")) {
      p.invalid("mode");
    }
    return blend.isPresent() ? blend.get() : Compositing.Rule.OVER;
  }

  static Operation composite(Primitive p) {
    String operator = p.word("operator", "over in out atop xor lighter arithmetic");
    return operator.equals("arithmetic")
        ? new Compositing.Arithmetic(
            p.number("k1", 0), p.number("k2", 0), p.number("k3", 0), p.number("k4", 0))
        : Compositing.Rule.valueOf(operator.toUpperCase(Locale.ROOT));
  }

  static Operation matrix(Primitive p) {
    return switch (p.word("type", "matrix saturate hueRotate luminanceToAlpha")) {
      case "saturate" -> Recolouring.tint(Math.max(0, p.number("values", 1)), 0);
      case "hueRotate" -> Recolouring.tint(1, p.number("values", 0));
      case "luminanceToAlpha" -> {
        double[] values = new double[20];
        System.arraycopy(new double[] {0.2125, 0.7154, 0.0721}, 0, values, 15, 3);
        yield Recolouring.matrix(values);
      }
      default -> {
        double[] values = p.numbers("values");
        if (values.length != 20 && values.length != 0) {
          p.invalid("values");
        }
        yield values.length == 20 ? Recolouring.matrix(values) : Compositing.Plain.UNCHANGED;
      }
    };
  }

  static Operation transfer(Primitive p) {
    List<DoubleUnaryOperator> curves =
        new ArrayList<>(Collections.nCopies(4, DoubleUnaryOperator.identity()));
    for (Element child : p.element().children()) {
      int channel = List.of("feFuncR", "feFuncG", "feFuncB", "feFuncA").indexOf(child.tag());
      if (channel >= 0) {
        curves.set(channel, curve(p.child(child)));
      }
    }
    return Recolouring.curves(curves);
  }

  private static DoubleUnaryOperator curve(Primitive p) {
    String type = p.word("type", "identity table discrete linear gamma");
    if (type.equals("linear")) {
      double slope = p.number("slope", 1);
      double intercept = p.number("intercept", 0);
      return level -> slope * level + intercept;
    }
    if (type.equals("gamma")) {
      double amplitude = p.number("amplitude", 1);
      double exponent = p.number("exponent", 1);
      double offset = p.number("offset", 0);
      return level -> amplitude * Math.pow(level, exponent) + offset;
    }
    double[] table = type.equals("identity") ? new double[0] : p.numbers("tableValues");
    int last = table.length - 1;
    if (last < 0) {
      return DoubleUnaryOperator.identity();
    }
    if (type.equals("discrete")) {
      return level -> table[Math.min(last, (int) (level * table.length))];
    }
    return level -> {
      int below = Math.min(last, (int) (level * last));
      return table[below]
          + (level * last - below) * (table[Math.min(last, below + 1)] - table[below]);
    };
  }

  static Operation convolution(Primitive p) {
    Point2D order = p.element().has("order") ? p.pair("order", 0) : new Point2D.Double(3, 3);
    int width = (int) order.getX();
    int height = (int) order.getY();
    if (Math.max(width, height) > LARGEST_KERNEL) {
      p.context().svg().unsupported(p.element(), "is skipped, as its order is over 15");
      return Compositing.Plain.UNCHANGED;
    }
    double[] kernel = p.numbers("kernelMatrix");
    Rectangle cells =
        new Rectangle(
            -(int) p.number("targetX", width >> 1),
            -(int) p.number("targetY", height >> 1),
            width,
            height);
    if (kernel.length != width * height || !cells.contains(0, 0)) {
      return nothing(p, "its order, kernelMatrix and target do not fit together");
    }
    double stated = p.number("divisor", 0);
    if (p.number("divisor", 1) == 0) {
      p.invalid("divisor");
    }
    double sum = Arrays.stream(kernel).sum();
    double divisor = stated != 0 ? stated : Math.abs(sum) > 1e-9 ? sum : 1;
    return new Convolution(
        Arrays.stream(kernel).mapToObj(weight -> weight / divisor).toList(),
        cells,
        p.number("bias", 0),
        Convolution.Beyond.valueOf(
            p.word("edgeMode", "duplicate wrap none").toUpperCase(Locale.ROOT)),
        p.word("preserveAlpha", "false true").equals("true"));
  }

  static Operation turbulence(Primitive p, Rectangle2D box) {
    Point2D frequency = p.pair("baseFrequency", 0);
    return new Turbulence(
        frequency.getX(),
        frequency.getY(),
        (int) p.number("numOctaves", 1),
        (long) p.number("seed", 0),
        p.word("type", "turbulence fractalNoise").equals("fractalNoise"),
        p.word("stitchTiles", "noStitch stitch").equals("stitch") ? box : null);
  }

  static Operation lighting(Primitive p, boolean shiny) {
    Style style = p.context().style();
    List<Element> held =
        p.element().children().stream()
            .filter(child -> !child.tag().matches("#text|title|desc|metadata|animate|set"))
            .toList();
    Optional<Element> light =
        held.stream()
            .filter(child -> child.tag().matches("fe(Distant|Point|Spot)Light"))
            .findFirst();
    if (light.isEmpty()) {
      return nothing(p, "it holds no light");
    }
    held.stream()
        .filter(child -> !child.equals(light.get()))
        .forEach(
            child ->
                p.context()
                    .svg()
                    .unsupported(child, "is skipped, as a lighting step holds one light"));
    return new Lighting(
        source(p.child(light.get())),
        style.color(style.get("lighting-color")).orElse(Color.WHITE),
        p.isLinear(),
        p.number("surfaceScale", 1),
        p.number(shiny ? "specularConstant" : "diffuseConstant", 1),
        shiny ? Math.max(1, exponent(p)) : 0);
  }

  private static Lighting.Source source(Primitive p) {
    return switch (p.element().tag()) {
      case "feDistantLight" ->
          Lighting.Source.distant(p.number("azimuth", 0), p.number("elevation", 0));
      case "fePointLight" -> Lighting.Source.at(point(p, "x", "y", "z"));
      default ->
          new Lighting.Spotlight(
              point(p, "x", "y", "z"),
              point(p, "pointsAtX", "pointsAtY", "pointsAtZ"),
              exponent(p),
              p.number("limitingConeAngle", 90));
    };
  }

  private static double exponent(Primitive p) {
    double stated = p.number("specularExponent", 1);
    if (stated <= 0) {
      p.invalid("specularExponent");
    }
    return stated <= 0 ? 1 : Math.min(128, stated);
  }

  private static Lighting.Xyz point(Primitive p, String x, String y, String z) {
    Point2D flat = p.units().transform(new Point2D.Double(p.number(x, 0), p.number(y, 0)), null);
    double unit = Math.hypot(p.units().getScaleX(), p.units().getScaleY()) / Math.sqrt(2);
    return new Lighting.Xyz(flat.getX(), flat.getY(), unit * p.number(z, 0));
  }

  private static Operation nothing(Primitive p, String reason) {
    p.context().svg().warn("svg-value", p.element(), "draws nothing, as " + reason, null);
    return Compositing.Plain.CLEAR;
  }
}

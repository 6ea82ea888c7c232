package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Transforms;
import dev.toonreel.picture.drawing.Units;
import java.awt.Color;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * One element of a filter, with its values as a browser reads them: one that is not valid gets a
 * warning, and its default.
 *
 * @param units from the filter's primitive units to user space
 */
record Primitive(Context context, AffineTransform units) {
  Element element() {
    return context.element();
  }

  Primitive child(Element child) {
    return new Primitive(context.inside(child), units);
  }

  void invalid(String name) {
    context.svg().invalid(element(), name, element().get(name));
  }

  /** Returns a list of numbers, which is empty if any is not one. */
  double[] numbers(String name) {
    context.svg().budget().styleWork(element().get(name).length() / 8, element());
    double[] numbers =
        Units.list(element().get(name)).stream().mapToDouble(Units::number).toArray();
    if (Arrays.stream(numbers).anyMatch(Double::isNaN)) {
      invalid(name);
      return new double[0];
    }
    return numbers;
  }

  double number(String name, double otherwise) {
    double number = Units.number(element().get(name));
    if (Double.isNaN(number) && !element().get(name).isEmpty()) {
      invalid(name);
    }
    return Double.isNaN(number) ? otherwise : number;
  }

  /** Returns a value for x and one for y, which may be given as one; neither may be negative. */
  Point2D pair(String name, double otherwise) {
    double[] given = numbers(name);
    if (given.length > 2 || Arrays.stream(given).anyMatch(each -> each < 0)) {
      invalid(name);
    } else if (given.length > 0) {
      return new Point2D.Double(given[0], given[given.length - 1]);
    }
    return new Point2D.Double(otherwise, otherwise);
  }

  /** Returns a pair of lengths in user units. */
  Point2D lengths(String name, double otherwise) {
    return units.deltaTransform(pair(name, otherwise), null);
  }

  /** Returns one of some words, of which the first is the default. */
  String word(String name, String words) {
    List<String> known = Css.words(words);
    if (known.contains(element().get(name))) {
      return element().get(name);
    }
    if (!element().get(name).isEmpty()) {
      invalid(name);
    }
    return known.get(0);
  }

  boolean isLinear() {
    return !context.style().is("color-interpolation-filters", "srgb")
        && !context.style().is("color-interpolation-filters", "auto");
  }

  Color flood() {
    Style style = context.style();
    return Colors.faded(
        style.color(style.get("flood-color")).orElse(Color.BLACK), style.opacity("flood-opacity"));
  }

  /** Returns the box that it states, whose missing sides are those of another. */
  Rectangle2D box(Rectangle2D otherwise) {
    Context measure =
        units.isIdentity() ? context : context.within(new Rectangle2D.Double(0, 0, 1, 1));
    Rectangle2D rest = Boxes.around(otherwise, Transforms.inverse(units));
    return Boxes.around(
        new Rectangle2D.Double(
            measure.length("x", rest.getX()),
            measure.length("y", rest.getY()),
            measure.length("width", rest.getWidth()),
            measure.length("height", rest.getHeight())),
        units);
  }

  boolean statesBox() {
    return Stream.of("x", "y", "width", "height").anyMatch(element()::has);
  }
}

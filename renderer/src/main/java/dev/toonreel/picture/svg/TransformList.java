package dev.toonreel.picture.svg;

import dev.toonreel.picture.drawing.Units;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Transforms in the syntax of SVG's attribute or of CSS. */
final class TransformList {
  private TransformList() {}

  /** Returns an element's own transform; {@code ownBox} is asked only for {@code transform-box}. */
  static AffineTransform of(Context context, Supplier<Rectangle2D> ownBox) {
    Style style = context.style();
    String list = "";
    for (String property : List.of("translate", "rotate", "scale")) {
      list += style.has(property) ? property + "(" + style.get(property) + ")" : "";
    }
    list += style.has("transform") ? style.get("transform") : "";
    if (list.isEmpty()) {
      return new AffineTransform();
    }
    Rectangle2D view = context.viewport();
    Rectangle2D box =
        style.has("transform-box") && !style.is("transform-box", "view-box")
            ? ownBox.get()
            : new Rectangle2D.Double(0, 0, view.getWidth(), view.getHeight());
    return aboutOrigin(list, context, box);
  }

  /** Reads a list, which acts about the element's {@code transform-origin} in a box. */
  static AffineTransform aboutOrigin(String list, Context context, Rectangle2D box) {
    Point2D origin = origin(context, box);
    AffineTransform all = AffineTransform.getTranslateInstance(origin.getX(), origin.getY());
    all.concatenate(parse(list, context, box));
    all.translate(-origin.getX(), -origin.getY());
    return all;
  }

  private static Point2D origin(Context context, Rectangle2D box) {
    List<String> words = new ArrayList<>(Css.split(context.style().get("transform-origin"), " ,"));
    if (words.isEmpty()) {
      return new Point2D.Double(box.getX(), box.getY());
    }
    words.add("center");
    if (words.get(0).matches("top|bottom") || words.get(1).matches("left|right")) {
      Collections.swap(words, 0, 1);
    }
    Context inBox = context.within(box);
    return new Point2D.Double(
        box.getX() + inBox.length("x", percent(words.get(0)), 0),
        box.getY() + inBox.length("y", percent(words.get(1)), 0));
  }

  private static String percent(String word) {
    return switch (word) {
      case "left", "top" -> "0%";
      case "center" -> "50%";
      case "right", "bottom" -> "100%";
      default -> word;
    };
  }

  /** Reads a list. As in a browser, a fault anywhere in it voids it all. */
  private static AffineTransform parse(String text, Context context, Rectangle2D box) {
    context.svg().budget().styleWork(text.length() / 8, context.element());
    AffineTransform all = new AffineTransform();
    for (String each : text.toLowerCase(Locale.ROOT).split("\\)", -1)) {
      String item = each.replace(',', ' ').strip();
      if (item.isEmpty() || item.equals("none")) {
        continue;
      }
      context.svg().budget().styleWork(3, context.element());
      Css.Call call = Css.Call.of(item + ")");
      AffineTransform next = one(call.name(), Units.list(call.inside()), box, context.style());
      if (next == null
          || Double.isNaN(next.getDeterminant() + next.getTranslateX() + next.getTranslateY())) {
        context.svg().invalid(context.element(), "transform", text);
        return new AffineTransform();
      }
      all.concatenate(next);
    }
    return all;
  }

  private static @Nullable AffineTransform one(
      String name, List<String> args, Rectangle2D box, Style style) {
    IntFunction<Double> x = i -> Units.length(args.get(i), box.getWidth(), style.fontSize());
    IntFunction<Double> y = i -> Units.length(args.get(i), box.getHeight(), style.fontSize());
    IntFunction<Double> factor = i -> Units.amount(args.get(i), 1);
    IntFunction<Double> angle = i -> Math.toRadians(Units.degrees(args.get(i)));
    return switch (name + args.size()) {
      case "matrix6" -> new AffineTransform(args.stream().mapToDouble(Units::number).toArray());
      case "translate1", "translatex1" -> AffineTransform.getTranslateInstance(x.apply(0), 0);
      case "translatey1" -> AffineTransform.getTranslateInstance(0, y.apply(0));
      case "translate2", "translate3d3" ->
          AffineTransform.getTranslateInstance(x.apply(0), y.apply(1));
      case "scale1", "scale2" ->
          AffineTransform.getScaleInstance(factor.apply(0), factor.apply(args.size() - 1));
      case "scalex1" -> AffineTransform.getScaleInstance(factor.apply(0), 1);
      case "scaley1" -> AffineTransform.getScaleInstance(1, factor.apply(0));
      case "rotate1", "rotatez1" -> AffineTransform.getRotateInstance(angle.apply(0));
      case "rotate3" -> AffineTransform.getRotateInstance(angle.apply(0), x.apply(1), y.apply(2));
      case "skew1", "skewx1" -> AffineTransform.getShearInstance(Math.tan(angle.apply(0)), 0);
      case "skewy1" -> AffineTransform.getShearInstance(0, Math.tan(angle.apply(0)));
      case "skew2" ->
          AffineTransform.getShearInstance(Math.tan(angle.apply(0)), Math.tan(angle.apply(1)));
      default -> null;
    };
  }
}

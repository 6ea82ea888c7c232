package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Galley;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.story.step.Bar;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/**
 * A bar chart in a box. Its bars grow from the axis one after another, and each has its figure at
 * its end, so it needs no scale.
 *
 * @param fixed the axis
 */
record ChartArt(Drawing fixed, List<Column> columns, Color color) {
  private static final double SMALLEST = 16;
  private static final double GROWING = 0.6;

  /** Upright bars need labels of at least this size under them. */
  private static final double UPRIGHT_TYPE = 27;

  /** One bar, as its shape at each share of its growth, with its words. */
  record Column(DoubleFunction<Shape> bar, Lettered label, Lettered figure) {}

  /** Values as shares of the span from the lowest to the highest, which takes in zero. */
  private record Span(List<Double> shares, double below) {
    static Span of(List<Bar> bars) {
      // Dividing first keeps the span finite.
      double most =
          Math.max(
              Double.MIN_NORMAL,
              bars.stream().mapToDouble(bar -> Math.abs(bar.value())).max().orElseThrow());
      double[] values = bars.stream().mapToDouble(bar -> bar.value() / most).toArray();
      double low = Math.min(0, Arrays.stream(values).min().orElseThrow());
      double span = Math.max(1, Math.max(0, Arrays.stream(values).max().orElseThrow()) - low);
      return new Span(Arrays.stream(values).mapToObj(value -> value / span).toList(), -low / span);
    }
  }

  static ChartArt of(HouseStyle house, List<Bar> bars, Rectangle2D box) {
    List<Galley> labels = bars.stream().map(bar -> house.text(bar.label())).toList();
    List<Galley> figures = bars.stream().map(bar -> house.text(bar.figure())).toList();
    double slot = 0.84 * box.getWidth() / bars.size();
    double words =
        Math.min(
            40,
            Math.min(
                box.getHeight() / 7,
                labels.stream()
                    .mapToDouble(
                        label -> slot / Math.max(label.widestWord(), label.widestLine() / 1.7))
                    .min()
                    .orElseThrow()));
    double digits = Math.min(46, Math.min(box.getHeight() / 6, slot / widest(figures)));
    double rows = Math.min(42, 0.76 * box.getHeight() / bars.size());
    return Math.min(words, digits) >= Math.min(UPRIGHT_TYPE, rows)
        ? upright(
            house.inks(),
            Span.of(bars),
            labels.stream()
                .map(label -> label.fitted(words, SMALLEST, slot + 1, 3.2 * words))
                .toList(),
            set(figures, digits),
            box)
        : lying(
            house.inks(),
            Span.of(bars),
            labels,
            figures,
            Math.max(SMALLEST / 2, Math.min(rows, 0.25 * box.getWidth() / widest(figures))),
            box);
  }

  private static double widest(List<Galley> galleys) {
    return galleys.stream().mapToDouble(Galley::widestLine).max().orElseThrow() + 0.01;
  }

  private static List<TextBlock> set(List<Galley> galleys, double size) {
    return galleys.stream().map(galley -> galley.set(size, Double.MAX_VALUE, size)).toList();
  }

  private static ChartArt upright(
      Inks inks, Span span, List<TextBlock> labels, List<TextBlock> figures, Rectangle2D box) {
    double slot = box.getWidth() / labels.size();
    double thickness = Math.min(150, 0.64 * slot);
    double figure = figures.get(0).height();
    double foot =
        box.getMaxY() - labels.stream().mapToDouble(TextBlock::height).max().orElseThrow() - 12;
    double length = foot - box.getY() - figure - 4;
    double axis = foot - span.below() * length;
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      double x = box.getX() + (i + 0.5) * slot;
      double reach = span.shares().get(i) * length;
      AffineTransform way = new AffineTransform(0, -Math.signum(reach), 1, 0, x, axis);
      columns.add(
          new Column(
              grown -> bar(grown * Math.abs(reach), thickness, way),
              new Lettered(labels.get(i), inks.muted(), x, foot + 12 + labels.get(i).height() / 2),
              new Lettered(
                  figures.get(i), inks.text(), x, axis - Math.max(0, reach) - 4 - figure / 2)));
    }
    return new ChartArt(
        new Sketch()
            .fill(Sketch.rounded(box.getX(), axis - 1.5, box.getWidth(), 3, 2), inks.rule())
            .drawing(),
        columns,
        inks.mark());
  }

  private static ChartArt lying(
      Inks inks, Span span, List<Galley> words, List<Galley> digits, double size, Rectangle2D box) {
    double row = Math.min(130, box.getHeight() / words.size());
    double most = 0.4 * box.getWidth();
    // All labels share the size that the longest needs.
    double shared =
        words.stream()
            .mapToDouble(label -> label.fitted(size, Math.min(size, SMALLEST), most, row).size())
            .min()
            .orElseThrow();
    List<TextBlock> labels = words.stream().map(label -> label.set(shared, most, row)).toList();
    List<TextBlock> figures = set(digits, size);
    double gutter = box.getX() + labels.stream().mapToDouble(TextBlock::width).max().orElseThrow();
    double length = box.getMaxX() - gutter - 32 - widest(digits) * size;
    double axis = gutter + 20 + span.below() * length;
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      double y = box.getY() + (i + 0.5) * row;
      double reach = span.shares().get(i) * length;
      AffineTransform way = new AffineTransform(Math.signum(reach), 0, 0, 1, axis, y);
      columns.add(
          new Column(
              grown -> bar(grown * Math.abs(reach), 0.64 * row, way),
              Lettered.flush(
                  labels.get(i),
                  inks.muted(),
                  box.getX(),
                  gutter - box.getX(),
                  y - labels.get(i).height() / 2,
                  labels.get(i).isRightToLeft()),
              new Lettered(
                  figures.get(i),
                  inks.text(),
                  axis + Math.max(0, reach) + 12 + figures.get(i).width() / 2,
                  y)));
    }
    return new ChartArt(
        new Sketch()
            .fill(Sketch.rounded(axis - 1.5, box.getY(), 3, row * labels.size(), 2), inks.rule())
            .drawing(),
        columns,
        inks.mark());
  }

  /**
   * Returns a bar that is square on the axis and rounded at its end. It is drawn along x, and then
   * turned.
   */
  private static Shape bar(double reach, double thickness, AffineTransform way) {
    double length = Math.max(4, reach);
    double half = thickness / 2;
    double radius = Math.min(Math.min(12, half / 2), length);
    Path2D bar = new Path2D.Double();
    bar.moveTo(0, -half);
    bar.lineTo(length - radius, -half);
    bar.quadTo(length, -half, length, radius - half);
    bar.lineTo(length, half - radius);
    bar.quadTo(length, half, length - radius, half);
    bar.lineTo(0, half);
    bar.closePath();
    return way.createTransformedShape(bar);
  }

  List<TextBlock> texts() {
    return columns.stream()
        .flatMap(column -> Stream.of(column.label().block(), column.figure().block()))
        .toList();
  }

  List<Placed> at(double age) {
    List<Placed> pieces = new ArrayList<>(List.of(Motions.at(fixed, 0, 0)));
    Sketch bars = new Sketch();
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      double own = age - 0.2 - 0.5 * i / columns.size();
      bars.fill(column.bar().apply(Motions.arrival(own, GROWING)), color);
      pieces.add(column.label().piece());
      pieces.addAll(
          Motions.faded(List.of(column.figure().piece()), Motions.arrival(own - 0.3, 0.3)));
    }
    pieces.add(Motions.at(bars.drawing(), 0, 0));
    return pieces;
  }
}

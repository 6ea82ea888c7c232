package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.TextBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A lower third: a name and its detail beside a bar of the accent. The plate unrolls from the bar.
 */
final class LabelArt implements Poster {
  private static final double RADIUS = 16;

  private final Inks inks;
  private final List<Lettered> rows = new ArrayList<>();
  private final Once<Drawing> whole;
  private final boolean fromRight;
  private final double scale;
  private final double width;
  private final double height;

  /** Sets it at a share of its full size, within a width. */
  LabelArt(HouseStyle house, Card label, double scale, double widest) {
    this.inks = house.inks();
    this.scale = scale;
    double before = 56 * scale;
    double after = 40 * scale;
    double pad = 22 * scale;
    double column = widest - before - after;
    TextBlock name =
        house.heading(label.text()).fitted(54 * scale, 30 * scale, column, 126 * scale);
    Optional<TextBlock> detail =
        Optional.of(label.detail())
            .filter(text -> !text.isBlank())
            .map(
                text ->
                    house
                        .text(text)
                        .fitted(
                            Math.min(36 * scale, 0.8 * name.size()),
                            24 * scale,
                            column,
                            100 * scale));
    double text = Math.max(name.width(), detail.map(TextBlock::width).orElse(0.0));
    fromRight = name.isRightToLeft();
    width = before + text + after;
    height = 2 * pad + name.height() + detail.map(TextBlock::height).orElse(0.0);
    double left = fromRight ? after : before;
    rows.add(Lettered.flush(name, inks.text(), left, text, pad, fromRight));
    detail.ifPresent(
        block ->
            rows.add(
                Lettered.flush(block, inks.muted(), left, text, pad + name.height(), fromRight)));
    whole = new Once<>(() -> plate(width));
  }

  double size() {
    return rows.get(0).block().size();
  }

  boolean fits() {
    return rows.stream().allMatch(row -> row.block().fits());
  }

  boolean isRightToLeft() {
    return fromRight;
  }

  private Drawing plate(double across) {
    double inset = 22 * scale;
    double bar = 10 * scale;
    return HouseStyle.plate(across, height, RADIUS, inks.plate())
        .fill(
            Sketch.rounded(
                fromRight ? across - inset - bar : inset, inset, bar, height - 2 * inset, bar),
            inks.mark())
        .drawing();
  }

  @Override
  public double width() {
    return width;
  }

  @Override
  public double height() {
    return height;
  }

  @Override
  public List<Placed> at(double age, double left) {
    double open = Motions.arrival(age, Motions.COMING);
    double across = width - (1 - open) * (width - 54 * scale);
    List<Placed> pieces = new ArrayList<>();
    pieces.add(
        Motions.at(open < 1 ? plate(across) : whole.get(), fromRight ? width - across : 0, 0));
    pieces.addAll(
        Motions.faded(
            rows.stream().map(Lettered::piece).toList(), Motions.arrival(age - 0.2, 0.3)));
    return Motions.faded(pieces, Motions.presence(3 * age, left));
  }
}

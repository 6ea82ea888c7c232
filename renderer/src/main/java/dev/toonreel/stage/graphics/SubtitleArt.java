package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.TextBlock;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A page of subtitles or a caption, on its plate. */
final class SubtitleArt implements Poster {
  private static final double SMALLEST = 22;
  private static final double PAD = 30;

  private final HouseStyle house;
  private final List<Lettered> rows = new ArrayList<>();
  private final Once<Drawing> plate;
  private final double width;
  private final double height;

  private SubtitleArt(HouseStyle house, TextBlock text, Optional<TextBlock> translation) {
    this.house = house;
    double pad = house.broadcast() ? 13 : 7;
    width = Math.max(text.width(), translation.map(TextBlock::width).orElse(0.0)) + 2 * PAD;
    height = text.height() + translation.map(TextBlock::height).orElse(0.0) + 2 * pad;
    rows.add(new Lettered(text, house.inks().text(), width / 2, pad + text.height() / 2));
    translation.ifPresent(
        block ->
            rows.add(
                new Lettered(
                    block, house.inks().muted(), width / 2, height - pad - block.height() / 2)));

    Color ground =
        house.broadcast() || translation.isPresent() ? house.inks().plate() : house.inks().veil();
    plate =
        new Once<>(
            () ->
                new Sketch()
                    .fill(
                        Sketch.rounded(
                            0, 0, width, height, house.broadcast() ? 16 : HouseStyle.RADIUS),
                        ground)
                    .drawing());
  }

  static SubtitleArt page(HouseStyle house, String text, String translation) {
    double size = house.broadcast() ? 48 : 46;
    double width = house.room().getWidth() - 2 * PAD;
    double height = house.room().getHeight() / 3;
    return new SubtitleArt(
        house,
        house.text(text).unwrapped(size, SMALLEST, width, height),
        Optional.of(translation)
            .filter(each -> !each.isBlank())
            .map(each -> house.text(each).unwrapped(40, SMALLEST, width, height)));
  }

  static SubtitleArt caption(HouseStyle house, String text) {
    return new SubtitleArt(house, house.lettering().caption(text), Optional.empty());
  }

  @Override
  public double width() {
    return width;
  }

  @Override
  public double height() {
    return height;
  }

  /** A broadcaster's subtitles cut, since a fade between two lines would flicker. */
  @Override
  public List<Placed> at(double age, double left) {
    List<Placed> pieces =
        Stream.concat(Stream.of(Motions.at(plate.get(), 0, 0)), rows.stream().map(Lettered::piece))
            .toList();
    return house.broadcast() ? pieces : Motions.faded(pieces, TextArt.presence(age, left));
  }
}

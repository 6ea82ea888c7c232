package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Drawing;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * The ways in which a card can be set, from large and wide to small and narrow, each with its cost
 * in pixels of distance.
 */
record CardSettings(HouseStyle house) {
  private static final List<Double> SCALES = List.of(1.0, 0.86, 0.74, 0.62, 0.5, 0.4);

  /** Shares of the room's width that a card may keep to, so as to fit beside a face. */
  private static final List<Double> WIDTHS = List.of(1.0, 0.6, 0.42, 0.3);

  /** What a pixel of a headline's type is worth. */
  private static final double SIZE_COST = 12;

  private static final double CUT_COST = 50_000;

  /** One way to set a card. */
  record Setting(Poster poster, double cost) {
    boolean fits() {
      return cost < CUT_COST;
    }
  }

  Stream<Setting> ofLabel(Card label) {
    return all(
        1100,
        (scale, widest) -> {
          LabelArt art = new LabelArt(house, label, scale, widest);
          return new Setting(
              art,
              (54 - art.size()) * 2 * SIZE_COST + art.height() / 2 + (art.fits() ? 0 : CUT_COST));
        });
  }

  Stream<Setting> ofHeadline(String words, HeadlineArt.Form form, Optional<Drawing> logo) {
    return all(
        1500,
        (scale, widest) -> {
          HeadlineArt art = new HeadlineArt(house, words, form, logo, scale, widest);
          return new Setting(
              art,
              (84 - art.text().size()) * SIZE_COST
                  + (1 - scale) * 10 * SIZE_COST
                  + 150 * (art.text().lines().size() - 1)
                  + (art.fits() ? 0 : CUT_COST));
        });
  }

  /** Returns how high a title or a banner is when nothing is in its way. */
  double heightOf(Card headline) {
    return ofHeadline(headline.text(), headline.form(), Optional.empty())
        .findFirst()
        .orElseThrow()
        .poster()
        .height();
  }

  private Stream<Setting> all(double most, BiFunction<Double, Double, Setting> setting) {
    double room = house.room().getWidth();
    return SCALES.stream()
        .flatMap(
            scale ->
                WIDTHS.stream()
                    .map(
                        share ->
                            setting.apply(
                                scale,
                                Math.min(Math.min(room, most), Math.max(300, share * room)))));
  }
}

package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Galley;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.stage.frame.Graphic;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Large words on a plate: a banner on the accent, or a title over a short rule, with the logo if it
 * is the end card.
 */
final class HeadlineArt implements Poster {
  private static final double PALE = 1.3;

  private final Lettered words;
  private final Once<Drawing> plate;
  private final Optional<Placed> logo;
  private final Optional<Rectangle2D> rule;
  private final Color ruleColor;
  private final double width;
  private final double height;

  /** Sets it at a share of its full size, within a width. */
  HeadlineArt(HouseStyle house, Card card, Optional<Drawing> mark, double scale, double widest) {
    Inks inks = house.inks();
    boolean title = card.kind() == Graphic.Kind.TITLE;
    double padX = (title ? 72 : 48) * scale;
    double padY = (title ? 40 : 26) * scale;
    double size = (title ? 100 : 84) * scale;
    Galley galley = house.heading(card.text());
    double column = widest - 2 * padX;
    // One line looks better than two of slightly larger type.
    TextBlock text =
        galley.widestLine() * size * 0.8 < column
            ? galley.unwrapped(size, 0, column, 5 * size)
            : galley.fitted(0.9 * size, 0.5 * size, column, (house.isWide() ? 2.9 : 3.6) * size);
    double logoHeight =
        mark.map(
                picture ->
                    Math.min(
                        110 * scale,
                        column * picture.bounds().getHeight() / picture.bounds().getWidth()))
            .orElse(0.0);
    double logoWidth =
        mark.map(picture -> logoHeight * picture.bounds().getWidth() / picture.bounds().getHeight())
            .orElse(0.0);
    double top = padY + (mark.isPresent() ? logoHeight + 22 * scale : 0);
    width = Math.max(Math.max(text.width(), logoWidth), 120 * scale) + 2 * padX;
    height = top + text.height() + (title ? 28 * scale : 0) + padY;
    // A pale card is lost against a pale wall, but a logo may be lost on the accent.
    boolean onPlate =
        title && (mark.isPresent() || Colors.contrast(inks.plate(), Color.WHITE) > PALE);
    ruleColor = onPlate ? inks.mark() : inks.onAccent();
    words =
        new Lettered(
            text, onPlate ? inks.text() : inks.onAccent(), width / 2, top + text.height() / 2);
    logo =
        mark.map(
            picture -> Motions.fitted(picture, new Rectangle2D.Double(0, padY, width, logoHeight)));
    rule =
        title
            ? Optional.of(
                new Rectangle2D.Double(
                    width / 2 - 60 * scale, height - padY - 12 * scale, 120 * scale, 10 * scale))
            : Optional.empty();
    plate =
        new Once<>(
            () ->
                HouseStyle.plate(
                        width, height, HouseStyle.RADIUS, onPlate ? inks.plate() : inks.accent())
                    .drawing());
  }

  TextBlock text() {
    return words.block();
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
    List<Placed> pieces = new ArrayList<>(List.of(Motions.at(plate.get(), 0, 0), words.piece()));
    logo.ifPresent(picture -> pieces.add(picture.at(age)));
    rule.ifPresent(
        box -> {
          double across = box.getWidth() * Motions.arrival(age, 0.7);
          pieces.add(
              Motions.at(
                  new Sketch()
                      .fill(
                          Sketch.rounded(
                              box.getCenterX() - across / 2,
                              box.getY(),
                              across,
                              box.getHeight(),
                              box.getHeight()),
                          ruleColor)
                      .drawing(),
                  0,
                  0));
        });
    double shrunk = (rule.isPresent() ? 0.05 : 0.2) * (1 - Motions.arrival(age, Motions.COMING));
    return Motions.faded(
        Motions.scaled(pieces, this, 1 - shrunk), Motions.presence(1.5 * age, left));
  }
}

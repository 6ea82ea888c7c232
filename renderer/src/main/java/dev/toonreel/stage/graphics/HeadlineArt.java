package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.drawing.Placed;
import dev.toonreel.picture.drawing.Sketch;
import dev.toonreel.picture.lettering.Galley;
import dev.toonreel.picture.lettering.TextBlock;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Large words on a plate: a banner on the accent, or a title over a short rule, with the logo if it
 * is the end card.
 */
final class HeadlineArt implements Poster {
  private static final double PALE = 1.3;

  /** A web or mail address is never broken. */
  private static final Pattern ADDRESS = Pattern.compile("[!-~]{1,40}");

  /** The lesser part of a title, against the main one. */
  private static final double LESSER = 0.5;

  /** How a card is presented. */
  enum Form {
    BANNER(84),
    TITLE(100),
    /** It has the whole picture for its plate. */
    WHOLE(156);

    final double size;

    Form(double size) {
      this.size = size;
    }
  }

  private final Form form;
  private final TextBlock main;
  private final List<Lettered> rows = new ArrayList<>();
  private final Color ground;
  private final Color ruleColor;
  private final Once<Drawing> plate;
  private final Optional<Placed> logo;
  private final Rectangle2D rule;
  private final double width;
  private final double height;

  /** Sets it at a share of its full size, within a width. */
  HeadlineArt(
      HouseStyle house,
      String words,
      Form form,
      Optional<Drawing> mark,
      double scale,
      double widest) {
    this.form = form;
    Inks inks = house.inks();
    boolean title = form != Form.BANNER;
    double padX = (form == Form.WHOLE ? 8 : title ? 72 : 48) * scale;
    double padY = (title ? 40 : 26) * scale;
    double column = widest - 2 * padX;
    Billing billing = title ? Billing.of(words) : Billing.whole(words);
    Galley large = house.heading(billing.main());
    main =
        ADDRESS.matcher(billing.main()).matches()
            ? large.unwrapped(form.size * scale, 0, column, 5 * form.size)
            : set(house, large, form.size * scale, column);
    List<TextBlock> blocks = new ArrayList<>(List.of(main));
    if (!billing.above().isEmpty()) {
      blocks.add(0, set(house, house.text(billing.above()), LESSER * form.size * scale, column));
    }
    if (!billing.below().isEmpty()) {
      blocks.add(set(house, house.text(billing.below()), LESSER * form.size * scale, column));
    }
    double aspect =
        mark.map(picture -> picture.bounds().getWidth() / picture.bounds().getHeight()).orElse(1.0);
    double logoHeight =
        mark.isPresent() ? Math.min((form == Form.WHOLE ? 200 : 110) * scale, column / aspect) : 0;
    width =
        Math.max(
                blocks.stream()
                    .mapToDouble(TextBlock::width)
                    .reduce(logoHeight * aspect, Math::max),
                120 * scale)
            + 2 * padX;
    // A pale card is lost against a pale wall, but a logo may be lost on the accent.
    boolean onPlate =
        title && (mark.isPresent() || Colors.contrast(inks.plate(), Color.WHITE) > PALE);
    ground = onPlate ? inks.plate() : inks.accent();
    ruleColor = onPlate ? inks.mark() : inks.onAccent();
    double y = padY + 1.2 * logoHeight;
    for (TextBlock block : blocks) {
      rows.add(
          new Lettered(
              block, onPlate ? inks.text() : inks.onAccent(), width / 2, y + block.height() / 2));
      y += block.height();
    }
    height = y + (title ? 0.28 * form.size * scale : 0) + padY;
    logo =
        mark.map(
            picture -> Motions.fitted(picture, new Rectangle2D.Double(0, padY, width, logoHeight)));
    rule =
        new Rectangle2D.Double(
            width / 2 - 60 * scale, height - padY - 12 * scale, 120 * scale, 10 * scale);
    plate =
        new Once<>(
            () ->
                form == Form.WHOLE
                    ? backdrop(house.picture())
                    : HouseStyle.plate(width, height, HouseStyle.RADIUS, ground).drawing());
  }

  /** One line looks better than two of slightly larger type. */
  private static TextBlock set(HouseStyle house, Galley galley, double size, double column) {
    return galley.widestLine() * size * 0.8 < column
        ? galley.unwrapped(size, 0, column, 5 * size)
        : galley.fitted(0.9 * size, 0.5 * size, column, (house.isWide() ? 2.9 : 3.6) * size);
  }

  /** The discs keep to two corners, so the words have the plain ground behind them. */
  private Drawing backdrop(Rectangle2D picture) {
    double radius = 0.42 * Math.min(picture.getWidth(), picture.getHeight());
    Sketch sketch = new Sketch().fill(picture, ground);
    for (double share : List.of(1.0, 0.62)) {
      sketch
          .fill(Sketch.oval(0, 0, share * radius, share * radius), Sketch.faded(ruleColor, 0.13))
          .fill(
              Sketch.oval(picture.getWidth(), picture.getHeight(), share * radius, share * radius),
              Sketch.faded(ruleColor, 0.13));
    }
    return sketch.drawing();
  }

  /** Returns what a card that has the whole picture stands on, in the picture. */
  List<Placed> backdrop() {
    return form == Form.WHOLE ? List.of(Motions.at(plate.get(), 0, 0)) : List.of();
  }

  TextBlock text() {
    return main;
  }

  boolean fits() {
    return rows.stream().allMatch(row -> row.block().fits());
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
    List<Placed> pieces = new ArrayList<>();
    if (form != Form.WHOLE) {
      pieces.add(Motions.at(plate.get(), 0, 0));
    }
    rows.forEach(row -> pieces.add(row.piece()));
    logo.ifPresent(picture -> pieces.add(picture.at(age)));
    if (form != Form.BANNER) {
      double across = rule.getWidth() * Motions.arrival(age, 0.7);
      pieces.add(
          Motions.at(
              new Sketch()
                  .fill(
                      Sketch.rounded(
                          rule.getCenterX() - across / 2,
                          rule.getY(),
                          across,
                          rule.getHeight(),
                          rule.getHeight()),
                      ruleColor)
                  .drawing(),
              0,
              0));
    }
    double shrunk = (form == Form.BANNER ? 0.2 : 0.05) * (1 - Motions.arrival(age, Motions.COMING));
    return Motions.faded(
        Motions.scaled(pieces, this, 1 - shrunk), Motions.presence(1.5 * age, left));
  }
}

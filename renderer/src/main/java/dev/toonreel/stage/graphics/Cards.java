package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.source.Recent;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds each title, banner and label a size and a place. Not thread-safe. */
final class Cards {
  private static final List<Double> SCALES = List.of(1.0, 0.86, 0.74, 0.62, 0.5);

  /** Shares of the room's width that a card may keep to, so as to fit beside a face. */
  private static final List<Double> WIDTHS = List.of(1.0, 0.6, 0.42, 0.3);

  /** What a pixel of a headline's type is worth, in pixels of distance from its home. */
  private static final double SIZE_COST = 12;

  /** What it is worth for a card not to move at a cut. */
  private static final double STEADINESS = 200;

  /** A card that would have to move for fewer seconds than this is left out of that shot. */
  private static final double GLIMPSE = 0.5;

  private static final double CUT_COST = 50_000;

  /** A card over a part of its time. */
  private record Stint(Card card, double from, double to) {}

  /** One way to set a card. */
  private record Setting(Poster poster, double cost) {}

  private record Hung(Poster poster, Siting.Berth berth) {}

  private final HouseStyle house;
  private final Optional<Drawing> logo;
  private final CameraTrack camera;
  private final double duration;
  private final TextArt storybook;
  private final Spans<Card> cards;
  private final BiFunction<Double, Double, List<Rectangle2D>> obstacles;
  private final BiFunction<String, Double, Rectangle2D> faceOf;
  private final Recent<Stint, Hung> hung = new Recent<>(16);

  /**
   * Takes cards whose times are settled.
   *
   * @param obstacles gives the faces and all other graphics from one time to another
   * @param faceOf gives an actor's face at a time
   */
  Cards(
      HouseStyle house,
      Optional<Drawing> logo,
      List<Card> cards,
      CameraTrack camera,
      double duration,
      BiFunction<Double, Double, List<Rectangle2D>> obstacles,
      BiFunction<String, Double, Rectangle2D> faceOf) {
    this.house = house;
    this.logo = logo;
    this.camera = camera;
    this.duration = duration;
    this.storybook = new TextArt(house.lettering());
    this.cards = new Spans<>(cards, Card::start, Card::end);
    this.obstacles = obstacles;
    this.faceOf = faceOf;
  }

  List<Card> all() {
    return cards.all();
  }

  /** Tells whether all of a card's text finds room. */
  boolean fits(Card card) {
    return isOnRibbon(card)
        ? house.lettering().title(card.text()).fits()
        : settings(card).anyMatch(setting -> setting.cost() < CUT_COST);
  }

  private boolean isOnRibbon(Card card) {
    return card.kind() == Graphic.Kind.TITLE && !house.broadcast();
  }

  private boolean isEndCard(Card card) {
    return card.kind() == Graphic.Kind.TITLE
        && house.broadcast()
        && card.start() > 0
        && card.end() > duration - 1e-6;
  }

  /** Tells whether the logo is on a card at a time, and so need not be in its corner. */
  boolean holdsLogo(double time) {
    return cards.at(time).stream().anyMatch(this::isEndCard);
  }

  List<Graphic> at(double time) {
    List<Card> shown = cards.at(time);
    Optional<Card> lastTitle =
        shown.stream()
            .filter(card -> card.kind() == Graphic.Kind.TITLE)
            .reduce((earlier, later) -> later);
    return Stream.concat(
            shown.stream().filter(card -> card.kind() != Graphic.Kind.TITLE), lastTitle.stream())
        .flatMap(
            card ->
                hungAt(card, time)
                    .map(
                        where ->
                            where
                                .poster()
                                .shown(
                                    card.kind(),
                                    card.words(),
                                    where.berth().box(),
                                    Track.elapsed(card.start(), time),
                                    isEndCard(card)
                                        ? Double.POSITIVE_INFINITY
                                        : Track.elapsed(time, card.end())))
                    .stream())
        .toList();
  }

  /** Returns the boxes of some kinds of card from one time up to another. */
  List<Rectangle2D> during(double from, double to, Predicate<Card> which) {
    List<Rectangle2D> boxes = new ArrayList<>();
    for (Card card : cards.during(from, to)) {
      if (which.test(card)) {
        double first = Math.max(from, card.start());
        Stream.concat(Stream.of(first), camera.cutsDuring(first, Math.min(to, card.end())).stream())
            .forEach(time -> hungAt(card, time).ifPresent(where -> boxes.add(where.berth().box())));
      }
    }
    return boxes;
  }

  /** A card keeps one place for all its time if it can, and else moves at the cuts. */
  private Optional<Hung> hungAt(Card card, double time) {
    double from = card.start();
    double to = Math.min(card.end(), duration);
    Hung whole = hung.get(new Stint(card, from, to), this::hang);

    for (double cut : camera.cutsDuring(from, to)) {
      from = cut <= time + Track.INSTANT ? cut : from;
      to = cut > time + Track.INSTANT ? Math.min(to, cut) : to;
    }
    Hung inShot = hung.get(new Stint(card, from, to), this::hang);
    if (whole.berth().cost() <= inShot.berth().cost() + STEADINESS) {
      return Optional.of(whole);
    }
    return to - from < GLIMPSE ? Optional.empty() : Optional.of(inShot);
  }

  private Hung hang(Stint stint) {
    Card card = stint.card();
    if (isOnRibbon(card)) {
      TextBlock text = house.lettering().title(card.text());
      return new Hung(storybook.title(text), new Siting.Berth(house.lettering().titleBox(text), 0));
    }
    List<Rectangle2D> taken = new ArrayList<>(obstacles.apply(stint.from(), stint.to()));
    if (card.kind() == Graphic.Kind.LABEL) {
      taken.addAll(during(stint.from(), stint.to(), other -> other.kind() != Graphic.Kind.LABEL));
    }
    // The logo gives way, if nothing else will do.
    return house
        .logo()
        .filter(box -> !isEndCard(card))
        .map(box -> hang(stint, Stream.concat(taken.stream(), Stream.of(box)).toList()))
        .filter(each -> each.berth().isClear())
        .orElseGet(() -> hang(stint, taken));
  }

  private Hung hang(Stint stint, List<Rectangle2D> taken) {
    Siting siting =
        new Siting(
            house.room(),
            taken.stream().map(box -> Boxes.grown(box, HouseStyle.GAP / 2)).toList(),
            HouseStyle.GAP / 2);
    return settings(stint.card())
        .map(
            setting -> {
              Poster poster = setting.poster();
              Siting.Berth berth =
                  siting.best(poster.width(), poster.height(), homes(stint, poster));
              return new Hung(poster, new Siting.Berth(berth.box(), berth.cost() + setting.cost()));
            })
        .min(Comparator.comparingDouble(each -> each.berth().cost()))
        .orElseThrow();
  }

  private Stream<Setting> settings(Card card) {
    double widest =
        Math.min(house.room().getWidth(), card.kind() == Graphic.Kind.LABEL ? 1100 : 1500);
    return SCALES.stream()
        .flatMap(
            scale ->
                WIDTHS.stream()
                    .map(
                        share ->
                            setting(
                                card,
                                scale,
                                Math.min(widest, Math.max(300, share * house.room().getWidth())))));
  }

  private Setting setting(Card card, double scale, double widest) {
    if (card.kind() == Graphic.Kind.LABEL) {
      LabelArt label = new LabelArt(house, card, scale, widest);
      return new Setting(
          label,
          (54 - label.size()) * 2 * SIZE_COST + label.height() / 2 + (label.fits() ? 0 : CUT_COST));
    }
    HeadlineArt headline =
        new HeadlineArt(house, card, logo.filter(picture -> isEndCard(card)), scale, widest);
    TextBlock text = headline.text();
    return new Setting(
        headline,
        (84 - text.size()) * SIZE_COST
            + 150 * (text.lines().size() - 1)
            + (text.fits() ? 0 : CUT_COST));
  }

  private List<Siting.Home> homes(Stint stint, Poster poster) {
    Rectangle2D room = house.room();
    double low = house.overSubtitles();
    double middle = room.getCenterX();
    if (poster instanceof LabelArt label) {
      // A name goes on its speaker's side.
      String who = stint.card().who();
      boolean right =
          who.isEmpty()
              ? label.isRightToLeft()
              : faceOf.apply(who, stint.from()).getCenterX() > middle + 0.1 * room.getWidth();
      return List.of(
          new Siting.Home(room.getMinX(), low, 0, 1, right ? 300 : 0),
          new Siting.Home(room.getMaxX(), low, 1, 1, right ? 0 : 300));
    }
    double midway = (Math.max(0, stint.from()) + stint.to()) / 2;
    if (camera
        .veilAt(midway)
        .filter(veil -> veil.former().isEmpty() && veil.share() >= 1)
        .isPresent()) {
      return List.of(new Siting.Home(middle, room.getCenterY(), 0.5, 0.5, 0));
    }
    return List.of(
        new Siting.Home(middle, room.getY() + 0.12 * room.getHeight(), 0.5, 0.5, 0),
        new Siting.Home(
            middle, low, 0.5, 1, stint.card().kind() == Graphic.Kind.TITLE ? 600 : 180));
  }
}

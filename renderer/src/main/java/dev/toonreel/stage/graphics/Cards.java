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
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds each title, banner and label a size and a place. Not thread-safe. */
final class Cards {

  /** What it is worth for a card not to move at a cut. */
  private static final double STEADINESS = 200;

  /** A card that would have to move for fewer seconds than this is left out of that shot. */
  private static final double GLIMPSE = 0.5;

  /** Seconds within which one card follows another at once. */
  private static final double BESIDE = 1e-3;

  /** A card over a part of its time. */
  private record Stint(Card card, double from, double to) {}

  private record Hung(Poster poster, Siting.Berth berth) {}

  private final HouseStyle house;
  private final Once<HouseStyle> closing;
  private final Slides slides;
  private final Optional<Drawing> logo;
  private final CameraTrack camera;
  private final double duration;
  private final TextArt storybook;
  private final Spans<Card> cards;
  private final BiFunction<Double, Double, List<Rectangle2D>> obstacles;
  private final DoubleFunction<Map<String, Rectangle2D>> faces;
  private final Recent<Stint, Hung> hung = new Recent<>(16);

  /**
   * Takes cards whose times are settled.
   *
   * @param obstacles gives the faces and all other graphics from one time to another
   * @param faces gives those in the picture at a time, by their actors' ids
   */
  Cards(
      Optional<Drawing> logo,
      Rundown rundown,
      CameraTrack camera,
      double duration,
      BiFunction<Double, Double, List<Rectangle2D>> obstacles,
      DoubleFunction<Map<String, Rectangle2D>> faces) {
    this.house = rundown.house();
    this.slides = rundown.slides();
    this.logo = logo;
    this.closing = new Once<>(() -> logo.map(house::behind).orElse(house));
    this.camera = camera;
    this.duration = duration;
    this.storybook = new TextArt(house.lettering());
    this.cards = new Spans<>(held(rundown.cards()), Card::start, Card::end);
    this.obstacles = obstacles;
    this.faces = faces;
  }

  /**
   * A card that has the whole picture stays until the next, or the end, if the picture does not
   * open before.
   */
  private List<Card> held(List<Card> all) {
    NavigableSet<Double> starts =
        all.stream()
            .filter(card -> card.kind() != Graphic.Kind.LABEL)
            .map(Card::start)
            .collect(Collectors.toCollection(TreeSet::new));
    return all.stream()
        .map(
            card -> {
              double next = Objects.requireNonNullElse(starts.higher(card.start()), duration);
              return isWhole(card) && next > card.end() && camera.isDark(card.start(), next)
                  ? card.during(card.start(), next)
                  : card;
            })
        .toList();
  }

  List<Card> all() {
    return cards.all();
  }

  /** Tells whether all of a card's text finds room. */
  boolean fits(Card card) {
    return isOnRibbon(card)
        ? house.lettering().title(card.text()).fits()
        : settings(card).anyMatch(CardSettings.Setting::fits);
  }

  /** A ribbon cannot make way for a slide, so a title beside one is a plain card. */
  private boolean isOnRibbon(Card card) {
    return card.kind() == Graphic.Kind.TITLE
        && !house.broadcast()
        && !slides.showsDuring(card.start(), card.end());
  }

  /** A headline over a closed picture has all of it. */
  private boolean isWhole(Card card) {
    return card.kind() != Graphic.Kind.LABEL
        && house.broadcast()
        && card.start() > 0
        && camera.isDark(card.start(), card.start())
        && !slides.showsDuring(card.start(), card.end());
  }

  private boolean isEndCard(Card card) {
    return house.broadcast()
        && card.start() > 0
        && card.end() > duration - 1e-6
        && (card.kind() == Graphic.Kind.TITLE || isWhole(card));
  }

  /** Tells whether the logo is on a card at a time, and so need not be in its corner. */
  boolean holdsLogo(double time) {
    return cards.at(time).stream().anyMatch(this::isEndCard);
  }

  boolean fillsPicture(double time) {
    return cards.at(time).stream().anyMatch(this::isWhole);
  }

  List<Graphic> at(double time) {
    List<Card> shown = cards.at(time);
    Optional<Card> lastTitle =
        shown.stream()
            .filter(card -> card.kind() == Graphic.Kind.TITLE)
            .reduce((earlier, later) -> later);
    return Stream.concat(
            shown.stream().filter(card -> card.kind() != Graphic.Kind.TITLE), lastTitle.stream())
        .flatMap(card -> hungAt(card, time).map(where -> shown(card, where, time)).stream())
        .toList();
  }

  private Graphic shown(Card card, Hung where, double time) {
    double age = Track.elapsed(card.start(), time);
    double left = isEndCard(card) ? Double.POSITIVE_INFINITY : Track.elapsed(time, card.end());
    Graphic words = where.poster().shown(card.kind(), card.words(), where.berth().box(), age, left);
    if (!isWhole(card) || !(where.poster() instanceof HeadlineArt art)) {
      return words;
    }
    // From one such card to the next, the ground stays.
    double opacity =
        camera.veilAt(time).map(CameraTrack.Veil::share).orElse(0.0)
            * Motions.presence(
                fillsPicture(card.start() - BESIDE) ? 1 : age,
                fillsPicture(card.end() + BESIDE) ? 1 : left);
    return new Sign(
        card.kind(),
        card.words(),
        words.box(),
        () ->
            Stream.concat(Motions.faded(art.backdrop(), opacity).stream(), words.pieces().stream())
                .toList());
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
    // An introduction would seem to be of whoever is in the picture.
    if (!card.asked() && !faces.apply((from + to) / 2).containsKey(card.who())) {
      return Optional.empty();
    }
    Hung inShot = hung.get(new Stint(card, from, to), this::hang);
    if (card.who().isEmpty() && whole.berth().cost() <= inShot.berth().cost() + STEADINESS) {
      return Optional.of(whole);
    }
    return to - from < GLIMPSE
        ? Optional.of(whole).filter(each -> !card.who().isEmpty() && each.berth().isClear())
        : Optional.of(inShot);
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

  private Stream<CardSettings.Setting> settings(Card card) {
    CardSettings settings = new CardSettings(isEndCard(card) ? closing.get() : house);
    return card.kind() == Graphic.Kind.LABEL
        ? settings.ofLabel(card)
        : settings.ofHeadline(
            card.text(),
            isWhole(card) ? HeadlineArt.Form.WHOLE : card.form(),
            logo.filter(picture -> isEndCard(card)));
  }

  /** A name goes on the side of whom it names, or in a group right under that one. */
  private List<Siting.Home> homesOfLabel(Stint stint, LabelArt label) {
    Rectangle2D room = house.room();
    double low = house.overSubtitles();
    Map<String, Rectangle2D> seen = faces.apply((stint.from() + stint.to()) / 2);
    Optional<Rectangle2D> face = Optional.ofNullable(seen.get(stint.card().who()));
    if (face.isPresent() && seen.size() > 2) {
      return List.of(new Siting.Home(face.orElseThrow().getCenterX(), low, 0.5, 1, 0));
    }
    boolean right =
        face.map(box -> box.getCenterX() > room.getCenterX() + 0.1 * room.getWidth())
            .orElse(label.isRightToLeft());
    return List.of(
        new Siting.Home(room.getMinX(), low, 0, 1, right ? 300 : 0),
        new Siting.Home(room.getMaxX(), low, 1, 1, right ? 0 : 300));
  }

  private List<Siting.Home> homes(Stint stint, Poster poster) {
    Rectangle2D room = house.room();
    double low = house.overSubtitles();
    double middle = room.getCenterX();
    if (poster instanceof LabelArt label) {
      return homesOfLabel(stint, label);
    }
    double midway = (Math.max(0, stint.from()) + stint.to()) / 2;
    if (isWhole(stint.card()) || camera.isDark(midway, midway)) {
      return List.of(new Siting.Home(middle, room.getCenterY(), 0.5, 0.5, 0));
    }
    return List.of(
        new Siting.Home(middle, room.getY(), 0.5, 0, 0),
        new Siting.Home(
            middle, low, 0.5, 1, stint.card().kind() == Graphic.Kind.TITLE ? 600 : 180));
  }
}

package dev.toonreel.stage.graphics;

import dev.toonreel.source.Recent;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** What stands at the foot of the picture: subtitles, large words and captions. Not thread-safe. */
final class Subtitles {
  private static final Pager NARROW = new Pager(34, Pager.Form.TWO_LINES);
  private static final double STACKING = 10;

  /** Where a face is near, slightly smaller type is better than a long way round. */
  private static final List<Double> SCALES = List.of(1.0, 0.82, 0.66);

  private static final double SHRINKING_COST = 2000;

  /** A broadcaster holds a subtitle for at least a second, and over a short gap to the next. */
  private static final double SHORTEST = 1;

  private static final double BRIDGE = 0.5;

  /** A line in one form, which shows until some time. */
  private static final class Speech {
    final Line line;
    final Graphic.Kind kind;
    final double until;

    Speech(Line line, Graphic.Kind kind, double until) {
      this.line = line;
      this.kind = kind;
      this.until = until;
    }
  }

  /** One page of a speech. */
  private record Leaflet(Speech of, double start, double end, String text, Supplier<Poster> art) {}

  /** The pages that show together over a while, the lowest first. */
  private record Pile(List<Leaflet> pages, double from, double to) {}

  private record Stacked(List<Poster> posters, List<Rectangle2D> boxes, double cost) {}

  private final HouseStyle house;
  private final CameraTrack camera;
  private final BiFunction<Double, Double, List<Rectangle2D>> obstacles;
  private final Spans<Speech> speeches;
  private final Recent<Speech, Spans<Leaflet>> paged = new Recent<>(32);
  private final Recent<Pile, Stacked> stacked = new Recent<>(32);

  /**
   * Takes all the film's lines, in order of their starts.
   *
   * @param inBubble tells those whose own words show elsewhere
   * @param obstacles gives the faces and the fixed graphics from one time to another
   */
  Subtitles(
      HouseStyle house,
      Scene.SpeechStyle style,
      List<Line> lines,
      Predicate<Line> inBubble,
      CameraTrack camera,
      BiFunction<Double, Double, List<Rectangle2D>> obstacles) {
    this.house = house;
    this.camera = camera;
    this.obstacles = obstacles;
    List<Speech> all = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      if (line.speaker() == null) {
        all.add(new Speech(line, Graphic.Kind.CAPTION, line.end()));
      } else if (style != Scene.SpeechStyle.NONE) {
        double until = house.broadcast() ? held(lines, i) : line.end();
        boolean words = style == Scene.SpeechStyle.WORDS;
        boolean subtitled = !words && !inBubble.test(line);
        if (subtitled || !line.translation().isBlank()) {
          all.add(
              new Speech(
                  subtitled ? line : line.part(line.start(), line.end(), line.translation(), ""),
                  Graphic.Kind.SUBTITLE,
                  until));
        }
        if (words) {
          all.add(new Speech(line, Graphic.Kind.WORDS, until));
        }
      }
    }
    speeches = new Spans<>(all, each -> each.line.start(), each -> each.until);
  }

  private static double held(List<Line> lines, int index) {
    Line line = lines.get(index);
    int later = index + 1;
    while (later < lines.size() && lines.get(later).start() <= line.start() + Track.INSTANT) {
      later++;
    }
    double next = later < lines.size() ? lines.get(later).start() : Double.POSITIVE_INFINITY;
    double wanted = Math.max(line.end(), line.start() + SHORTEST);
    return Math.max(line.end(), next < wanted + BRIDGE ? next : wanted);
  }

  List<Graphic> at(double time) {
    Pile pile = pileAt(time);
    Stacked stack = stacked.get(pile, this::stack);
    List<Graphic> graphics = new ArrayList<>();
    for (int i = 0; i < pile.pages().size(); i++) {
      Leaflet page = pile.pages().get(i);
      Speech whole = page.of();
      double age =
          Track.elapsed(whole.kind == Graphic.Kind.WORDS ? page.start() : whole.line.start(), time);
      graphics.add(
          stack
              .posters()
              .get(i)
              .shown(
                  whole.kind,
                  page.text(),
                  stack.boxes().get(i),
                  age,
                  Track.elapsed(time, whole.until)));
    }
    return graphics;
  }

  /** Returns every box that shows from one time up to another. */
  List<Rectangle2D> during(double from, double to) {
    Set<Rectangle2D> boxes = new LinkedHashSet<>();
    for (Speech speech : speeches.during(from, to)) {
      double time = Math.max(from, speech.line.start());
      while (time < Math.min(to, speech.until) - Track.INSTANT) {
        Pile pile = pileAt(time);
        boxes.addAll(stacked.get(pile, this::stack).boxes());
        time = Math.max(time + 2 * Track.INSTANT, pile.to());
      }
    }
    return List.copyOf(boxes);
  }

  private Pile pileAt(double time) {
    List<Leaflet> pages = new ArrayList<>();
    for (Speech speech : speeches.at(time)) {
      for (Leaflet page : paged.get(speech, this::pages).at(time)) {
        if (speech.kind == Graphic.Kind.CAPTION
            || pages.stream().noneMatch(other -> isChorus(other.of(), speech))) {
          pages.add(page);
        }
      }
    }
    if (pages.isEmpty()) {
      return new Pile(List.of(), 0, 0);
    }
    double from = pages.stream().mapToDouble(Leaflet::start).max().orElseThrow();
    double to = pages.stream().mapToDouble(Leaflet::end).min().orElseThrow();
    // It holds until a cut, or until another speech starts or ends.
    List<Double> changes = new ArrayList<>(camera.cutsDuring(from, to));
    speeches
        .during(from, to)
        .forEach(other -> changes.addAll(List.of(other.line.start(), other.until)));
    for (double change : changes) {
      from = change <= time + Track.INSTANT ? Math.max(from, change) : from;
      to = change > time + Track.INSTANT ? Math.min(to, change) : to;
    }
    return new Pile(pages, from, to);
  }

  private static boolean isChorus(Speech one, Speech other) {
    return one.kind == other.kind && one.line.text().equals(other.line.text());
  }

  private Spans<Leaflet> pages(Speech speech) {
    Line line = speech.line;
    List<Leaflet> pages = new ArrayList<>();
    if (speech.kind == Graphic.Kind.CAPTION) {
      pages.add(
          new Leaflet(
              speech,
              line.start(),
              speech.until,
              line.text(),
              () -> SubtitleArt.caption(house, line.text())));
    } else if (speech.kind == Graphic.Kind.WORDS) {
      List<List<WordGroups.Token>> groups =
          WordGroups.of(line).stream()
              .filter(group -> line.start() + group.get(0).start() < line.end())
              .toList();
      for (int i = 0; i < groups.size(); i++) {
        List<WordGroups.Token> group = groups.get(i);
        double since = i == 0 ? 0 : group.get(0).start();
        double end =
            i + 1 < groups.size() ? line.start() + groups.get(i + 1).get(0).start() : speech.until;
        pages.add(
            new Leaflet(
                speech,
                line.start() + since,
                end,
                WordGroups.text(group),
                () -> new WordsArt(house, group, since)));
      }
    } else {
      for (Line page : (house.isWide() ? Pager.USUAL : NARROW).pages(line)) {
        pages.add(
            new Leaflet(
                speech,
                page.start(),
                page.end() < line.end() ? page.end() : speech.until,
                page.withTranslation(),
                () -> SubtitleArt.page(house, page.text(), page.translation())));
      }
    }
    return new Spans<>(pages, Leaflet::start, Leaflet::end);
  }

  private Stacked stack(Pile pile) {
    if (pile.pages().isEmpty()) {
      return new Stacked(List.of(), List.of(), 0);
    }
    List<Poster> posters = pile.pages().stream().map(page -> page.art().get()).toList();
    Rectangle2D room = house.room();
    Siting siting =
        new Siting(
            new Rectangle2D.Double(
                room.getX(), room.getY(), room.getWidth(), house.foot() - room.getY()),
            obstacles.apply(pile.from(), pile.to()),
            STACKING);
    return SCALES.stream()
        .map(
            scale ->
                stack(
                    posters.stream().<Poster>map(poster -> new Shrunk(poster, scale)).toList(),
                    siting,
                    (1 - scale) * SHRINKING_COST))
        .min(Comparator.comparingDouble(Stacked::cost))
        .orElseThrow();
  }

  private Stacked stack(List<Poster> posters, Siting siting, double cost) {
    Rectangle2D room = house.room();
    double middle = room.getCenterX();
    Siting.Berth berth =
        siting.best(
            posters.stream().mapToDouble(Poster::width).max().orElseThrow(),
            posters.stream().mapToDouble(poster -> poster.height() + STACKING).sum() - STACKING,
            List.of(
                new Siting.Home(middle, house.foot(), 0.5, 1, 0),
                new Siting.Home(middle, room.getY(), 0.5, 0, 260)));
    Rectangle2D all = berth.box();
    List<Rectangle2D> boxes = new ArrayList<>();
    double bottom = all.getMaxY();
    for (Poster poster : posters) {
      boxes.add(
          new Rectangle2D.Double(
              all.getCenterX() - poster.width() / 2,
              bottom - poster.height(),
              poster.width(),
              poster.height()));
      bottom -= poster.height() + STACKING;
    }
    return new Stacked(posters, boxes, cost + berth.cost());
  }
}

package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plans each speech bubble when it is first needed. Not thread-safe. */
final class Bubbles {
  /** A longer speech is shown a page at a time. */
  private static final Pager PAGES = new Pager(120, Pager.Form.BLOCK);

  /** By now the listeners have turned, so their faces are where they will stay. */
  private static final double SETTLED = 0.2;

  /** A bubble is clear of the faces at this many instants of its line. */
  private static final int LOOKS = 3;

  /** Pixels by which a listener's face strays from its steady place. */
  private static final double BREATHING = 6;

  /** A bubble as planned, with the point on the speaker's head that it travels with. */
  private record Plan(Bubble bubble, ActorTracks speaker, Point2D aboveFeet, Point2D anchor) {}

  private final Lettering lettering;
  private final TextArt art;
  private final Map<String, ActorTracks> actors;
  private final Lens lens;
  private final Once<Spans<Line>> spoken;
  private final BiFunction<Double, Double, List<Rectangle2D>> graphics;
  private final IdentityHashMap<Line, Plan> plans = new IdentityHashMap<>();

  /**
   * Takes the lines that get a bubble.
   *
   * @param graphics gives the boxes of all other text from one time to another
   */
  Bubbles(
      Lettering lettering,
      Map<String, ActorTracks> actors,
      Lens lens,
      List<Line> lines,
      BiFunction<Double, Double, List<Rectangle2D>> graphics) {
    this.lettering = lettering;
    this.art = new TextArt(lettering);
    this.actors = actors;
    this.lens = lens;
    this.graphics = graphics;
    this.spoken =
        new Once<>(
            () ->
                new Spans<>(
                    lines.stream()
                        .flatMap(
                            line ->
                                Phrasing.columns(line.text()) > PAGES.columns()
                                    ? PAGES.pages(line).stream()
                                    : Stream.of(line))
                        .flatMap(this::byShot)
                        .toList(),
                    Line::start,
                    Line::end));
  }

  private ActorTracks speaker(Line line) {
    return Objects.requireNonNull(actors.get(Objects.requireNonNull(line.speaker()).id()));
  }

  /** A director's cut moves every face, so a bubble is planned afresh after it. */
  private Stream<Line> byShot(Line line) {
    List<Double> cuts =
        lens.camera().directs(line.start())
            ? lens.camera().cutsDuring(line.start(), line.end())
            : List.of();
    return cuts.isEmpty()
        ? Stream.of(line)
        : IntStream.rangeClosed(0, cuts.size())
            .mapToObj(
                i ->
                    line.part(
                        i == 0 ? line.start() : cuts.get(i - 1),
                        i == cuts.size() ? line.end() : cuts.get(i),
                        line.text(),
                        ""));
  }

  Spans<Line> pages() {
    return spoken.get();
  }

  /** Returns a spoken line's bubble where it is at a time. */
  Bubble bubble(Line line, double time) {
    // Each plan avoids the earlier ones, so a render that starts late must make those too.
    Deque<Line> unplanned = new ArrayDeque<>(List.of(line));
    while (!plans.containsKey(line)) {
      Line next = unplanned.element();
      List<Line> earlier =
          before(next, next.start()).filter(other -> !plans.containsKey(other)).toList();
      if (earlier.isEmpty()) {
        plans.put(next, plan(unplanned.pop()));
      } else {
        unplanned.push(earlier.get(0));
      }
    }
    Plan plan = Objects.requireNonNull(plans.get(line));
    Point2D anchor = anchor(plan.speaker(), plan.aboveFeet(), time);
    return plan.bubble()
        .movedBy(anchor.getX() - plan.anchor().getX(), anchor.getY() - plan.anchor().getY());
  }

  /** Returns the lines that came before one and still show at a time during it. */
  @SuppressWarnings("ReferenceEquality") // Two actors may say the same at once.
  private Stream<Line> before(Line line, double time) {
    return pages().at(line.start()).stream()
        .takeWhile(other -> other != line)
        .filter(other -> other.end() > time + Track.INSTANT);
  }

  private Plan plan(Line line) {
    ActorTracks speaker = speaker(line);
    double settled = Math.min(line.start() + SETTLED, line.end());
    Rectangle2D face = speaker.steadyFaceAt(settled);
    Position feet = speaker.positionAt(settled);
    Point2D aboveFeet = new Point2D.Double(face.getCenterX() - feet.x(), face.getMinY() - feet.y());
    Point2D anchor = anchor(speaker, aboveFeet, settled);
    List<Rectangle2D> faces = new ArrayList<>();
    List<Rectangle2D> taken = new ArrayList<>();

    for (int look = 0; look < LOOKS; look++) {
      double time = settled + (line.end() - settled) * look / (LOOKS - 1) * 0.99;
      // The bubble travels with its speaker, so all else is seen from there.
      Point2D moved = anchor(speaker, aboveFeet, time);
      AffineTransform back =
          AffineTransform.getTranslateInstance(
              anchor.getX() - moved.getX(), anchor.getY() - moved.getY());
      actors.values().stream()
          .filter(actor -> actor.visibleAt(time))
          .forEach(
              actor -> {
                faces.add(
                    Boxes.grown(
                        Boxes.around(lens.inPicture(actor.steadyFaceAt(time), time), back),
                        actor.equals(speaker) ? 0 : BREATHING));
                actor
                    .steadyPropAt(time)
                    .ifPresent(prop -> taken.add(Boxes.around(lens.inPicture(prop, time), back)));
              });
      before(line, time).forEach(other -> taken.add(Boxes.around(bubble(other, time).box(), back)));
    }
    before(line, line.start()).forEach(other -> taken.add(bubble(other, line.start()).box()));
    taken.addAll(graphics.apply(line.start(), line.end()));
    Bubble bubble =
        lettering.bubble(
            line.text(),
            lens.inPicture(face, settled),
            faces.stream().distinct().toList(),
            taken.stream().distinct().toList());
    return new Plan(bubble, speaker, aboveFeet, anchor);
  }

  private Point2D anchor(ActorTracks speaker, Point2D aboveFeet, double time) {
    Position feet = speaker.positionAt(time);
    return lens.view(time)
        .transform(
            new Point2D.Double(feet.x() + aboveFeet.getX(), feet.y() + aboveFeet.getY()), null);
  }

  /** Returns the bubbles at a time, given the faces on the stage by their actors' ids. */
  List<Graphic> at(double time, Map<String, Rectangle2D> faces) {
    List<Graphic> shown = new ArrayList<>();
    for (Line line : pages().at(time)) {
      Rectangle2D onStage = faces.get(speaker(line).actor().id());
      if (onStage != null) {
        Bubble bubble = bubble(line, time);
        Rectangle2D face = Boxes.rounded(lens.inPicture(onStage, time));
        shown.add(
            new Sign(
                Graphic.Kind.BUBBLE,
                line.text(),
                bubble.box(),
                () ->
                    art.bubble(
                        bubble,
                        face,
                        TextArt.presence(
                            Track.elapsed(line.start(), time), Track.elapsed(time, line.end())))));
      }
    }
    return shown;
  }
}

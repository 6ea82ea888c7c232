package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.source.Location;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.frame.Layer;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.scene.SceneGraphics;
import dev.toonreel.story.world.Actor;
import dev.toonreel.time.Spans;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lays out all that is fixed to the screen, each thing when first needed. Thread-safe.
 *
 * <p>Each kind keeps clear of faces and of the kinds before it: the logo, slides, subtitles, titles
 * and banners, labels, bubbles. So a layout never depends on which frames were asked for earlier.
 */
public final class Typesetter {
  /** The logo fades as a face comes within so many pixels. */
  private static final double GIVING_WAY = 16;

  /** Some text, when it shows, and where it was written. */
  public record Showing(
      double start, double end, Graphic.Kind kind, String text, boolean fits, Location at) {}

  private final Scene scene;
  private final HouseStyle house;
  private final Map<String, ActorTracks> actors = new LinkedHashMap<>();
  private final Lens lens;
  private final Slides slides;
  private final Subtitles subtitles;
  private final Cards cards;
  private final Bubbles bubbles;

  /** Takes what the rehearsal wrote down; the lines are in order of their starts. */
  public Typesetter(
      Scene scene,
      double duration,
      List<ActorTracks> cast,
      CameraTrack camera,
      List<Line> lines,
      Rundown rundown) {
    this.scene = scene;
    this.house = rundown.house();
    this.lens = Lens.of(camera, scene.size(), cast);
    this.slides = rundown.slides();
    cast.forEach(actor -> actors.put(actor.actor().id(), actor));
    Predicate<Line> inBubble =
        line -> scene.speech() == Scene.SpeechStyle.BUBBLES && isSeenSpeaking(line);
    this.subtitles =
        new Subtitles(
            house,
            scene.speech(),
            lines,
            inBubble,
            camera,
            (from, to) ->
                all(
                    house.logo().stream().toList(),
                    slides.during(from, to, lens),
                    lens.faces().during(from, to)));
    this.cards =
        new Cards(
            Optional.ofNullable(scene.graphics().logo()).map(SceneGraphics.Logo::image),
            rundown,
            camera,
            duration,
            (from, to) ->
                all(
                    slides.during(from, to, lens),
                    lens.faces().during(from, to),
                    subtitles.during(from, to)),
            this::facesInPicture);
    this.bubbles =
        new Bubbles(
            house.lettering(),
            actors,
            lens,
            lines.stream().filter(inBubble).toList(),
            (from, to) ->
                all(
                    all(
                        house.logo().stream().toList(),
                        slides.during(from, to, lens),
                        subtitles.during(from, to)),
                    cards.during(from, to, card -> true),
                    List.of()));
  }

  private static List<Rectangle2D> all(
      List<Rectangle2D> some, List<Rectangle2D> more, List<Rectangle2D> rest) {
    return Stream.of(some, more, rest).flatMap(List::stream).toList();
  }

  /** A hidden actor is a voice-over, whose words go at the foot. */
  public boolean isSeenSpeaking(Line line) {
    Actor speaker = line.speaker();
    return speaker != null
        && Objects.requireNonNull(actors.get(speaker.id())).visibleAt(line.start());
  }

  /** Returns where a speaker's face is in the picture at a time, without the wobble of its move. */
  public Rectangle2D speakerFace(Line line, double time) {
    return face(Objects.requireNonNull(line.speaker()).id(), time);
  }

  private Map<String, Rectangle2D> facesInPicture(double time) {
    return actors.entrySet().stream()
        .filter(
            actor ->
                actor.getValue().visibleAt(time)
                    && face(actor.getKey(), time).intersects(house.picture()))
        .collect(Collectors.toMap(Map.Entry::getKey, actor -> face(actor.getKey(), time)));
  }

  private Rectangle2D face(String id, double time) {
    return lens.inPicture(Objects.requireNonNull(actors.get(id)).steadyFaceAt(time), time);
  }

  /** Returns what gets a bubble: lines, and the pages of long ones. */
  public Spans<Line> inBubbles() {
    return bubbles.pages();
  }

  /** Returns the bubble of one of those where it is at a time. */
  public synchronized Bubble bubble(Line line, double time) {
    return bubbles.bubble(line, time);
  }

  public boolean fitsAsCaption(Line line) {
    return house.lettering().caption(line.text()).fits();
  }

  /**
   * Returns the titles, and the banners, labels and slides that the script asked for. It chooses no
   * shots.
   */
  public synchronized List<Showing> showings() {
    List<ShownSlide> deck = slides.all();
    return Stream.concat(
            cards.all().stream()
                .filter(Card::asked)
                .map(
                    card ->
                        new Showing(
                            card.start(),
                            card.end(),
                            card.kind(),
                            card.words(),
                            cards.fits(card),
                            card.at())),
            IntStream.range(0, deck.size())
                .mapToObj(
                    i ->
                        new Showing(
                            deck.get(i).start(),
                            deck.get(i).end(),
                            Graphic.Kind.SLIDE,
                            deck.get(i).content().title(),
                            slides.fits(i),
                            deck.get(i).at())))
        .toList();
  }

  /**
   * Returns all that is fixed to the screen at a time, given the faces on the stage by their
   * actors' ids.
   */
  public synchronized List<Graphic> graphicsAt(double time, Map<String, Rectangle2D> faces) {
    List<Graphic> graphics = new ArrayList<>();
    slides.at(time, lens).ifPresent(graphics::add);

    graphics.addAll(subtitles.at(time));
    graphics.addAll(bubbles.at(time, faces));
    // A card that has the whole picture lies under the other words.
    graphics.addAll(cards.fillsPicture(time) ? 0 : graphics.size(), cards.at(time));
    logoAt(time, faces.values())
        .filter(logo -> graphics.stream().noneMatch(other -> other.box().intersects(logo.box())))
        .ifPresent(graphics::add);
    return List.copyOf(graphics);
  }

  /** Returns the slide that is on the place's screen at a time. */
  public synchronized Optional<Layer> screenAt(double time) {
    return slides.onStage(time, lens);
  }

  private Optional<Graphic> logoAt(double time, Collection<Rectangle2D> faces) {
    SceneGraphics.Logo logo = scene.graphics().logo();
    if (logo == null || cards.holdsLogo(time)) {
      return Optional.empty();
    }
    Rectangle2D box = house.logo().orElseThrow();
    double nearest =
        faces.stream()
            .map(face -> lens.inPicture(face, time))
            .mapToDouble(other -> Boxes.distance(other, box))
            .min()
            .orElse(GIVING_WAY);
    double opacity = logo.opacity() * Math.min(1, nearest / GIVING_WAY);
    return opacity <= 0
        ? Optional.empty()
        : Optional.of(
            new Sign(
                Graphic.Kind.LOGO,
                "",
                box,
                () -> Motions.faded(List.of(Motions.fitted(logo.image().at(time), box)), opacity)));
  }
}

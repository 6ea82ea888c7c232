package dev.toonreel.stage.graphics;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.source.Size;
import dev.toonreel.stage.acting.ActorTracks;
import dev.toonreel.stage.camera.CameraTrack;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.world.Wording;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays out a performance's bubbles, captions and titles, each when first needed. Thread-safe. */
public final class Typesetter {
  /** By now the listeners have turned, so their faces are where they will stay. */
  private static final double SETTLED = 0.2;

  /** A bubble is clear of the faces at this many instants of its line. */
  private static final int LOOKS = 3;

  /** A bubble as planned, with the point on the speaker's head that it travels with. */
  private record Plan(Bubble bubble, ActorTracks speaker, Point2D aboveFeet, Point2D anchor) {}

  private final Lettering lettering;
  private final TextArt art;
  private final Size size;
  private final Map<String, ActorTracks> actors = new LinkedHashMap<>();
  private final CameraTrack camera;
  private final Spans<Line> spoken;
  private final Spans<Line> captions;
  private final Spans<Line> titles;
  private final IdentityHashMap<Line, Plan> plans = new IdentityHashMap<>();
  private final IdentityHashMap<Line, TextBlock> captionBlocks = new IdentityHashMap<>();
  private final IdentityHashMap<Line, TextBlock> titleBlocks = new IdentityHashMap<>();

  public Typesetter(
      Scene scene,
      double duration,
      List<ActorTracks> cast,
      CameraTrack camera,
      List<Line> lines,
      List<Line> titleSteps) {
    this.size = scene.size();
    this.lettering = new Lettering(scene.fonts(), size.stageWidth(), size.stageHeight());
    this.art = new TextArt(lettering);
    this.camera = camera;
    cast.forEach(actor -> actors.put(actor.actor().id(), actor));
    Map<Boolean, List<Line>> inBubble =
        lines.stream()
            .filter(line -> line.speaker() == null || scene.speech() != Scene.SpeechStyle.NONE)
            .collect(
                Collectors.partitioningBy(
                    line -> scene.speech() == Scene.SpeechStyle.BUBBLES && isSeenSpeaking(line)));
    this.spoken = spans(inBubble.getOrDefault(true, List.of()));
    this.captions = spans(inBubble.getOrDefault(false, List.of()));
    // It starts before the film does, so that the first frame, often the thumbnail, shows it whole.
    Stream<Line> opening =
        Stream.ofNullable(scene.title())
            .map(
                text ->
                    new Line(
                        -1, Math.min(duration, Wording.titleTime(text)), null, text, scene.at()));
    this.titles = spans(Stream.concat(opening, titleSteps.stream()).toList());
  }

  private static Spans<Line> spans(List<Line> lines) {
    return new Spans<>(lines, Line::start, Line::end);
  }

  /** A hidden actor is a voice-over, whose words go at the foot. */
  public boolean isSeenSpeaking(Line line) {
    return line.speaker() != null && speaker(line).visibleAt(line.start());
  }

  private ActorTracks speaker(Line line) {
    return Objects.requireNonNull(actors.get(Objects.requireNonNull(line.speaker()).id()));
  }

  /** Returns the lines that get a bubble, in order of their starts. */
  public List<Line> spokenLines() {
    return spoken.all();
  }

  /** Returns the titles and the captions that lose their last lines for want of room. */
  public List<Line> cardsTooLong() {
    return Stream.concat(
            titles.all().stream().filter(line -> !lettering.title(line.text()).fits()),
            captions.all().stream().filter(line -> !lettering.caption(line.text()).fits()))
        .toList();
  }

  /** Returns the lines whose bubbles show at a time. */
  public List<Line> spokenAt(double time) {
    return spoken.at(time);
  }

  /** Returns a spoken line's bubble where it is at a time. */
  public synchronized Bubble bubble(Line line, double time) {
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
    return spoken.at(line.start()).stream()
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
                faces.add(Boxes.around(inPicture(actor.steadyFaceAt(time), time), back));
                actor
                    .steadyPropAt(time)
                    .ifPresent(prop -> taken.add(Boxes.around(inPicture(prop, time), back)));
              });
      before(line, time).forEach(other -> taken.add(Boxes.around(bubble(other, time).box(), back)));
    }
    before(line, line.start()).forEach(other -> taken.add(bubble(other, line.start()).box()));
    captions
        .during(line.start(), line.end())
        .forEach(
            other ->
                taken.addAll(lettering.captionBoxes(captionBlocks(captions.at(other.start())))));
    titles
        .during(line.start(), line.end())
        .forEach(title -> taken.add(lettering.titleBox(titleBlock(title))));
    Bubble bubble =
        lettering.bubble(
            line.text(),
            inPicture(face, settled),
            faces.stream().distinct().toList(),
            taken.stream().distinct().toList());
    return new Plan(bubble, speaker, aboveFeet, anchor);
  }

  private Point2D anchor(ActorTracks speaker, Point2D aboveFeet, double time) {
    Position feet = speaker.positionAt(time);
    return toPicture(time)
        .transform(
            new Point2D.Double(feet.x() + aboveFeet.getX(), feet.y() + aboveFeet.getY()), null);
  }

  /** Returns where a speaker's face is in the picture at a time, without the wobble of its move. */
  public Rectangle2D speakerFace(Line line, double time) {
    return inPicture(speaker(line).steadyFaceAt(time), time);
  }

  private Rectangle2D inPicture(Rectangle2D onStage, double time) {
    return Boxes.around(onStage, toPicture(time));
  }

  private AffineTransform toPicture(double time) {
    return camera.viewAt(time).transform(size.stageWidth(), size.stageHeight());
  }

  /**
   * Returns the captions, bubbles and title at a time, given the faces on the stage by their
   * actors' ids.
   */
  public synchronized List<Graphic> graphicsAt(
      double time, Function<String, Optional<Rectangle2D>> faces) {
    List<Graphic> graphics = new ArrayList<>();
    List<Line> atFoot = captions.at(time);
    List<TextBlock> blocks = captionBlocks(atFoot);
    List<Rectangle2D> boxes = lettering.captionBoxes(blocks);
    for (int i = 0; i < atFoot.size(); i++) {
      graphics.add(caption(atFoot.get(i), blocks.get(i), boxes.get(i), time));
    }
    for (Line line : spoken.at(time)) {
      faces
          .apply(speaker(line).actor().id())
          .ifPresent(face -> graphics.add(bubble(line, inPicture(face, time), time)));
    }
    titles.at(time).stream()
        .reduce((earlier, later) -> later)
        .ifPresent(line -> graphics.add(title(line, time)));
    return List.copyOf(graphics);
  }

  private Graphic caption(Line line, TextBlock block, Rectangle2D box, double time) {
    return new Sign(
        line.speaker() == null ? Graphic.Kind.CAPTION : Graphic.Kind.SUBTITLE,
        line.text(),
        box,
        () -> List.of(art.caption(block, box, line.presence(time))));
  }

  private Graphic bubble(Line line, Rectangle2D face, double time) {
    Bubble bubble = bubble(line, time);
    return new Sign(
        Graphic.Kind.BUBBLE,
        line.text(),
        bubble.box(),
        () -> art.bubble(bubble, face, line.presence(time)));
  }

  private Graphic title(Line line, double time) {
    TextBlock block = titleBlock(line);
    return new Sign(
        Graphic.Kind.TITLE,
        line.text(),
        lettering.titleBox(block),
        () -> List.of(art.title(block, line.presence(time))));
  }

  private List<TextBlock> captionBlocks(List<Line> lines) {
    return lines.stream()
        .map(line -> captionBlocks.computeIfAbsent(line, each -> lettering.caption(each.text())))
        .toList();
  }

  private TextBlock titleBlock(Line line) {
    return titleBlocks.computeIfAbsent(line, each -> lettering.title(each.text()));
  }
}

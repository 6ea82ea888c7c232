package dev.toonreel.stage;

import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.lettering.Bubble;
import dev.toonreel.picture.lettering.Lettering;
import dev.toonreel.picture.lettering.TextBlock;
import dev.toonreel.puppet.motion.Position;
import dev.toonreel.source.Size;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.world.Wording;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out a performance's bubbles, captions and titles, each when first needed. Thread-safe. */
public final class Typesetter {
  /** By now the listeners have turned, so their faces are where they will stay. */
  private static final double SETTLED = 0.2;

  /** A bubble is clear of the faces at this many instants of its line. */
  private static final int LOOKS = 3;

  /** A bubble as planned, with the point on the speaker's head that it travels with. */
  private record Plan(Bubble bubble, ActorTracks speaker, Point2D aboveFeet, Point2D anchor) {}

  private final Lettering lettering;
  private final Size size;
  private final Map<String, ActorTracks> roles = new LinkedHashMap<>();
  private final CameraTrack camera;
  private final Lines spoken;
  private final Lines captions;
  private final Lines titles;
  private final Map<Integer, Plan> plans = new HashMap<>();
  private final Map<Integer, TextBlock> captionBlocks = new HashMap<>();
  private final Map<Integer, TextBlock> titleBlocks = new HashMap<>();

  Typesetter(
      Scene scene,
      double duration,
      List<ActorTracks> cast,
      CameraTrack camera,
      List<Line> lines,
      List<Line> titleSteps) {
    this.size = scene.size();
    this.lettering = new Lettering(scene.fonts(), size.stageWidth(), size.stageHeight());
    this.camera = camera;
    cast.forEach(role -> roles.put(role.actor().id(), role));
    Map<Boolean, List<Line>> inBubble =
        lines.stream()
            .filter(line -> line.speaker() == null || scene.speech() != Scene.SpeechStyle.NONE)
            .collect(
                Collectors.partitioningBy(
                    line -> scene.speech() == Scene.SpeechStyle.BUBBLES && isSeenSpeaking(line)));
    this.spoken = new Lines(inBubble.getOrDefault(true, List.of()));
    this.captions = new Lines(inBubble.getOrDefault(false, List.of()));
    // It starts before the film does, so that the first frame, often the thumbnail, shows it whole.
    Stream<Line> opening =
        Stream.ofNullable(scene.title())
            .map(
                text ->
                    new Line(
                        -1, Math.min(duration, Wording.titleTime(text)), null, text, scene.at()));
    this.titles = new Lines(Stream.concat(opening, titleSteps.stream()).toList());
  }

  /** A hidden actor is a voice-over, whose words go at the foot. */
  public boolean isSeenSpeaking(Line line) {
    return line.speaker() != null && speaker(line).visibleAt(line.start());
  }

  private ActorTracks speaker(Line line) {
    return Objects.requireNonNull(roles.get(Objects.requireNonNull(line.speaker()).id()));
  }

  /** Returns the lines that get a bubble, in order of their starts. */
  public List<Line> spokenLines() {
    return IntStream.range(0, spoken.size()).mapToObj(spoken::get).toList();
  }

  /** Returns the titles and the captions that lose their last lines for want of room. */
  public List<Line> cardsTooLong() {
    return Stream.concat(
            IntStream.range(0, titles.size())
                .mapToObj(titles::get)
                .filter(line -> !lettering.title(line.text()).fits()),
            IntStream.range(0, captions.size())
                .mapToObj(captions::get)
                .filter(line -> !lettering.caption(line.text()).fits()))
        .toList();
  }

  /** Returns the indexes of the spoken lines that show at a time. */
  public List<Integer> spokenAt(double time) {
    return spoken.at(time);
  }

  /** Returns a spoken line's bubble where it is at a time. */
  public synchronized Bubble bubble(int index, double time) {
    if (!plans.containsKey(index)) {
      // Each plan avoids the earlier ones, so a render that starts late must make those too.
      int first = plans.containsKey(index - 1) ? index : spoken.runStart(index);
      IntStream.rangeClosed(first, index)
          .filter(each -> !plans.containsKey(each))
          .forEach(each -> plans.put(each, plan(each)));
    }
    Plan plan = Objects.requireNonNull(plans.get(index));
    Point2D anchor = anchor(plan.speaker(), plan.aboveFeet(), time);
    return plan.bubble()
        .movedBy(anchor.getX() - plan.anchor().getX(), anchor.getY() - plan.anchor().getY());
  }

  private Plan plan(int index) {
    Line line = spoken.get(index);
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
      roles.values().stream()
          .filter(role -> role.visibleAt(time))
          .forEach(
              role -> {
                faces.add(Boxes.around(inPicture(role.steadyFaceAt(time), time), back));
                role.steadyPropAt(time)
                    .ifPresent(prop -> taken.add(Boxes.around(inPicture(prop, time), back)));
              });
      spoken.at(time).stream()
          .filter(other -> other < index)
          .forEach(other -> taken.add(Boxes.around(bubble(other, time).box(), back)));
    }
    spoken.at(line.start()).stream()
        .filter(other -> other < index)
        .forEach(other -> taken.add(bubble(other, line.start()).box()));
    captions
        .during(line.start(), line.end())
        .forEach(
            other ->
                taken.addAll(
                    lettering.captionBoxes(
                        captionsAt(captions.get(other).start()).stream()
                            .map(Frame.Card::text)
                            .toList())));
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

  /** Returns the bubbles at a time, given the faces on the stage by their actors' ids. */
  List<Frame.Speech> speechesAt(double time, Function<String, Optional<Rectangle2D>> faces) {
    List<Frame.Speech> speeches = new ArrayList<>();
    for (int index : spoken.at(time)) {
      Line line = spoken.get(index);
      faces
          .apply(speaker(line).actor().id())
          .ifPresent(
              face ->
                  speeches.add(
                      new Frame.Speech(
                          bubble(index, time), inPicture(face, time), line.presence(time))));
    }
    return List.copyOf(speeches);
  }

  synchronized List<Frame.Card> captionsAt(double time) {
    return captions.at(time).stream()
        .map(
            index ->
                new Frame.Card(
                    captionBlocks.computeIfAbsent(
                        index, each -> lettering.caption(captions.get(each).text())),
                    captions.get(index).presence(time)))
        .toList();
  }

  synchronized Frame.@Nullable Card titleAt(double time) {
    List<Integer> showing = titles.at(time);
    if (showing.isEmpty()) {
      return null;
    }
    int latest = showing.get(showing.size() - 1);
    return new Frame.Card(titleBlock(latest), titles.get(latest).presence(time));
  }

  private TextBlock titleBlock(int index) {
    return titleBlocks.computeIfAbsent(index, each -> lettering.title(titles.get(each).text()));
  }
}

package dev.toonreel.tools.check;

import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.Size;
import dev.toonreel.stage.Performance;
import dev.toonreel.stage.Played;
import dev.toonreel.stage.frame.Graphic;
import dev.toonreel.stage.graphics.Line;
import dev.toonreel.stage.graphics.Typesetter;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.scene.SceneGraphics;
import dev.toonreel.story.world.Actor;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Warns of what is valid but would look wrong, each with its time. */
final class Lint {
  /** A line is looked at this many times, evenly from its start to its end. */
  private static final int LOOKS = 5;

  /** Brisk readers manage this many characters a second; the usual pace allows 15. */
  private static final double FASTEST_READING = 25;

  private static final double SHORTEST_GLANCE = 0.7;

  private final Performance performance;
  private final Typesetter typesetter;
  private final Diagnostics diagnostics;

  /** A step that repeats is reported once, at its first time. */
  private final Set<List<Object>> reported = new HashSet<>();

  private Lint(Performance performance, Diagnostics diagnostics) {
    this.performance = performance;
    this.typesetter = performance.typesetter();
    this.diagnostics = diagnostics;
  }

  static void run(Performance performance, Diagnostics diagnostics) {
    Lint lint = new Lint(performance, diagnostics);
    performance.played().forEach(lint::movesNothing);
    performance.lines().forEach(lint::tooBrief);
    performance.lines().forEach(lint::speakerUnseen);
    lint.typesetter.showings().forEach(lint::graphic);
    performance.lines().stream()
        .filter(line -> line.speaker() == null && !lint.typesetter.fitsAsCaption(line))
        .forEach(line -> lint.tooLong(line.at(), line.start()));
    lint.typesetter.inBubbles().all().forEach(lint::bubble);
  }

  private void movesNothing(Played played) {
    Take take = played.take();
    if (take.driven().isEmpty() && movesSomeBody(take.move())) {
      Actor actor = played.actor();
      warn(
          "moves-nothing",
          played.at(),
          played.time(),
          take.move().id() + " moves nothing on " + actor.id() + ", whose body lacks its joints",
          "toonreel pack works-on shows the bodies that it suits");
    }
  }

  /** Tells a move that misses this body's joints from one that is meant to keep still. */
  private static boolean movesSomeBody(Move move) {
    Diagnostics ignored = new Diagnostics();
    return ignored
        .attempt(() -> Take.of(move, Channels.STANDARD, Map.of(), Map.of(), 1, ignored))
        .filter(take -> !take.driven().isEmpty())
        .isPresent();
  }

  private void graphic(Typesetter.Showing graphic) {
    if (!graphic.fits()) {
      tooLong(graphic.at(), graphic.start());
    }
    if (graphic.kind() == Graphic.Kind.TITLE) {
      return;
    }
    if (Math.min(graphic.end(), performance.duration()) <= graphic.start()) {
      warn(
          "never-shown",
          graphic.at(),
          graphic.start(),
          "this would be gone before it shows",
          "it takes no time, so put a line or a wait after it");
    } else {
      tooBrief(graphic.start(), graphic.end(), graphic.text(), graphic.at());
    }
  }

  /** A broadcaster's subtitle outlasts a short line. */
  private void tooBrief(Line line) {
    Scene scene = performance.scene();
    boolean held =
        scene.graphics().design() == SceneGraphics.Design.BROADCAST && line.isHeardWhole();
    if (line.speaker() == null || (scene.speech() != Scene.SpeechStyle.NONE && !held)) {
      tooBrief(line.start(), line.end(), line.text(), line.at());
    }
  }

  private void tooBrief(double start, double end, String text, Location at) {
    double shown = Math.min(end, performance.duration()) - start;
    double needed =
        Math.max(SHORTEST_GLANCE, text.codePointCount(0, text.length()) / FASTEST_READING);
    if (shown > 0 && shown < needed - 1e-6) {
      warn(
          "too-brief",
          at,
          start,
          "this text shows for " + Numbers.text(shown, 2) + " s, too brief to read",
          "give it at least " + Numbers.text(needed, 2) + " s, or shorten it");
    }
  }

  /** One who speaks while walking in or out is fine; one who is mostly unseen is a slip. */
  private void speakerUnseen(Line line) {
    Actor speaker = line.speaker();
    if (speaker == null || (speaker.hidden() && !typesetter.isSeenSpeaking(line))) {
      return;
    }
    Size size = performance.scene().size();
    Rectangle2D picture = new Rectangle2D.Double(0, 0, size.stageWidth(), size.stageHeight());
    double[] unseen =
        looks(line)
            .filter(
                time -> !typesetter.isSeenSpeaking(line) || !contains(picture, face(line, time)))
            .toArray();
    if (2 * unseen.length > LOOKS) {
      warn(
          "speaker-out-of-picture",
          line.at(),
          unseen[0],
          speaker.id() + " speaks from out of the picture",
          "bring the speaker in or move the camera; for a narrator, cast it with hidden: true");
    }
  }

  /** A director shows whoever is on the stage, so its shots need not be chosen for a check. */
  private Rectangle2D face(Line line, double time) {
    return performance.camera().directs(time)
        ? performance.actors().stream()
            .filter(each -> each.actor().equals(line.speaker()))
            .findFirst()
            .orElseThrow()
            .steadyFaceAt(time)
        : typesetter.speakerFace(line, time);
  }

  private static boolean contains(Rectangle2D picture, Rectangle2D face) {
    return picture.contains(face.getCenterX(), face.getCenterY());
  }

  @SuppressWarnings("ReferenceEquality") // Two actors may say the same at once.
  private void bubble(Line line) {
    if (!typesetter.bubble(line, line.start()).fits()) {
      tooLong(line.at(), line.start());
    }
    looks(line)
        .forEach(
            time -> {
              List<Line> shown = typesetter.inBubbles().at(time);
              Rectangle2D box = typesetter.bubble(line, time).box();
              shown.stream()
                  .filter(
                      other ->
                          other != line && typesetter.bubble(other, time).box().intersects(box))
                  .findFirst()
                  .ifPresent(
                      other -> {
                        boolean otherFirst = shown.indexOf(other) < shown.indexOf(line);
                        warn(
                            "overlapping-bubbles",
                            (otherFirst ? line : other).at(),
                            time,
                            "this bubble overlaps that of line "
                                + (otherFirst ? other : line).at().line(),
                            "let one line end first, shorten them, or part the speakers");
                      });
            });
  }

  private void tooLong(Location at, double time) {
    warn(
        "too-long",
        at,
        Math.max(0, time),
        "this text does not fit in the picture",
        "shorten it, or split it into several lines");
  }

  private DoubleStream looks(Line line) {
    double seconds = Math.min(line.end(), performance.duration()) - line.start();
    return IntStream.range(0, seconds > 0 ? LOOKS : 0)
        .mapToDouble(look -> line.start() + seconds * look / LOOKS);
  }

  private void warn(String code, Location at, double time, String message, String fix) {
    if (reported.add(List.of(code, at))) {
      diagnostics.warning(code, at, "at " + Numbers.text(time) + " s " + message, fix);
    }
  }
}

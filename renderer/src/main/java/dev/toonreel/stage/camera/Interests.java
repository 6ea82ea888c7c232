package dev.toonreel.stage.camera;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.library.camera.Idioms;
import dev.toonreel.library.camera.ShotSize;
import dev.toonreel.library.camera.Situation;
import dev.toonreel.source.Names;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.story.step.Action;
import dev.toonreel.story.step.Banner;
import dev.toonreel.story.step.Does;
import dev.toonreel.story.step.Emote;
import dev.toonreel.story.step.Feel;
import dev.toonreel.story.step.Goal;
import dev.toonreel.story.step.Greet;
import dev.toonreel.story.step.Handle;
import dev.toonreel.story.step.Hide;
import dev.toonreel.story.step.Regard;
import dev.toonreel.story.step.Say;
import dev.toonreel.story.step.Show;
import dev.toonreel.story.step.Stop;
import dev.toonreel.story.step.Title;
import dev.toonreel.story.world.Wording;
import dev.toonreel.time.Spans;
import dev.toonreel.time.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Reads a passage as an editor would: what is going on in each slot, and who or what must be seen.
 */
final class Interests {
  /** Seconds that it takes to see a reaction, or a thing that has appeared. */
  static final double MOMENT = 1.3;

  private static final double TRAVELLER = 14;
  private static final double HANDLED = 10;
  private static final double GESTURE = 4;
  private static final double REACTOR = 3;
  private static final double MENTIONED = 1.2;
  private static final double LISTENER = 0.8;
  private static final double LEAD = 0.3;

  /** Seconds for which a new slide must be in the picture. */
  private static final double READING = 4;

  /** The share of a line's end over which the film may be with the listener already. */
  private static final double TAIL = 0.07;

  /**
   * How far a line's words sway the cost of each size, so that a long talk falls into no pattern.
   */
  private static final double WHIM = 0.45;

  private final Material material;
  private final Rushes rushes;
  private final Conversation conversation;
  private final List<Material.Spoken> lines;
  private final List<Interest> found = new ArrayList<>();
  private final Spans<Interest> all;
  private final Situation[] situations;
  private final double[] feelings;
  private final int[] whims;

  Interests(Material material, Edit.Passage passage, Rushes rushes) {
    this.material = material;
    this.rushes = rushes;
    this.conversation = new Conversation(material, rushes);
    this.lines = material.lines(passage.start(), passage.end());
    this.situations = new Situation[rushes.count()];
    this.feelings = new double[rushes.count()];
    this.whims = new int[rushes.count()];
    Arrays.fill(situations, Situation.QUIET);
    if (passage.opens()) {
      String title = passage.start() == 0 ? material.scene().title() : null;
      mark(
          passage.start(),
          passage.start()
              + Math.max(material.idioms().opening(), title == null ? 0 : Wording.titleTime(title)),
          Situation.OPENING);
    }
    lines.forEach(this::line);
    material.actors().keySet().forEach(this::stirs);
    material.doings().during(passage.start(), passage.end()).stream()
        .filter(doing -> !passage.opens() || doing.end() > passage.start())
        .forEach(this::doing);
    screens(passage);
    this.all = new Spans<>(found, Interest::from, Interest::to);
  }

  private void line(Material.Spoken spoken) {
    Speaking line = spoken.line();
    int from = rushes.slotAt(line.start());
    int to = rushes.slotAt(line.end());
    Arrays.fill(whims, from, whims.length, line.text().hashCode());
    if (IntStream.range(from, to)
        .noneMatch(slot -> rushes.figure(spoken.who(), slot).isPresent())) {
      mark(line.start(), line.end() + 0.3, Situation.NARRATION);
      mentions(line);
      conversation
          .lastSpeakers(line.start())
          .limit(2)
          .forEach(id -> want(line.start(), line.end(), id, Figure.Extent.FACE, LEAD));
      return;
    }
    double tail =
        Sixths.after(line.end() - TAIL * (line.end() - line.start()) - 2 * Edit.JUST_BEFORE);
    want(line.start(), tail, spoken.who(), Figure.Extent.FACE, Interest.SPEAKER);
    mark(line.start(), line.end(), Situation.TALK);
    double strength =
        material
            .idioms()
            .strength(
                material
                    .actor(spoken.who())
                    .conduct()
                    .face()
                    .moods()
                    .at((line.start() + line.end()) / 2));
    Arrays.fill(
        feelings,
        from,
        to,
        Math.min(
            1, strength * (line.hasMood() ? 1 : 0.7) + (line.text().contains("!") ? 0.15 : 0)));
    if (material.lines(line.end(), line.end() + MOMENT).isEmpty()) {
      conversation
          .partner(spoken.who(), from)
          .ifPresent(
              listener -> want(tail, line.end() + MOMENT, listener, Figure.Extent.FACE, LISTENER));
    }
  }

  /** Those whom a narrator names are shown from that word on. */
  private void mentions(Speaking line) {
    Map<String, String> names = conversation.names();
    for (Word word : line.utterance().words()) {
      String named = names.get(Names.normal(word.text()).replaceAll("['’]s\\b|\\P{L}", ""));
      double time = line.start() + word.start();
      if (named != null) {
        want(
            Math.max(line.start(), time - 1),
            Math.min(line.end(), time + 3),
            named,
            Figure.Extent.FACE,
            MENTIONED);
      }
    }
  }

  private void stirs(String id) {
    for (int from = 0, to; from < rushes.count(); from = to) {
      Rushes.Stirring stirring = rushes.stirring(id, from);
      to = from + 1;
      while (to < rushes.count() && rushes.stirring(id, to) == stirring) {
        to++;
      }
      if (stirring != Rushes.Stirring.NONE) {
        boolean travels = stirring == Rushes.Stirring.TRAVEL;
        found.add(new Interest(from, to, id, Figure.Extent.BODY, travels ? TRAVELLER : GESTURE));
        mark(rushes.time(from), rushes.time(to), travels ? Situation.ACTION : Situation.BUSINESS);
      }
    }
  }

  private void doing(Material.Doing doing) {
    Action action = doing.action();
    double start = doing.start();
    double end = Math.max(doing.end(), start + MOMENT);
    if (action instanceof Handle handle) {
      want(start, doing.end(), handle.who(), Figure.Extent.HANDS, HANDLED);
      want(start, doing.end(), handle.prop(), Figure.Extent.BODY, HANDLED);
      if (handle.to() instanceof Goal.Named to) {
        // Whoever gets it matters once the giver is near.
        want(
            Math.max(start, doing.end() - 2 * MOMENT),
            doing.end(),
            to.id(),
            Figure.Extent.FACE,
            HANDLED);
      }
      mark(start, doing.end(), Situation.BUSINESS);
    } else if (action instanceof Greet greet) {
      want(start, end, greet.who(), Figure.Extent.HANDS, HANDLED);
      want(start, end, greet.other(), Figure.Extent.HANDS, HANDLED);
      mark(start, end, Situation.BUSINESS);
    } else if (action instanceof Does does) {
      want(start, end, does.who(), Figure.Extent.HANDS, GESTURE);
      mark(start, end, Situation.REACTION);
    } else if (action instanceof Regard regard) {
      regard(regard, start, end);
    } else if (action instanceof Feel || action instanceof Emote) {
      want(
          start,
          end,
          ((Action.Act) action).who(),
          Figure.Extent.FACE,
          action instanceof Emote ? HANDLED : REACTOR);
      mark(start, end, Situation.REACTION);
    } else if (action instanceof Show show) {
      want(start, end, show.id(), Figure.Extent.BODY, GESTURE);
    } else if (action instanceof Hide hide && start < rushes.passage().end() - Edit.JUST_BEFORE) {
      want(start - MOMENT / 2, start, hide.id(), Figure.Extent.BODY, GESTURE);
    } else if (action instanceof Banner banner) {
      // Words that have the film to themselves are a title of a kind.
      if (material.lines(start, start + banner.seconds()).isEmpty()) {
        mark(start, start + banner.seconds(), Situation.OPENING);
      }
    } else if (action instanceof Title) {
      mark(start, doing.end(), Situation.OPENING);
    } else if (action instanceof Action.Act act
        && !(action instanceof Say)
        && !(action instanceof Stop)) {
      want(start, doing.end(), act.who(), Figure.Extent.BODY, GESTURE);
    }
  }

  /** First the one who looks or points, and then what at. */
  private void regard(Regard regard, double start, double end) {
    want(start, end, regard.who(), Figure.Extent.HANDS, REACTOR);
    mark(start, end, Situation.REACTION);
    rushes
        .subject(regard.target(), material.actor(regard.who()).positionAt(start).x())
        .filter(target -> !material.actors().containsKey(target))
        .ifPresent(
            target -> want(start + MOMENT / 2, end + MOMENT, target, Figure.Extent.BODY, REACTOR));
  }

  private void screens(Edit.Passage passage) {
    Track<Reserve> reserves = material.reserves();
    for (double time = passage.start(); time < passage.end(); time = reserves.until(time)) {
      if (reserves.at(time) instanceof Reserve.OfStage screen) {
        String name = rushes.fixture("screen", screen.box());
        want(
            time,
            Math.min(reserves.until(time), reserves.since(time) + READING),
            name,
            Figure.Extent.BODY,
            TRAVELLER);
        want(
            time,
            Math.min(reserves.until(time), leftBehind(reserves.since(time))),
            name,
            Figure.Extent.WRITING,
            GESTURE);
        // Even then, no edge should cut its words.
        want(time, reserves.until(time), name, Figure.Extent.BODY, Interest.MAIN / 10);
      }
    }
  }

  /** Returns when the talk moves on from a slide: as another speaks, once it has long been read. */
  private double leftBehind(double since) {
    return IntStream.range(1, lines.size())
        .filter(i -> !lines.get(i).who().equals(lines.get(i - 1).who()))
        .mapToDouble(i -> lines.get(i).line().start())
        .filter(start -> start > since + 2 * READING)
        .findFirst()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private void want(double start, double end, String subject, Figure.Extent extent, double weight) {
    if (rushes.slotAt(start) < rushes.slotAt(end)) {
      found.add(new Interest(rushes.slotAt(start), rushes.slotAt(end), subject, extent, weight));
    }
  }

  private void mark(double start, double end, Situation situation) {
    for (int slot = rushes.slotAt(start); slot < rushes.slotAt(end); slot++) {
      if (situation.compareTo(situations[slot]) < 0) {
        situations[slot] = situation;
      }
    }
  }

  List<Interest> all() {
    return all.all();
  }

  List<Interest> during(int from, int to) {
    return all.during(from, to);
  }

  List<Material.Spoken> lines() {
    return lines;
  }

  Situation situation(int slot) {
    return situations[slot];
  }

  /** Returns how strongly the speaker in a slot feels, from 0 to 1. */
  double feeling(int slot) {
    return feelings[slot];
  }

  /** Returns the cost of showing a slot at a size. */
  double cost(int slot, ShotSize size) {
    Idioms idioms = material.idioms();
    double usual = idioms.cost(situations[slot], size);
    double felt =
        situations[slot] == Situation.TALK
            ? feelings[slot] * (idioms.cost(Situation.FEELING, size) - usual)
            : 0;
    return (usual
            + felt
            + new SplittableRandom(31L * whims[slot] + size.name().hashCode()).nextDouble(WHIM))
        * Sixths.STEP;
  }

  Conversation conversation() {
    return conversation;
  }
}

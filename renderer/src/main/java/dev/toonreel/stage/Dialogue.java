package dev.toonreel.stage;

import dev.toonreel.stage.acting.Pulses;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.stage.graphics.Line;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.scene.Scene;
import dev.toonreel.story.step.Caption;
import dev.toonreel.story.step.Say;
import dev.toonreel.story.world.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Lines and captions during the rehearsal. */
final class Dialogue {
  /**
   * Lines to a second. An edit then moves the later ones by whole frames at 24, 30 and 60 a second.
   */
  private static final double GRID = 6;

  private final Troupe troupe;
  private final Attention attention;
  private final Pulses pulses;
  private final List<Line> lines = new ArrayList<>();

  Dialogue(Troupe troupe, Attention attention, Pulses pulses) {
    this.troupe = troupe;
    this.attention = attention;
    this.pulses = pulses;
  }

  Bit say(Say say, Call call) {
    OptionalDouble gap = troupe.scene().acting().gap();
    double length = say.utterance().duration();
    if (gap.isEmpty() || call.step().start().isPresent() || call.step().length().isPresent()) {
      return Bit.now(() -> speak(say, call)).then(troupe.pause(length, call));
    }
    return troupe
        .pause(onGrid(Math.max(call.start(), opening(troupe.scene()))) - call.start(), call)
        .then(Bit.now(() -> speak(say, call.from(troupe.now()))))
        .then(troupe.pause(onGrid(length + gap.getAsDouble()), call));
  }

  /** Returns until when lines wait for the opening title. */
  static double opening(Scene scene) {
    String title = scene.title();
    return title != null && scene.acting().leisurely() ? onGrid(Wording.titleTime(title)) : 0;
  }

  static double onGrid(double time) {
    return Math.max(time, Math.ceil(time * GRID - 1e-6) / GRID);
  }

  private void speak(Say say, Call call) {
    LiveActor speaker = troupe.subject(call);
    double end = Math.max(call.start(), call.endAfter(say.utterance().duration()));
    Speaking line =
        new Speaking(call.start(), end, say.text(), say.utterance(), say.mood() != null, false);
    speaker.mind().speak(line, say.mood());
    add(
        new Line(
            call.start(),
            end,
            speaker.actor(),
            say.text(),
            say.translation(),
            say.utterance(),
            call.at()));
    say.utterance().clip().ifPresent(clip -> troupe.sound().speak(clip, call));
    if (troupe.full()) {
      pulses.restart(call.start(), say.text());
    }
    attention.line(speaker, line, call);
  }

  double caption(Caption caption, Call call) {
    add(new Line(call.start(), call.endAfter(caption.seconds()), caption.text(), call.at()));
    return caption.seconds();
  }

  private void add(Line line) {
    if (!line.text().isBlank() && line.end() > line.start()) {
      lines.add(line);
    }
  }

  List<Line> lines() {
    return List.copyOf(lines);
  }
}

package dev.toonreel.stage;

import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.stage.graphics.Line;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.stage.schedule.Call;
import dev.toonreel.story.step.Caption;
import dev.toonreel.story.step.Say;
import dev.toonreel.story.step.Title;
import dev.toonreel.story.world.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lines and captions during the rehearsal, and the acting that comes with a line unasked. */
final class Dialogue {
  /** Nobody turns before the first sound has reached them. */
  private static final double REACTION = 0.15;

  private final List<LiveActor> actors;
  private final Agenda agenda;
  private final FilmSound sound;
  private final List<Line> lines = new ArrayList<>();
  private final List<Line> titles = new ArrayList<>();
  private @Nullable LiveActor lastSpeaker;

  Dialogue(List<LiveActor> actors, Agenda agenda, FilmSound sound) {
    this.actors = actors;
    this.agenda = agenda;
    this.sound = sound;
  }

  double say(LiveActor speaker, Say say, Call call) {
    double end = call.endAfter(say.utterance().duration());
    Speaking line =
        new Speaking(call.start(), end, say.text(), say.utterance(), say.mood() != null, false);
    speaker.speak(line, say.mood());
    add(new Line(call.start(), end, speaker.actor(), say.text(), call.at()));
    say.utterance().clip().ifPresent(clip -> sound.speak(clip, call));
    LiveActor answered = lastSpeaker;
    lastSpeaker = speaker;
    // Steps of the same instant may yet give the speaker something better to do.
    agenda.at(
        call.start(),
        Agenda.LAST,
        () -> {
          if (answered != null) {
            speaker.attend(answered);
          }
          speaker.gesture(line, call.at());
        });
    agenda.at(
        call.start() + REACTION,
        Agenda.LAST,
        () -> actors.forEach(listener -> listener.attend(speaker)));
    return say.utterance().duration();
  }

  double caption(Caption caption, Call call) {
    add(new Line(call.start(), call.endAfter(caption.seconds()), null, caption.text(), call.at()));
    return caption.seconds();
  }

  double title(Title title, Call call) {
    double seconds = Wording.titleTime(title.text());
    if (!title.text().isBlank()) {
      titles.add(new Line(call.start(), call.endAfter(seconds), null, title.text(), call.at()));
    }
    return seconds;
  }

  List<Line> titles() {
    return List.copyOf(titles);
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

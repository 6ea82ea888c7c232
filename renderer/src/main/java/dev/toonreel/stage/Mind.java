package dev.toonreel.stage;

import dev.toonreel.stage.acting.Conduct;
import dev.toonreel.stage.acting.Sight;
import dev.toonreel.stage.acting.Speaking;
import dev.toonreel.stage.schedule.Agenda;
import dev.toonreel.story.world.Moods;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one actor feels and looks at, during the rehearsal. What the script says beats what comes
 * unasked.
 */
final class Mind {
  /** Seconds after its line. */
  private static final double LASTS = 3.5;

  private final Conduct conduct;
  private final Agenda agenda;
  private final boolean full;
  private String standingMood;

  /** The mood that the script last gave, by a step or on a line. */
  private String statedMood;

  /** When a line's mood, or one that came unasked, is over. */
  private double passingUntil;

  private @Nullable Sight told;

  /** What it looks at when it has nothing to watch. */
  private Sight company = Sight.NONE;

  Mind(Conduct conduct, String mood, Agenda agenda, boolean full) {
    this.conduct = conduct;
    this.agenda = agenda;
    this.full = full;
    this.standingMood = mood;
    this.statedMood = mood;
  }

  String mood() {
    return conduct.face().moods().latest();
  }

  void feel(String mood) {
    standingMood = mood;
    state(mood);
  }

  /** A line's mood lasts until the next line, or with full acting until it has worn off. */
  void speak(Speaking line, @Nullable String mood) {
    conduct.face().speech().set(line.start(), Optional.of(line));
    state(mood == null ? standingMood : mood);
    if (full && mood != null) {
      double until = line.end() + LASTS;
      passingUntil = until;
      agenda.at(until, Agenda.LAST, () -> endPassing(until));
    }
  }

  private void endPassing(double until) {
    if (passingUntil == until) {
      state(standingMood);
    }
  }

  private void state(String mood) {
    statedMood = mood;
    passingUntil = 0;
    conduct.face().moods().set(agenda.now(), mood);
  }

  /**
   * Shows a mood until some time, unless a stated one is stronger. A smile gives way to bad news.
   */
  void feelInPassing(String mood, double until) {
    boolean speaking =
        conduct
            .face()
            .speech()
            .latest()
            .filter(line -> line.hasMood() && line.end() > agenda.now())
            .isPresent();
    boolean yields =
        statedMood.equals(Moods.NEUTRAL)
            || (List.of("happy", "laughing").contains(statedMood) && !mood.equals("pleased"));
    if (full && yields && !speaking) {
      passingUntil = until;
      conduct.face().moods().set(agenda.now(), mood);
      agenda.at(until, Agenda.LAST, () -> endPassing(until));
    }
  }

  /** Looks as a step says, until another does or it travels. */
  void lookAsTold(Sight sight) {
    told = sight.name() == null ? null : sight;
    conduct.gaze().look(agenda.now(), told == null ? company : sight);
  }

  void stopLooking(Sight sight) {
    if (sight.equals(told)) {
      lookAsTold(Sight.NONE);
    }
  }

  boolean isLookingAsTold() {
    return told != null;
  }

  /** Looks at whoever has the floor, unless it was told otherwise or its hands are at work. */
  void glance(Sight sight) {
    company = sight;
    if (told == null && !conduct.right().isWorking()) {
      conduct.gaze().look(agenda.now(), sight);
    }
  }

  /** Looks at what it is dealing with. */
  void watch(Sight sight) {
    if (full) {
      told = null;
      conduct.gaze().look(agenda.now(), sight);
    }
  }

  void stopWatching() {
    if (told == null && full) {
      conduct.gaze().look(agenda.now(), company);
    }
  }

  /** One who travels looks where it is going. */
  void setOff() {
    if (told != null || full) {
      company = Sight.NONE;
      lookAsTold(Sight.NONE);
    }
  }
}

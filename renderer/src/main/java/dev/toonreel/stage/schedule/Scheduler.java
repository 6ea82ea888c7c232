package dev.toonreel.stage.schedule;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.story.step.Step;
import dev.toonreel.story.step.StepList;
import dev.toonreel.time.Track;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** Decides when each step of a script starts and ends. What the steps do is the crew's. */
public final class Scheduler {
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final Agenda agenda;
  private final Consumer<Call> crew;
  private double end = NEVER;
  private Location latestStep;

  public Scheduler(Agenda agenda, Consumer<Call> crew, Location scene) {
    this.agenda = agenda;
    this.crew = crew;
    this.latestStep = scene;
  }

  /** Plays a script, up to the film's duration if that is given, and returns when it ended. */
  public double play(List<Step> script, OptionalDouble duration) {
    new Round(new StepList(script, false, 1), 1, NEVER, () -> end = agenda.now()).start();
    boolean more = true;
    while (more) {
      more = agenda.runNext(duration.orElse(Math.min(end, Limits.SECONDS)));
    }
    if (duration.isEmpty() && end == NEVER) {
      throw InputException.of("limit", latestStep, "this step ends past the limit of 6 hours");
    }
    return end;
  }

  /** Starts a step now. It is cut short at the deadline, which an enclosing {@code for} sets. */
  private void perform(Step step, double deadline, Runnable then) {
    latestStep = step.at();
    double cut = Math.min(deadline, agenda.now() + step.length().orElse(NEVER));
    Runnable whenDone = then;
    if (step.length().isPresent()) {
      agenda.at(agenda.now() + step.length().getAsDouble(), step.order(), then);
      whenDone = () -> {};
    }
    if (step.action() instanceof StepList group) {
      new Round(group, 1, cut, whenDone).start();
    } else {
      crew.accept(new Call(step, agenda.now(), cut, deadline, whenDone));
    }
  }

  /**
   * One pass through a list. Its first step, each step with an {@code at}, and every step of a
   * {@code together} starts a strand, which the steps after it follow.
   */
  private final class Round {
    private final StepList group;
    private final int number;
    private final double deadline;
    private final Runnable then;
    private int openStrands;

    Round(StepList group, int number, double deadline, Runnable then) {
      this.group = group;
      this.number = number;
      this.deadline = deadline;
      this.then = then;
    }

    void start() {
      if (number > group.repeat() || group.steps().isEmpty() || pastDeadline()) {
        then.run();
        return;
      }
      for (int i = 0; i < group.steps().size(); i++) {
        if (startsStrand(i)) {
          openStrands++;
          schedule(i, agenda.now() + group.steps().get(i).start().orElse(0));
        }
      }
    }

    private boolean startsStrand(int index) {
      return index == 0 || group.together() || group.steps().get(index).start().isPresent();
    }

    private void schedule(int index, double time) {
      Step step = group.steps().get(index);
      agenda.at(
          time,
          step.order(),
          () -> {
            if (pastDeadline()) {
              endStrand();
            } else {
              perform(step, deadline, () -> follow(index));
            }
          });
    }

    private void follow(int index) {
      if (index + 1 < group.steps().size() && !startsStrand(index + 1)) {
        schedule(index + 1, agenda.now());
      } else {
        endStrand();
      }
    }

    private void endStrand() {
      if (--openStrands == 0) {
        new Round(group, number + 1, deadline, then).start();
      }
    }

    private boolean pastDeadline() {
      return agenda.now() > deadline - Track.INSTANT;
    }
  }
}

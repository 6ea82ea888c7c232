package dev.toonreel.story.step;

import dev.toonreel.audio.clip.Audible;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.speech.Dub;
import dev.toonreel.audio.speech.Speakers;
import dev.toonreel.source.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;

/** Moves a script's lines to where they are said in a recording, which then plays under it all. */
public final class Dubbing {
  private final List<Dub.Wanted> wanted = new ArrayList<>();

  /** Which of those each step that speaks is, by its order. Those who speak together share one. */
  private final Map<Integer, Integer> lineOfStep = new HashMap<>();

  private final List<Dub.Found> found;

  private Dubbing(List<Step> script, Dub dub) {
    for (Step step : script) {
      gather(step, step.start(), false);
    }
    found = dub.find(wanted);
  }

  /** A step's {@code at} counts as a time stamp. The recording has its own pauses, so waits go. */
  public static List<Step> of(List<Step> script, Clip recording, Speakers speakers) {
    List<Step> steps = new ArrayList<>();
    steps.add(
        new Step(
            Verb.SOUND,
            new PlaySound(new Audible(recording, false, null), 1, true),
            -1,
            OptionalDouble.of(0),
            OptionalDouble.empty(),
            Location.CALL));
    steps.addAll(new Dubbing(script, speakers.dub(recording)).retimed(script, 0));
    return List.copyOf(steps);
  }

  private void gather(Step step, OptionalDouble stamp, boolean together) {
    if (step.action() instanceof Say say) {
      if (!together || !wanted.get(wanted.size() - 1).line().text().equals(say.text())) {
        wanted.add(new Dub.Wanted(say.prompt(), stamp));
      }
      lineOfStep.put(step.order(), wanted.size() - 1);
    } else if (step.action() instanceof StepList group) {
      int before = wanted.size();
      for (Step inner : group.steps()) {
        boolean first = wanted.size() == before;
        gather(inner, first ? stamp : OptionalDouble.empty(), first ? together : group.together());
      }
    }
  }

  private List<Step> retimed(List<Step> steps, double origin) {
    return steps.stream()
        .filter(step -> !(step.action() instanceof Wait))
        .map(step -> retimed(step, origin))
        .toList();
  }

  private Step retimed(Step step, double origin) {
    Optional<Dub.Found> first =
        Step.all(List.of(step))
            .map(each -> lineOfStep.get(each.order()))
            .filter(Objects::nonNull)
            .findFirst()
            .map(found::get);
    if (first.isEmpty()) {
      return step;
    }
    double start = first.get().start();
    Action action =
        step.action() instanceof StepList group
            ? new StepList(retimed(group.steps(), start), group.together(), 1)
            : ((Say) step.action()).as(first.get().utterance());
    return new Step(
        step.verb(),
        action,
        step.order(),
        OptionalDouble.of(Math.max(0, start - origin)),
        OptionalDouble.empty(),
        step.at());
  }
}

package dev.toonreel.audio.speech;

import dev.toonreel.audio.align.ForcedAligner;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.lips.TimedPhone;
import dev.toonreel.audio.lips.Timing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Finds where each line of a script is said in one recording of them all. */
public final class Dub {
  /** A line that is looked for, and its time stamp if it has one. */
  public record Wanted(Prompt line, OptionalDouble stamp) {}

  /** A line in the recording's time. It has no sound of its own. */
  public record Found(double start, Utterance utterance) {}

  /** Seconds by which a time stamp may be off, and by which a line starts early and ends late. */
  private static final double LEEWAY = 2;

  private static final double MARGIN = 0.05;
  private static final double LINGER = 0.2;

  /** Nats a frame. The right words in a clear voice misfit by about 1, and wrong ones by over 3. */
  private static final double POOR_FIT = 3;

  private static final double WORSE_THAN_USUAL = 1.4;

  /** The fit of a shorter line is mostly chance. */
  private static final int FEWEST_SOUNDS = 8;

  private final Clip recording;
  private final SceneLanguage language;
  private final Diagnostics diagnostics;

  Dub(Clip recording, SceneLanguage language, Diagnostics diagnostics) {
    this.recording = recording;
    this.language = language;
    this.diagnostics = diagnostics;
  }

  /**
   * Returns every line, in order. One that is not heard gets a warning, and the time that is left
   * for it.
   */
  public List<Found> find(List<Wanted> lines) {
    List<ForcedAligner.Sought> sought = sought(lines);
    List<ForcedAligner.Heard> heard = ForcedAligner.align(sought, recording);
    double worst = worstFit(heard);
    List<List<TimedPhone>> sounds = heard.stream().map(ForcedAligner.Heard::sounds).toList();
    List<Found> found = new ArrayList<>();
    double free = 0;
    for (int i = 0; i < lines.size(); i++) {
      Prompt line = lines.get(i).line();
      List<TimedPhone> own = sounds.get(i);
      int unheard =
          (int) sounds.subList(i, sounds.size()).stream().takeWhile(List::isEmpty).count();
      double next =
          sounds.stream()
              .skip(i + 1)
              .filter(each -> !each.isEmpty())
              .findFirst()
              .map(each -> each.get(0).start() - MARGIN)
              .orElse(recording.duration());
      if (!sought.get(i).words().isEmpty() && !LipSync.isHeard(sought.get(i).words(), own)) {
        diagnostics.warning(
            "not-heard",
            line.at(),
            (own.isEmpty() ? "this line" : "much of this line") + " is not heard in " + recording,
            "write the words as they are said");
      } else if (own.size() >= FEWEST_SOUNDS && heard.get(i).misfit() > worst) {
        diagnostics.warning(
            "not-heard",
            line.at(),
            "this line fits "
                + recording
                + " badly at "
                + Numbers.text(own.get(0).start(), 1)
                + " s, where other words may be said",
            "write the words as they are said, or remove the line");
      }
      Found each =
          own.isEmpty()
              ? guessed(lines.get(i), free, Math.max(free, next), unheard)
              : heard(line.text(), own, free, next);
      found.add(each);
      free = each.start() + each.utterance().duration();
    }
    return found;
  }

  /** Noise or an odd voice makes every line fit worse, so each is held against the middle one. */
  private static double worstFit(List<ForcedAligner.Heard> lines) {
    double[] misfits =
        lines.stream()
            .mapToDouble(ForcedAligner.Heard::misfit)
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    return misfits.length == 0
        ? POOR_FIT
        : Math.max(POOR_FIT, misfits[(misfits.length - 1) / 2] + WORSE_THAN_USUAL);
  }

  /** Stamps that go back, or past the end, count from something else and are no guide. */
  private List<ForcedAligner.Sought> sought(List<Wanted> lines) {
    double[] stamps = lines.stream().flatMapToDouble(line -> line.stamp().stream()).toArray();
    boolean guided =
        IntStream.range(0, stamps.length)
            .allMatch(
                i ->
                    stamps[i]
                        <= (i + 1 < stamps.length ? stamps[i + 1] : recording.duration() + LEEWAY));
    List<ForcedAligner.Sought> sought = new ArrayList<>();
    int passed = 0;
    for (Wanted line : lines) {
      passed += guided && line.stamp().isPresent() ? 1 : 0;
      sought.add(
          new ForcedAligner.Sought(
              language.words(line.line()),
              passed == 0 ? 0 : stamps[passed - 1] - LEEWAY,
              guided && passed < stamps.length ? stamps[passed] + LEEWAY : Limits.SECONDS));
    }
    return sought;
  }

  private static Found heard(String text, List<TimedPhone> sounds, double free, double next) {
    double start = Math.min(sounds.get(0).start(), Math.max(free, sounds.get(0).start() - MARGIN));
    double last = sounds.get(sounds.size() - 1).end();
    double duration = Math.max(last, Math.min(next, last + LINGER)) - start;
    return new Found(
        start,
        Utterance.timed(
            duration,
            null,
            () ->
                Timing.ofSounds(
                    text, sounds.stream().map(sound -> sound.shifted(-start)).toList(), duration)));
  }

  private static Found guessed(Wanted wanted, double from, double to, int sharers) {
    double start = Math.max(from, Math.min(to, wanted.stamp().orElse(from)));
    return new Found(
        start,
        Utterance.spelt(
            wanted.line().text(),
            Math.min(wanted.line().readingTime(), (to - start) / sharers),
            null));
  }
}

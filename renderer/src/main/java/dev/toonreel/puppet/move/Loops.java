package dev.toonreel.puppet.move;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Finds when an endless move repeats, and retunes one to repeat when asked. Times are the move's
 * own.
 */
final class Loops {
  /** A common period counts as short up to this many seconds, and this many of its longest part. */
  private static final double SHORT_SECONDS = 20;

  private static final int SHORT_TURNS = 16;
  private static final double CLOSE = 1e-6;

  /** Passes to wait at most for scripts that take channels from each other to fall into step. */
  private static final int MOST_PASSES = 100;

  private Loops() {}

  /** Returns the common period of the loops, or of the waves where there is no loop. */
  static OptionalDouble period(List<UnrolledScript> scripts) {
    List<Double> periods =
        scripts.stream()
            .filter(UnrolledScript::loops)
            .map(script -> Ticks.seconds(script.period()))
            .toList();
    return common(
        periods.isEmpty()
            ? scripts.stream()
                .flatMap(UnrolledScript::waves)
                .filter(Event.Wave::swings)
                .map(Event.Wave::period)
                .toList()
            : periods);
  }

  private static OptionalDouble common(List<Double> periods) {
    return periods.stream().mapToDouble(each -> each).max().stream()
        .flatMap(
            longest ->
                IntStream.rangeClosed(1, SHORT_TURNS)
                    .filter(turns -> turns == 1 || turns * longest <= SHORT_SECONDS)
                    .mapToDouble(turns -> turns * longest))
        .filter(
            whole ->
                periods.stream()
                    .allMatch(each -> Math.abs(Math.IEEEremainder(whole, each)) < CLOSE))
        .findFirst();
  }

  /** Returns a script whose loop and waves each fit a whole number of times into some seconds. */
  static UnrolledScript retuned(UnrolledScript script, double seconds) {
    long period =
        script.loops() ? Math.max(1, Ticks.of(fitted(Ticks.seconds(script.period()), seconds))) : 0;
    double stretch = (double) period / script.period();
    List<Event> loop =
        script.loop().stream()
            .map(
                event ->
                    event.retimed(
                        tick -> script.end() + Math.round((tick - script.end()) * stretch)))
            .toList();
    return new UnrolledScript(
        retunedWaves(script.once(), seconds), retunedWaves(loop, seconds), script.end(), period);
  }

  private static List<Event> retunedWaves(List<Event> events, double seconds) {
    return events.stream()
        .map(
            event ->
                event instanceof Event.Wave wave && wave.swings()
                    ? wave.withPeriod(fitted(wave.period(), seconds))
                    : event)
        .toList();
  }

  /** Returns the whole fraction of {@code seconds} that changes a period by the smallest factor. */
  private static double fitted(double period, double seconds) {
    double turns = seconds / period;
    double fewer = Math.floor(turns);
    return seconds / (turns * turns < fewer * (fewer + 1) ? fewer : fewer + 1);
  }

  /**
   * Returns when all that happens once is over; a loop's first pass starts from another pose, so it
   * counts.
   */
  static double settled(Score score) {
    return Ticks.seconds(
        score.scripts().stream()
            .mapToLong(script -> script.end() + script.period())
            .max()
            .orElse(0));
  }

  /** Returns the time from which a retuned score repeats every so many seconds. */
  static double leadIn(Score score, int channels, double seconds) {
    double time = settled(score);
    for (int pass = 0; pass < MOST_PASSES && !repeats(score, channels, time, seconds); pass++) {
      time += seconds;
    }
    return time;
  }

  private static boolean repeats(Score score, int channels, double time, double seconds) {
    return IntStream.range(0, channels)
        .allMatch(
            channel ->
                Math.abs(score.glided(channel, time, 0) - score.glided(channel, time + seconds, 0))
                    < CLOSE);
  }
}

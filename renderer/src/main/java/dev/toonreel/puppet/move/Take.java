package dev.toonreel.puppet.move;

import dev.toonreel.puppet.pose.Posing;
import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A move bound to a body, parameters and a speed, and wholly checked. It is immutable, so actors
 * and threads may share it. All times are seconds since its start, with the speed counted in.
 */
public final class Take {
  /**
   * The seconds of a change of moves unless a step says otherwise, and of a finite move's waves
   * fading.
   */
  public static final double DEFAULT_BLEND = 0.2;

  /** A named stretch; the last one of a held move ends at infinity. */
  public record Phase(String name, double start, double end) {}

  private final Move move;
  private final Channels channels;
  private final double speed;
  private final Score score;
  private final OptionalDouble period;
  private final double leadIn;

  private Take(
      Move move,
      Channels channels,
      double speed,
      Score score,
      OptionalDouble period,
      double leadIn) {
    this.move = move;
    this.channels = channels;
    this.speed = speed;
    this.score = score;
    this.period = period;
    this.leadIn = leadIn;
  }

  /**
   * Binds a move. The body's settings override its defaults and {@code with} overrides both; names
   * that the move lacks are ignored. Unknown channels get a warning.
   *
   * @throws InputException with every value that cannot be worked out or is out of range
   */
  public static Take of(
      Move move,
      Channels channels,
      Map<String, Double> bodySettings,
      Map<String, Double> with,
      double speed,
      Diagnostics diagnostics) {
    if (!(speed > 0 && speed <= Limits.MOVE_VALUE)) {
      throw InputException.of(
          "out-of-range", Location.CALL, "a move's speed must be above 0, and at most 1,000,000");
    }
    Map<String, Double> params = new LinkedHashMap<>(move.params());
    override(params, bodySettings);
    override(params, with);
    List<UnrolledScript> scripts =
        MoveFiles.checked(
            diagnostics,
            faults ->
                Binder.bind(
                    move.program(), channels, move.info().poses().names(), params, speed, faults));
    Score score = new Score(scripts, width(move, channels));
    OptionalDouble period =
        Loops.period(scripts).stream()
            .filter(each -> score.endless())
            .map(each -> each / speed)
            .findFirst();
    return new Take(move, channels, speed, score, period, Loops.settled(score) / speed);
  }

  private static int width(Move move, Channels channels) {
    return channels.size() + move.info().poses().names().size();
  }

  private static void override(Map<String, Double> params, Map<String, Double> values) {
    new TreeMap<>(values)
        .forEach(
            (typed, value) ->
                Names.find(typed, params.keySet())
                    .ifPresent(
                        name -> {
                          if (!Double.isFinite(value)) {
                            throw InputException.of(
                                "not-a-number",
                                Location.CALL,
                                Names.quoted(typed) + " is not a number");
                          }
                          params.put(name, value);
                        }));
  }

  public Move move() {
    return move;
  }

  public Channels channels() {
    return channels;
  }

  public boolean endless() {
    return score.endless();
  }

  /** Returns the length, which is infinite if the take is endless. */
  public double duration() {
    return score.duration() / speed;
  }

  /**
   * Returns the phases that take any time, in order; those of a {@code forever} for its first pass.
   */
  public List<Phase> phases() {
    return score.phases(speed);
  }

  /**
   * Returns an endless take's loop: that of its {@code forever}, whatever its waves do; without
   * one, that of its waves. It is empty where several share no short period, as Sway's do.
   */
  public OptionalDouble period() {
    return period;
  }

  /**
   * Returns when all that happens only once is over, a {@code forever}'s first pass included. From
   * then on a {@link #looped} take repeats exactly.
   */
  public double leadIn() {
    return leadIn;
  }

  /**
   * Returns when all that comes before a {@code forever} is over; without one, the scripts' end.
   */
  public double intro() {
    return Ticks.seconds(score.scripts().stream().mapToLong(UnrolledScript::end).max().orElse(0))
        / speed;
  }

  /** Returns the first view that the take shows, if it shows any. */
  public Optional<View> view() {
    return score.firstView();
  }

  public Optional<View> viewAt(double t) {
    return score.viewAt(t * speed);
  }

  public Optional<String> phaseAt(double t) {
    return score.phaseAt(t * speed);
  }

  /**
   * Returns the body's channels that the take glides, sets or waves, in the body's names and order.
   */
  public List<String> driven() {
    return IntStream.range(0, channels.size())
        .filter(score::drives)
        .mapToObj(channels.names()::get)
        .toList();
  }

  /** Returns what the move says of posture; else one that drives a leg needs to stand. */
  public Footing footing() {
    return move.info()
        .posture()
        .orElseGet(
            () ->
                driven().stream().anyMatch(name -> name.matches("(back )?(left|right) (leg|shin)"))
                    ? Footing.STANDING
                    : Footing.ANY);
  }

  /**
   * Returns the channels at any time, for a start from rest. Past a finite take's end its glided
   * pose stays, and its waves fade over {@link #DEFAULT_BLEND}.
   */
  public double[] poseAt(double t) {
    return valuesAt(t, channels.size());
  }

  /** Returns the move's named poses at any time. */
  public Posing posingAt(double t) {
    NamedPoses poses = move.info().poses();
    return poses.names().isEmpty()
        ? Posing.NONE
        : new Posing(poses.weighted(valuesAt(t, width(move, channels)), channels));
  }

  private double[] valuesAt(double t, int count) {
    double[] pose = new double[count];
    for (int channel = 0; channel < pose.length; channel++) {
      pose[channel] = glides(channel) ? glided(channel, t, 0) : 0;
    }
    addWaves(pose, t, t, waveStrength(t));
    return pose;
  }

  /**
   * Returns this take with each wave and each {@code forever} made faster or slower, by as little
   * as will do, so that after {@link #leadIn} it repeats every {@code seconds}.
   *
   * @throws IllegalStateException if the take is not endless
   */
  public Take looped(double seconds) {
    if (!endless()) {
      throw new IllegalStateException(move.id() + " ends, so it has no loop to retune");
    }
    double own = seconds * speed;
    if (!(own > 0 && own <= Limits.SECONDS)) {
      throw InputException.of(
          "out-of-range", Location.CALL, "a loop must be longer than 0 s, and at most 6 hours");
    }
    Score retuned =
        new Score(
            score.scripts().stream().map(script -> Loops.retuned(script, own)).toList(),
            width(move, channels));
    return new Take(
        move,
        channels,
        speed,
        retuned,
        OptionalDouble.of(seconds),
        Loops.leadIn(retuned, width(move, channels), own) / speed);
  }

  boolean glides(int channel) {
    return score.glides(channel);
  }

  double glided(int channel, double t, double found) {
    return score.glided(channel, t * speed, found);
  }

  void addWaves(double[] pose, double t, double startedBy, double strength) {
    if (strength != 0) {
      score.addWaves(pose, t * speed, startedBy * speed, strength);
    }
  }

  double waveStrength(double t) {
    return 1 - Ease.SMOOTH.at((t - duration()) / DEFAULT_BLEND);
  }
}

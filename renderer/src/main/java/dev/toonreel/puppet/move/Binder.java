package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.Channels;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program's scripts once, without a clock, into timelines. No expression can see the time,
 * so this meets every fault that playing could.
 */
final class Binder {
  private final Channels channels;

  /** The move's poses, which count as channels after the body's. */
  private final List<String> poses;

  private final Map<String, Double> params = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Diagnostics faults;
  private final IdentityHashMap<Value, OptionalDouble> worked = new IdentityHashMap<>();
  private final Map<String, Integer> indexes = new HashMap<>();
  private final Set<Statement> started = Collections.newSetFromMap(new IdentityHashMap<>());
  private final double speed;
  private int steps;
  private int targets;

  // The script being run.
  private List<Event> events = new ArrayList<>();
  private long now;
  private @Nullable UnrolledScript endless;
  private @Nullable Location outermostRepeat;

  private Binder(
      Channels channels,
      List<String> poses,
      Map<String, Double> params,
      double speed,
      Diagnostics faults) {
    this.channels = channels;
    this.poses = poses;
    this.params.putAll(params);
    this.speed = speed;
    this.faults = faults;
  }

  static List<UnrolledScript> bind(
      Program program,
      Channels channels,
      List<String> poses,
      Map<String, Double> params,
      double speed,
      Diagnostics faults) {
    List<String> known = Stream.concat(channels.known().stream(), poses.stream()).toList();
    for (Statement.Channel channel : program.channels()) {
      if (!known.contains(channel.name())) {
        faults.warning(
            "unknown-channel",
            channel.at(),
            "unknown channel " + Names.quoted(channel.name()) + "; it moves nothing",
            Diagnostics.suggest(channel.name(), known));
      }
    }
    Binder binder = new Binder(channels, poses, params, speed, faults);
    return program.scripts().stream().map(binder::script).toList();
  }

  private UnrolledScript script(List<Statement> body) {
    events = new ArrayList<>();
    now = 0;
    endless = null;
    run(body);
    return endless != null ? endless : new UnrolledScript(List.copyOf(events), List.of(), now, 0);
  }

  private void run(List<Statement> block) {
    for (int i = 0; i < block.size() && endless == null; i++) {
      run(block.get(i));
    }
  }

  private void run(Statement statement) {
    Location blamed = outermostRepeat != null ? outermostRepeat : statement.at();
    Draft.checkLimit(
        ++steps, Limits.STEPS, "%,d statements a move, once repeats are counted", blamed);
    if (statement instanceof Statement.Glide glide) {
      long length = ticks(glide.seconds());
      keys(glide.targets(), length, Objects.requireNonNullElse(glide.ease(), Ease.SMOOTH), blamed);
      pass(length, blamed);
    } else if (statement instanceof Statement.Put put) {
      keys(put.targets(), 0, Ease.LINEAR, blamed);
    } else if (statement instanceof Statement.Wait wait) {
      pass(ticks(wait.seconds()), blamed);
    } else if (statement instanceof Statement.Show show) {
      events.add(new Event.ViewChange(now, show.view()));
    } else if (statement instanceof Statement.Mark mark) {
      events.add(new Event.PhaseChange(now, mark.phase()));
    } else if (statement instanceof Statement.Wave wave) {
      wave(wave);
    } else if (statement instanceof Statement.If branch) {
      run(number(branch.test(), value -> null) != 0 ? branch.then() : branch.otherwise());
    } else if (statement instanceof Statement.Repeat repeat) {
      repeat(repeat);
    } else if (statement instanceof Statement.Forever forever) {
      forever(forever);
    }
  }

  private void keys(List<Statement.Target> all, long length, Ease ease, Location blamed) {
    targets += all.size();
    Draft.checkLimit(
        targets,
        Limits.MOVE_TARGETS,
        "%,d channel values a move, once repeats are counted",
        blamed);
    for (Statement.Target target : all) {
      double value = figure(target.value());
      int channel = index(target.channel());
      if (channel >= 0) {
        events.add(new Event.Key(now, length, channel, value, ease));
      }
    }
  }

  private void pass(long ticks, Location blamed) {
    now += ticks;
    if (Ticks.seconds(now) > Limits.SECONDS * Math.min(1, speed)) {
      throw InputException.of("limit", blamed, "this takes the move past the limit of 6 hours");
    }
  }

  private void wave(Statement.Wave wave) {
    if (!started.add(wave)) {
      return;
    }
    Draft.checkLimit(started.size(), Limits.MOVE_PARTS, "%,d waves a move", wave.at());
    double turn = wave.shape().turn();
    double w =
        wave.every()
            ? turn
                / number(
                    wave.pace(),
                    value ->
                        value < turn / Limits.MOVE_VALUE ? "a wave's time must be above 0" : null)
            : figure(wave.pace());
    events.add(
        new Event.Wave(
            now,
            index(wave.channel()),
            wave.shape(),
            w,
            figure(wave.amp()),
            figure(wave.offset()),
            Math.toRadians(figure(wave.phase()))));
  }

  private void repeat(Statement.Repeat repeat) {
    // The allowance makes 0.3 / 0.1 three times, though it is a hair less.
    double times =
        Math.floor(
            number(repeat.times(), value -> value < 0 ? "a repeat cannot be negative" : null)
                + 1e-9);
    Location outer = outermostRepeat;
    outermostRepeat = outer != null ? outer : repeat.at();
    for (long i = 0; i < times && endless == null; i++) {
      run(repeat.body());
    }
    outermostRepeat = outer;
  }

  private void forever(Statement.Forever forever) {
    int firstEvent = events.size();
    int stepsBefore = steps;
    long start = now;
    run(forever.body());
    if (endless != null) {
      return;
    }
    if (now == start) {
      faults.error(
          "timeless-forever",
          forever.at(),
          "this forever takes no time, so it would never let a frame be drawn",
          "put a glide or a wait in it; a wave goes on by itself and needs no forever");
    } else {
      Draft.checkLimit(
          (steps - stepsBefore) / Ticks.seconds(now - start),
          Limits.MOVE_STATEMENTS_A_SECOND,
          "%,d statements a second",
          forever.at());
    }
    endless =
        new UnrolledScript(
            List.copyOf(events.subList(0, firstEvent)),
            List.copyOf(events.subList(firstEvent, events.size())),
            start,
            now - start);
  }

  private int index(Statement.Channel channel) {
    return indexes.computeIfAbsent(
        channel.name(),
        name ->
            poses.contains(name) ? channels.size() + poses.indexOf(name) : channels.indexOf(name));
  }

  private long ticks(Value seconds) {
    double value = number(seconds, each -> each < -1e-9 ? "a time cannot be negative" : null);
    // Anything past the limit is refused, and need only not overflow.
    return Ticks.of(Math.max(0, Math.min(value, 2.0 * Limits.SECONDS)));
  }

  private double figure(@Nullable Value value) {
    return value == null
        ? 0
        : number(
            value,
            each ->
                Math.abs(each) > Limits.MOVE_VALUE
                    ? "a value must stay within the limit of 1,000,000"
                    : null);
  }

  /** Says what is wrong with a number, if anything. */
  private interface Rule {
    @Nullable String objection(double value);
  }

  /** Works a value out, once. A faulty one is reported and counts as 1, which harms nowhere. */
  private double number(Value value, Rule rule) {
    return worked
        .computeIfAbsent(
            value,
            each ->
                faults
                    .attempt(() -> checked(each, rule))
                    .map(OptionalDouble::of)
                    .orElse(OptionalDouble.empty()))
        .orElse(1);
  }

  private double checked(Value value, Rule rule) {
    double number = value.formula().value(params);
    String objection = rule.objection(number);
    if (objection != null) {
      String shown =
          Numbers.isNumber(value.text()) || Math.abs(number) > 1e15
              ? ""
              : ", and this is " + Numbers.text(number, 9);
      throw InputException.of("out-of-range", value.at(), objection + shown);
    }
    return number;
  }
}

package dev.toonreel.puppet.move;

import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One statement of a script. Optional parts that were left out are null, and print so. */
sealed interface Statement {
  Location at();

  /** A channel as a statement names it, in normal form. */
  record Channel(String name, Location at) {}

  /** A channel and the value that it is brought to. */
  record Target(Channel channel, Value value) {}

  record Show(View view, Location at) implements Statement {}

  record Glide(List<Target> targets, Value seconds, @Nullable Ease ease, Location at)
      implements Statement {}

  record Put(List<Target> targets, Location at) implements Statement {}

  /** A wave, whose {@code pace} is seconds a turn if {@code every}, else radians a second. */
  record Wave(
      WaveShape shape,
      Channel channel,
      boolean every,
      Value pace,
      Value amp,
      @Nullable Value offset,
      @Nullable Value phase,
      Location at)
      implements Statement {}

  record Wait(Value seconds, Location at) implements Statement {}

  record If(Value test, List<Statement> then, List<Statement> otherwise, Location at)
      implements Statement {}

  record Repeat(Value times, List<Statement> body, Location at) implements Statement {}

  record Forever(List<Statement> body, Location at) implements Statement {}

  record Mark(String phase, Location at) implements Statement {}
}

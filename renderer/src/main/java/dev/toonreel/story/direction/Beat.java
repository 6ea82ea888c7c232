package dev.toonreel.story.direction;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One thing that a script asks for, with its words understood. Beats play one after another. */
public sealed interface Beat {
  /**
   * A line, and what its brackets ask for.
   *
   * @param off whether it is to be heard from off stage
   */
  record Line(Screenplay.Speech speech, List<Deed> deeds, boolean off, Optional<Span> translation)
      implements Beat {
    Line(Screenplay.Speech speech, List<Deed> deeds, boolean off) {
      this(speech, deeds, off, Optional.empty());
    }

    Line translated(Span words) {
      return new Line(speech, deeds, off, Optional.of(words));
    }

    public Location at() {
      return speech.text().at();
    }

    /** Starts the step in which one of its speakers says it. A subtitle's end gives it a length. */
    public Keys say(Persona who) {
      Keys say = new Keys(at()).text("who", who.id()).text("say", speech.text().text());
      speech
          .time()
          .ifPresent(
              time ->
                  time.end()
                      .ifPresent(end -> say.number("for", Math.max(0.1, end - time.start()))));
      translation.ifPresent(words -> say.text("translation", words.text(), words.at()));
      return say;
    }

    /**
     * Returns its steps at its time. A transcript's stamps say too little to pace a made voice by.
     */
    public List<Node> timed(List<Node> steps, boolean recorded) {
      return speech
          .time()
          .filter(time -> recorded || time.end().isPresent())
          .map(
              time ->
                  List.of(new Keys(at()).number("at", time.start()).list("steps", steps).node()))
          .orElse(steps);
    }

    public Turn turn() {
      return new Turn(speech.who(), false, deeds);
    }
  }

  /** What several actors do at one time. */
  record Action(List<Turn> turns, Location at) implements Beat {}

  /** A narrator's sentence, and what is acted while it is heard. */
  record Told(Line line, List<Beat> acted) implements Beat {}

  /** A shot of some size, of an actor or a thing; with neither, of whoever speaks. */
  record Framing(String size, @Nullable Persona whom, @Nullable Feature where, Location at)
      implements Beat {}

  /** Returns what is done in it, by whom. */
  default Stream<Turn> allTurns() {
    return this instanceof Action action
        ? action.turns().stream()
        : this instanceof Line line
            ? Stream.of(line.turn())
            : this instanceof Told told
                ? told.acted().stream().flatMap(Beat::allTurns)
                : Stream.empty();
  }

  default Stream<Deed> allDeeds() {
    return allTurns().flatMap(turn -> turn.deeds().stream());
  }

  /** The step that a header asks for: text, a sound or a new place. */
  record Cue(Header header, Keys step, Location at) implements Beat {}

  /**
   * What some actors each do, in order.
   *
   * @param who empty for a pause
   * @param everyone whether the script named nobody in particular, so only those present are meant
   */
  record Turn(List<Persona> who, boolean everyone, List<Deed> deeds) {
    /** Returns the entrance that it opens with; a mood or a prop may be taken on before. */
    public Optional<Deed> entrance() {
      return deeds.stream()
          .filter(deed -> !deed.is(Act.MOOD, Act.HOLD, Act.WEAR))
          .findFirst()
          .filter(deed -> deed.is(Act.ENTER));
    }
  }
}

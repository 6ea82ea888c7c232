package dev.toonreel.story.direction;

import dev.toonreel.source.Location;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Span;
import java.util.List;
import java.util.Optional;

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

    public Turn turn() {
      return new Turn(speech.who(), false, deeds);
    }
  }

  /** What several actors do at one time. */
  record Action(List<Turn> turns, Location at) implements Beat {}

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
          .filter(deed -> !deed.is(Term.Sort.MOOD, Term.Sort.HOLD))
          .findFirst()
          .filter(deed -> deed.verb() == Term.Sort.ENTER);
    }
  }
}

package dev.toonreel.story.blocking;

import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Persona;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds where a script gives way to its end card. */
record Ending(Predicate<Persona> narrates) {
  /**
   * Returns the index of the end card after which nothing more is to be seen; -1 if there is none.
   */
  int in(List<Beat> scene) {
    int found = -1;
    for (int i = scene.size() - 1; i > 0 && isUnseen(scene.get(i)); i--) {
      found = scene.get(i) instanceof Beat.Cue cue && cue.header() == Header.END_CARD ? i : found;
    }
    return found;
  }

  private boolean isUnseen(Beat beat) {
    if (beat instanceof Beat.Cue cue) {
      return !Set.of(Header.SLIDE, Header.CHART, Header.BULLET, Header.LABEL)
          .contains(cue.header());
    }
    if (beat instanceof Beat.Line line) {
      return line.off() || line.speech().who().stream().allMatch(narrates);
    }
    return !(beat instanceof Beat.Framing)
        && beat.allDeeds().allMatch(deed -> deed.is(Deed.Act.WAIT, Deed.Act.SOUND));
  }
}

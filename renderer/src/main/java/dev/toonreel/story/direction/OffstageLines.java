package dev.toonreel.story.direction;

import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Persona;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Has one who speaks a single line and then comes in say it from outside. */
final class OffstageLines {
  private OffstageLines() {}

  static List<Beat> mark(List<Beat> beats) {
    // For each who has done nothing in this scene but say one line, where that is.
    Map<Persona, Integer> onlyLine = new HashMap<>();
    Set<Persona> met = new HashSet<>();
    for (int i = 0; i < beats.size(); i++) {
      Beat beat = beats.get(i);
      if (beat instanceof Beat.Cue cue && cue.header() == Header.PLACE) {
        onlyLine.clear();
        met.clear();
      }
      for (Beat.Turn turn : beat.allTurns().filter(each -> !each.everyone()).toList()) {
        for (Persona who : turn.who()) {
          Integer line = onlyLine.remove(who);
          if (line != null
              && turn.entrance().isPresent()
              && beats.get(line) instanceof Beat.Line said) {
            beats.set(line, new Beat.Line(said.speech(), said.deeds(), true, said.translation()));
          } else if (met.add(who)
              && beat instanceof Beat.Line
              && turn.who().size() == 1
              && turn.deeds().stream().allMatch(deed -> deed.is(Act.MOOD))) {
            onlyLine.put(who, i);
          }
        }
      }
    }
    return beats;
  }
}

package dev.toonreel.story.blocking;

import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Persona;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who has to do with whom in a scene, and who is on the stage when. */
final class Dealings {
  /** So many exchanges make two as close as they can be, so that one more line moves nobody. */
  private static final double CLOSEST = 3;

  private final CallSheet sheet;
  private final Map<Set<Persona>, Integer> exchanges = new HashMap<>();
  private final Map<Persona, Integer> comings = new HashMap<>();
  private final Map<Persona, Integer> goings = new HashMap<>();
  private final Map<Persona, String> ways = new HashMap<>();
  private final Map<Persona, Deed> seats = new HashMap<>();

  /** For each who enters, how many lines have been spoken by then. */
  private final Map<Persona, Integer> cues = new HashMap<>();

  private int lines;

  /** Where those who come in go, or put things. */
  private final List<Feature> errands = new ArrayList<>();

  private final Set<Set<Persona>> touches = new HashSet<>();
  private final Set<Persona> spoken = new HashSet<>();
  private @Nullable Persona lastSpeaker;
  private int moment;

  Dealings(List<Beat> scene, CallSheet sheet) {
    this.sheet = sheet;
    for (Beat beat : scene) {
      // Those who are named together belong together.
      beat.allTurns()
          .filter(turn -> !turn.everyone() && turn.who().size() == 2)
          .forEach(turn -> exchange(turn.who().get(0), turn.who().get(1), 2));
      beat.allTurns()
          .filter(turn -> !turn.everyone())
          .forEach(
              turn -> turn.who().forEach(who -> turn.deeds().forEach(deed -> note(who, deed))));
      if (beat instanceof Beat.Line line && !line.off()) {
        line.speech().who().stream().filter(sheet.cast()::contains).limit(1).forEach(this::speaks);
      }
    }
  }

  private void note(Persona who, Deed deed) {
    if (deed.is(Act.EXIT, Act.VANISH)) {
      goings.put(who, ++moment);
    } else if (deed.is(Act.ENTER)) {
      ways.putIfAbsent(who, deed.what());
      cues.putIfAbsent(who, lines);
      appears(who);
    } else if (deed.is(Act.SIT) && !spoken.contains(who)) {
      seats.putIfAbsent(who, deed);
    }
    if (!sheet.starts(who) && deed.where() != null) {
      errands.add(deed.where());
    }
    if (deed.is(Act.HAND, Act.GIVE, Act.GREET) && deed.whom() != null && !who.equals(deed.whom())) {
      touches.add(Set.of(who, deed.whom()));
    }
    exchange(who, deed.whom(), deed.is(Act.HAND, Act.GIVE, Act.GREET, Act.TAKE, Act.TOUCH) ? 2 : 1);
  }

  private void speaks(Persona who) {
    if (!comings.containsKey(who)) {
      appears(who);
    }
    exchange(who, lastSpeaker, 1);
    lastSpeaker = who;
    lines++;
    spoken.add(who);
  }

  private void appears(Persona who) {
    comings.putIfAbsent(who, sheet.starts(who) ? 0 : ++moment);
    goings.remove(who);
  }

  private void exchange(Persona one, @Nullable Persona other, int count) {
    if (other != null && !other.equals(one)) {
      exchanges.merge(Set.of(one, other), count, Integer::sum);
    }
  }

  /** Returns how much two have to do with each other, from 0 to 1. */
  double tie(Persona one, Persona other) {
    return Math.min(
        1,
        (exchanges.getOrDefault(Set.of(one, other), 0) + (arriveTogether(one, other) ? 2 : 0))
            / CLOSEST);
  }

  /** Tells whether two come in with no line between. */
  boolean arriveTogether(Persona one, Persona other) {
    return cues.containsKey(one) && Objects.equals(cues.get(one), cues.get(other));
  }

  /** Tells whether two are ever on the stage together. */
  boolean meet(Persona one, Persona other) {
    return coming(one) < going(other) && coming(other) < going(one);
  }

  /** Returns the order of someone's first entrance; 0 for one who is there from the start. */
  int coming(Persona who) {
    return comings.getOrDefault(who, sheet.starts(who) ? 0 : 1);
  }

  private int going(Persona who) {
    return goings.getOrDefault(who, Integer.MAX_VALUE);
  }

  /** Returns the side from which someone is said to come; else it is empty. */
  String way(Persona who) {
    return ways.getOrDefault(who, "");
  }

  /** Returns the deed by which someone sits down before it has said anything. */
  Optional<Deed> seat(Persona who) {
    return Optional.ofNullable(seats.get(who));
  }

  /** Tells whether anybody comes or goes. */
  boolean hasTraffic() {
    return moment > 0;
  }

  List<Feature> errands() {
    return errands;
  }

  /** Tells whether two hand each other something, or greet. */
  boolean touch(Persona one, Persona other) {
    return touches.contains(Set.of(one, other));
  }
}

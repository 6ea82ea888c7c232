package dev.toonreel.story.blocking;

import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.screenplay.Persona;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Looks through a scene for who is in it, who is there from the start, and how. */
final class CallSheet {
  private static final Act[] UNSEEN = {
    Act.MOOD, Act.WAIT, Act.SOUND, Act.HOLD, Act.WEAR, Act.EMOTE
  };

  /** Each who is seen, in order, and whether it is there from the start. */
  private final Map<Persona, Boolean> seen = new LinkedHashMap<>();

  private final Set<Persona> mentioned = new LinkedHashSet<>();
  private final Map<Persona, List<Deed>> deeds = new HashMap<>();
  private final Set<Deed> opening = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Predicate<Persona> narrates;
  private boolean begun;
  private boolean allEnter;

  CallSheet(List<Beat> scene, Predicate<Persona> narrates) {
    this.narrates = narrates;
    scene.forEach(beat -> note(beat, false));
    mentioned.forEach(who -> seen.putIfAbsent(who, true));
  }

  private void note(Beat beat, boolean told) {
    if (beat instanceof Beat.Action action) {
      action.turns().forEach(turn -> note(turn, told));
    } else if (beat instanceof Beat.Told tale) {
      tale.acted().forEach(each -> note(each, true));
      begun |= !tale.acted().isEmpty();
    } else if (beat instanceof Beat.Framing shot && shot.whom() != null) {
      mention(shot.whom());
    } else if (beat instanceof Beat.Line line) {
      if (!line.off()) {
        note(line.turn(), false);
        line.speech().who().stream()
            .filter(narrates.negate())
            .forEach(who -> seen.putIfAbsent(who, !allEnter));
      }
      begun |= !line.speech().who().stream().allMatch(narrates);
    }
  }

  /** In a told story, whoever is first named after it has begun comes on then. */
  private void note(Beat.Turn turn, boolean told) {
    allEnter |= turn.everyone() && turn.entrance().isPresent() && seen.isEmpty();
    for (Persona who : turn.who()) {
      for (Deed deed : turn.deeds()) {
        List<Deed> own = deeds.computeIfAbsent(who, each -> new ArrayList<>());
        // One who does something and then lies down is not found lying.
        boolean follows =
            deed.is(Act.LIE)
                && deed.how() != Deed.How.ALREADY
                && own.stream()
                    .anyMatch(earlier -> earlier.is(Act.MOVE, Act.TOUCH, Act.TAKE, Act.USE));
        own.add(deed);
        if (!follows
            && (!begun || ((told || deed.how() == Deed.How.ALREADY) && !seen.containsKey(who)))) {
          opening.add(deed);
        }
        if (!turn.everyone() && deed.is(UNSEEN)) {
          mention(who);
        } else if (!turn.everyone() && (!narrates.test(who) || deed.is(Act.ENTER))) {
          seen.putIfAbsent(
              who, !deed.is(Act.ENTER) && !allEnter && !(told && begun && deed.is(Act.WALK)));
        }
        Optional.ofNullable(deed.whom()).ifPresent(this::mention);
      }
    }
  }

  private void mention(Persona who) {
    if (!narrates.test(who)) {
      mentioned.add(who);
    }
  }

  Set<Persona> cast() {
    return seen.keySet();
  }

  /** Has one who is never mentioned there from the start. */
  void add(Persona who) {
    seen.putIfAbsent(who, true);
  }

  boolean starts(Persona who) {
    return seen.getOrDefault(who, false);
  }

  /** Returns the first deed that tells how or where someone rests, or that it does not. */
  Optional<Deed> firstPosture(Persona who) {
    return deeds.getOrDefault(who, List.of()).stream()
        .filter(
            deed ->
                deed.is(Act.SIT, Act.LIE, Act.STAND, Act.WALK, Act.ENTER, Act.JUMP)
                    || (deed.is(Act.STAY) && (deed.where() != null || deed.whom() != null)))
        .findFirst();
  }

  /** Tells whether a deed comes before anyone speaks, and so may be how the scene is found. */
  boolean opens(Deed deed) {
    return opening.contains(deed);
  }
}

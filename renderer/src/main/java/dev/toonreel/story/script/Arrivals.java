package dev.toonreel.story.script;

import dev.toonreel.story.script.Term.Sort;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Looks ahead through a script for who is on stage at the start, and who is ever seen. */
final class Arrivals {
  private final Set<Member> narrators;
  private final Set<Member> seen = new HashSet<>();
  private final Set<Member> heardOff = new HashSet<>();
  private final Set<Member> heardFirst = new HashSet<>();
  private final Map<Member, Deed> firstCrossings = new HashMap<>();

  Arrivals(List<Beat> beats, List<Part> parts) {
    this.narrators =
        parts.stream().filter(Part::narrates).map(Part::member).collect(Collectors.toSet());
    narrators.forEach(this::hear);
    for (Beat beat : beats) {
      if (beat instanceof Beat.Action action) {
        action.turns().forEach(this::note);
      } else if (beat instanceof Beat.Line line) {
        if (line.off()) {
          hear(line.who());
        } else if (!narrators.contains(line.who())) {
          seen.add(line.who());
        }
        note(line.turn());
      }
    }
  }

  private void hear(Member member) {
    heardOff.add(member);
    if (!seen.contains(member)) {
      heardFirst.add(member);
    }
  }

  private void note(Beat.Turn turn) {
    Optional<Deed> crossing =
        turn.deeds().stream()
            .filter(deed -> deed.verb() == Sort.ENTER || deed.verb() == Sort.EXIT)
            .findFirst();
    if (!turn.isSeen() || (turn.everyone() && crossing.isEmpty())) {
      return;
    }
    for (Member member : turn.who()) {
      if (!turn.everyone() || !narrators.contains(member)) {
        seen.add(member);
        crossing.ifPresent(deed -> firstCrossings.putIfAbsent(member, deed));
      }
    }
  }

  /** Tells whether it needs a place on the stage, as a mere voice does not. */
  boolean isEverSeen(Member member) {
    return seen.contains(member) || !heardOff.contains(member);
  }

  boolean isEverHeardOff(Member member) {
    return heardOff.contains(member);
  }

  boolean startsOff(Member member) {
    return heardFirst.contains(member) || firstEntrance(member).isPresent();
  }

  /** Returns the side that the script gives for its first entrance; empty if it gives none. */
  String side(Member member) {
    return firstEntrance(member).map(Deed::what).orElse("");
  }

  private Optional<Deed> firstEntrance(Member member) {
    return Optional.ofNullable(firstCrossings.get(member))
        .filter(deed -> deed.verb() == Sort.ENTER);
  }
}

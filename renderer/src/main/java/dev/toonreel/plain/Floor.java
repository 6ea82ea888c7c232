package dev.toonreel.plain;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is on stage and where, as the script goes on, in stage pixels. */
final class Floor {
  /** What {@code walk} leaves between an actor and the one that it goes up to. */
  private static final double GAP = 50;

  private final double width;
  private final Map<Member, Standing> row = new LinkedHashMap<>();
  private final Map<Member, Double> present = new LinkedHashMap<>();

  Floor(List<Standing> lineup, Arrivals arrivals, double width) {
    this.width = width;
    for (Standing standing : lineup) {
      Member member = standing.part().member();
      row.put(member, standing);
      if (!arrivals.startsOff(member)) {
        present.put(member, standing.x());
      }
    }
  }

  double width() {
    return width;
  }

  boolean has(Member member) {
    return present.containsKey(member);
  }

  List<Member> present() {
    return List.copyOf(present.keySet());
  }

  Standing standing(Member member) {
    return Objects.requireNonNull(row.get(member));
  }

  /** Returns where it is; for one who is off stage, where it will come to. */
  double x(Member member) {
    return present.getOrDefault(member, standing(member).x());
  }

  void put(Member member, double x) {
    present.put(member, x);
  }

  void remove(Member member) {
    present.remove(member);
  }

  String nearerSide(Member member) {
    return x(member) < width / 2 + 1 ? "left" : "right";
  }

  /** Returns about how far it is from an actor's spot to out of sight on one side. */
  double toWings(Member member, String side) {
    return (side.equals("left") ? x(member) : width - x(member))
        + standing(member).room()
        + 0.15 * standing(member).height();
  }

  /** Returns where {@code walk} stops an actor who goes up to another. */
  double beside(Member member, Member other) {
    double room = standing(member).reach() + standing(other).reach() + GAP;
    double ahead = x(other) - x(member);
    return Math.abs(ahead) <= room ? x(member) : x(other) - Math.signum(ahead) * room;
  }

  /** Returns the spot nearest to a wanted one that is clear of the others, else where it is now. */
  double clearSpot(Member member, double wanted, @Nullable Member partner) {
    double room = standing(member).room();
    List<Member> others = present.keySet().stream().filter(other -> !other.equals(member)).toList();
    double inside = Math.max(room, Math.min(width - room, wanted));
    if (others.stream()
        .allMatch(other -> other.equals(partner) || isClear(member, inside, other))) {
      return inside;
    }
    return others.stream()
        .flatMap(
            other -> Stream.of(-1, 1).map(way -> x(other) + way * (room + standing(other).room())))
        .filter(x -> x >= room && x <= width - room)
        .sorted(Comparator.comparingDouble(x -> Math.abs(x - wanted)))
        .filter(x -> others.stream().allMatch(other -> isClear(member, x, other)))
        .findFirst()
        .orElse(x(member));
  }

  /** Returns those who stand where an actor is. */
  List<Member> inTheWayOf(Member member) {
    return present.keySet().stream()
        .filter(other -> !other.equals(member) && !isClear(member, x(member), other))
        .toList();
  }

  private boolean isClear(Member member, double x, Member other) {
    return Math.abs(x - x(other)) >= standing(member).room() + standing(other).room() - 1;
  }
}

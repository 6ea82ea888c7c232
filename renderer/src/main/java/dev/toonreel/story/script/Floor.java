package dev.toonreel.story.script;

import java.util.ArrayList;
import java.util.Collections;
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

  /** Nobody moves aside by less than this. */
  private static final double SLACK = 4;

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

  /**
   * Puts an actor as near to a spot as the row allows, next to a partner if it has one, and returns
   * those who had to move aside for it.
   */
  List<Member> squeezeIn(Member member, double wanted, @Nullable Member partner) {
    List<Member> others =
        present.keySet().stream()
            .filter(other -> !other.equals(member))
            .sorted(Comparator.comparingDouble(this::x))
            .toList();
    int place =
        partner == null
            ? (int) others.stream().filter(other -> x(other) < wanted).count()
            : others.indexOf(partner) + (x(member) < x(partner) ? 0 : 1);
    List<Member> toLeft = new ArrayList<>(others.subList(0, place));
    Collections.reverse(toLeft);
    List<Member> toRight = others.subList(place, others.size());
    double room = standing(member).room();
    double spot =
        partner == null
            ? wanted
            : x(member) < x(partner)
                ? Math.min(wanted, x(partner) - apart(member, partner))
                : Math.max(wanted, x(partner) + apart(member, partner));
    spot = Math.max(widthOf(toLeft) + room, Math.min(width - widthOf(toRight) - room, spot));
    present.put(member, Math.abs(spot - wanted) < SLACK ? wanted : spot);
    return Stream.concat(push(member, toLeft, -1).stream(), push(member, toRight, 1).stream())
        .toList();
  }

  private List<Member> push(Member pusher, List<Member> outwards, int way) {
    List<Member> moved = new ArrayList<>();
    Member inner = pusher;
    for (Member other : outwards) {
      double nearest = x(inner) + way * apart(inner, other);
      if (way * (nearest - x(other)) > SLACK) {
        present.put(other, nearest);
        moved.add(other);
      }
      inner = other;
    }
    return moved;
  }

  private double apart(Member one, Member other) {
    return standing(one).room() + standing(other).room();
  }

  private double widthOf(List<Member> members) {
    return members.stream().mapToDouble(member -> 2 * standing(member).room()).sum();
  }
}

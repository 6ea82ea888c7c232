package dev.toonreel.story.blocking;

import dev.toonreel.puppet.rig.Posed;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.screenplay.Keys;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Looks ahead for who is seen and when, and stands them in one row, as large as will fit. */
final class Lineup {
  private static final double MARGIN = 30;
  private static final double WIDEST_GAP = 300;

  /** A tail may pass this share of the body's width behind a neighbour; a face never does. */
  private static final double BODY_SHARE = 0.85;

  /** Widths are rounded up to this, so that a touch to the artwork seldom moves anyone. */
  private static final double GRAIN = 10;

  private static final double TALL_STAGE_SCALE = 1.4;
  private static final double SMALL_CAST_HEIGHT = 400;
  private static final double LARGEST_SCALE = 1.8;
  private static final double SMALLEST_SCALE = 0.25;

  /** The rest of the stage's height is for the bubbles. */
  private static final double TALLEST_SHARE = 0.6;

  private final Floor floor;
  private final Set<Whereabouts> seen = new HashSet<>();
  private final Set<Whereabouts> heardFirst = new HashSet<>();
  private final Map<Whereabouts, Deed> firstCrossings = new HashMap<>();

  private Lineup(Floor floor) {
    this.floor = floor;
  }

  /** Sets the floor for the start, and returns the scene's {@code cast}. */
  static Keys cast(Floor floor, List<Beat> beats, Size size, Location at) {
    Lineup lineup = new Lineup(floor);
    floor.all().stream().filter(who -> who.guise.narrates()).forEach(lineup::hear);
    beats.forEach(lineup::note);
    List<Whereabouts> row = lineup.row();
    space(row, size);
    row.stream().filter(who -> !lineup.startsOff(who)).forEach(floor.present::add);
    double middle = floor.present.stream().mapToDouble(who -> who.x).average().orElse(0);
    Keys cast = new Keys(at);
    // The tallest come first, and so paint at the back.
    Stream<Whereabouts> all = Stream.concat(row.stream(), floor.all().stream()).distinct();
    for (Whereabouts who : all.sorted(Comparator.comparingDouble(each -> -each.height)).toList()) {
      Keys actor = who.guise.keys();
      if (who.height > 0) {
        actor.number("x", who.x / size.stageWidth()).number("height", who.height);
      }
      if (floor.has(who) && Math.abs(who.x - middle) > who.room / 2) {
        actor.text("facing", who.x < middle ? "right" : "left");
      }
      cast.keys(who.persona.id(), who.heardOff ? actor.yes("hidden") : actor);
    }
    floor.scale = row.isEmpty() ? 1 : row.get(0).height / row.get(0).guise.height();
    return cast;
  }

  private void hear(Whereabouts who) {
    who.heardOff = true;
    if (!seen.contains(who)) {
      heardFirst.add(who);
    }
  }

  private void note(Beat beat) {
    if (beat instanceof Beat.Action action) {
      action.turns().forEach(this::note);
    } else if (beat instanceof Beat.Line line) {
      for (Whereabouts who : line.speech().who().stream().map(floor::of).toList()) {
        if (line.off()) {
          hear(who);
        } else if (!who.guise.narrates()) {
          seen.add(who);
        }
      }
      note(line.turn());
    }
  }

  private void note(Beat.Turn turn) {
    Optional<Deed> crossing =
        turn.deeds().stream().filter(deed -> deed.is(Act.ENTER, Act.EXIT)).findFirst();
    boolean shows = !turn.deeds().stream().allMatch(deed -> deed.is(Act.MOOD, Act.WAIT));
    for (Whereabouts who : turn.who().stream().map(floor::of).toList()) {
      if (shows && (!turn.everyone() || (crossing.isPresent() && !who.guise.narrates()))) {
        seen.add(who);
        crossing.ifPresent(deed -> firstCrossings.putIfAbsent(who, deed));
      }
    }
  }

  private Optional<Deed> entrance(Whereabouts who) {
    return Optional.ofNullable(firstCrossings.get(who)).filter(deed -> deed.is(Act.ENTER));
  }

  private boolean startsOff(Whereabouts who) {
    return heardFirst.contains(who) || entrance(who).isPresent();
  }

  /** A mere voice has no place. Whoever enters stands at that end, and so crosses nobody. */
  private List<Whereabouts> row() {
    List<Whereabouts> cast =
        floor.all().stream().filter(who -> seen.contains(who) || !who.heardOff).toList();
    List<Whereabouts> row = new ArrayList<>(cast.stream().filter(who -> !startsOff(who)).toList());
    for (int i = 0; i < cast.size(); i++) {
      if (startsOff(cast.get(i))) {
        String side = entrance(cast.get(i)).map(Deed::what).orElse("");
        boolean left = side.isEmpty() ? 2 * i + 1 < cast.size() : side.equals("left");
        row.add(left ? 0 : row.size(), cast.get(i));
      }
    }
    return row;
  }

  private static void space(List<Whereabouts> row, Size size) {
    row.forEach(who -> who.room = room(who));
    double needed = 2 * row.stream().mapToDouble(who -> who.room).sum();
    double usable = size.stageWidth() - 2 * MARGIN;
    double tallest = row.stream().mapToDouble(who -> who.guise.height()).max().orElse(1);
    double wished =
        Math.max(
            size.stageHeight() >= 1.25 * size.stageWidth() ? TALL_STAGE_SCALE : 1,
            Math.min(LARGEST_SCALE, SMALL_CAST_HEIGHT / tallest));
    double scale =
        Math.min(
            Math.min(wished, TALLEST_SHARE * size.stageHeight() / tallest),
            Math.max(SMALLEST_SCALE, usable / needed));
    // A crowd that does not fit even at the smallest size closes up, and overlaps.
    double spacing = Math.min(scale, usable / needed);
    double gap = Math.min(WIDEST_GAP, (usable - needed * spacing) / (row.size() + 1));
    double edge = (size.stageWidth() - needed * spacing - gap * (row.size() - 1)) / 2;
    for (Whereabouts who : row) {
      who.height = Math.max(3, Math.rint(who.guise.height() * scale));
      who.room *= spacing;
      who.home = edge + who.room;
      who.x = who.home;
      edge += 2 * who.room + gap;
    }
  }

  static double room(Whereabouts who) {
    double room = 0;
    for (View view : View.values()) {
      Posed posed = who.atRest(view, who.guise.height());
      room =
          Math.max(room, Math.max(farthest(posed.face()), BODY_SHARE * farthest(posed.bounds())));
    }
    return GRAIN * Math.max(1, Math.ceil(room / GRAIN));
  }

  private static double farthest(Rectangle2D box) {
    return Math.max(box.getMaxX(), -box.getMinX());
  }
}

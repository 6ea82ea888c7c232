package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Location;
import dev.toonreel.story.blocking.Player.Rest;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.words.Words;
import java.awt.geom.Point2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Puts those who start a scene in their places: where it says, where their roles belong, or in a
 * group.
 */
final class Arrangement {

  private final SetFloor floor;
  private final CallSheet sheet;
  private final Berths berths;
  private final Map<Player, Keys> shows = new LinkedHashMap<>();
  private final Set<Deed> done = Collections.newSetFromMap(new IdentityHashMap<>());

  private Arrangement(SetFloor floor, CallSheet sheet, Berths berths) {
    this.floor = floor;
    this.sheet = sheet;
    this.berths = berths;
  }

  /**
   * Writes the setting, and returns the deeds that it has seen to. With {@code spotted}, spots are
   * used unasked.
   */
  static Set<Deed> set(
      List<Player> cast,
      SetFloor floor,
      CallSheet sheet,
      Berths berths,
      boolean spotted,
      Location at) {
    Arrangement arrangement = new Arrangement(floor, sheet, berths);
    List<Player> starters = cast.stream().filter(who -> sheet.starts(who.persona)).toList();
    starters.stream()
        .sorted(
            Comparator.comparing(
                who -> sheet.firstPosture(who.persona).map(Deed::whom).isPresent()))
        .forEach(
            who ->
                sheet
                    .firstPosture(who.persona)
                    .ifPresent(deed -> arrangement.asked(who, deed, at)));
    if (spotted) {
      new Usher(
              floor,
              sheet,
              berths.homes().dealings(),
              (who, spot) ->
                  arrangement.put(who, Berths.Berth.on(spot), Berths.Berth.on(spot).rest(), at))
          .seat(cast);
      cast.stream()
          .filter(who -> who.present && sheet.firstPosture(who.persona).isEmpty())
          .forEach(
              who ->
                  berths.homes().clearOfSlides(who).ifPresent(x -> arrangement.stand(who, x, at)));
    } // One who was stood by something may be in front of a seat that has been taken since.
    floor
        .present()
        .filter(who -> who.rest == Rest.STANDING && who.spot == null)
        .forEach(who -> arrangement.move(who, floor.roomFor(who, who.x), at));
    arrangement.atHome(cast, at);
    arrangement.shows.forEach(
        (who, show) -> {
          floor.trodden.add(new Point2D.Double(who.x, who.room));
          floor.setting.add(
              (who.spot == null ? show.text("facing", arrangement.facing(who, cast)) : show)
                  .node());
        });
    return arrangement.done;
  }

  /** One who sits or lies alone is turned to whoever is to come, as it cannot turn later. */
  private String facing(Player who, List<Player> cast) {
    String way = floor.facing(who);
    return who.rest == Rest.STANDING || !way.equals("front")
        ? way
        : cast.stream()
                    .filter(other -> !other.present)
                    .mapToDouble(other -> other.home)
                    .average()
                    .orElse(floor.width)
                < who.x
            ? "left"
            : "right";
  }

  private Keys show(Player who, Location at) {
    who.present = true;
    Keys show = new Keys(at).text("show", who.persona.id());
    shows.put(who, show);
    return show;
  }

  private void stand(Player who, double x, Location at) {
    who.moveTo(x, null, Rest.STANDING);
    show(who, at).number("x", floor.share(x));
  }

  private void put(Player who, Berths.Berth berth, Rest rest, Location at) {
    who.settle(berth, rest);
    Keys show = show(who, at).number("x", floor.share(berth.x())).text("spot", berth.name());
    if (rest == Rest.LYING || (berth.spot() != null && berth.spot().kind() == Spot.Kind.BED)) {
      show.text("posture", Words.key(rest.name()));
    }
  }

  /** One who stands up has been sitting, and one who sits up has been lying. */
  private void asked(Player who, Deed deed, Location at) {
    who.x = floor.present().mapToDouble(other -> other.x).average().orElse(floor.width / 2);
    if (deed.what().equals("up") && deed.is(Act.STAND, Act.SIT) && deed.where() == null) {
      Rest rest = deed.is(Act.STAND) ? Rest.SITTING : Rest.LYING;
      Berths.Berth berth = berths.find(who, deed.toward(null, null), rest);
      if (berth.spot() != null || rest == Rest.LYING) {
        put(who, berth, rest, at);
      }
    } else if (sheet.opens(deed) && deed.is(Act.SIT, Act.LIE)) {
      Rest rest = deed.is(Act.SIT) ? Rest.SITTING : Rest.LYING;
      put(who, berths.find(who, deed, rest), rest, deed.at());
      done.add(deed);
    } else if (sheet.opens(deed) && deed.is(Act.STAND, Act.STAY)) {
      berths
          .station(who, deed)
          .ifPresentOrElse(
              berth -> put(who, berth, berth.rest(), deed.at()),
              () -> berths.standingBy(who, deed).ifPresent(x -> stand(who, x, deed.at())));
      if (who.present) {
        done.add(deed);
      }
    }
  }

  /** Stands the rest round those who have their places, or will make straight for a seat. */
  private void atHome(List<Player> cast, Location at) {
    floor.present().forEach(Player::settleHere);
    cast.stream().filter(who -> !sheet.starts(who.persona)).forEach(this::keepSeat);
    List<Player> loose =
        cast.stream().filter(who -> who.present ? isAnywhere(who) : who.post == null).toList();
    berths.homes().plan(loose);
    for (Player who : loose) {
      floor.trodden.add(new Point2D.Double(who.home, who.room));
      if (who.present) {
        move(who, who.home, at);
      } else if (sheet.starts(who.persona)) {
        stand(who, who.home, at);
      }
    }
  }

  /** Tells whether someone is found on the ground, by nothing and nobody in particular. */
  private boolean isAnywhere(Player who) {
    return who.rest != Rest.STANDING
        && who.on.equals(Feature.GROUND)
        && sheet
            .firstPosture(who.persona)
            .filter(
                deed -> deed.whom() == null && (deed.where() == null || deed.where().isGround()))
            .isPresent()
        && floor
            .others(who)
            .noneMatch(
                other ->
                    sheet
                        .firstPosture(other.persona)
                        .map(Deed::whom)
                        .filter(who.persona::equals)
                        .isPresent());
  }

  private void move(Player who, double x, Location at) {
    who.x = x;
    Objects.requireNonNull(shows.get(who))
        .all(new Keys(at).number("x", floor.share(x)).node().entries());
  }

  private void keepSeat(Player who) {
    berths
        .homes()
        .dealings()
        .seat(who.persona)
        .filter(deed -> deed.where() == null || !floor.called(deed.where()).isEmpty())
        .map(deed -> berths.find(who, deed, Rest.SITTING).spot())
        .ifPresent(
            seat -> {
              who.post = seat;
              who.home = seat.x();
            });
  }
}

package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.story.direction.Deed.Act;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Shows those whom the script puts nowhere to the spots that a scene implies.
 *
 * @param place puts someone on a spot
 */
record Usher(SetFloor floor, CallSheet sheet, Dealings dealings, BiConsumer<Player, Spot> place) {
  /** Nobody takes the seat of its role further than this from all the others. */
  private static final double EARSHOT = 760;

  /** Places those of a scene's cast that it can, if they start the scene. */
  void seat(List<Player> cast) {
    waiting(cast)
        .forEach(
            who ->
                byRole(
                    who,
                    spot ->
                        who.belongsAt(spot)
                            || (cast.size() == 1
                                && who.speaks
                                && spot.roles().contains("presenter"))));
    waiting(cast).stream()
        .filter(who -> who.speaks && maySit(who))
        .findFirst()
        .ifPresent(this::behindCounter);
    beforeLeader(waiting(cast).stream().filter(this::maySit).toList());
    atTable(waiting(cast).stream().filter(who -> !sitsLater(who)).toList(), cast);
  }

  private List<Player> waiting(List<Player> cast) {
    return cast.stream().filter(who -> !who.present && sheet.starts(who.persona)).toList();
  }

  private boolean maySit(Player who) {
    return who.body().dresses() && sheet.firstPosture(who.persona).isEmpty();
  }

  private boolean sitsLater(Player who) {
    return sheet.firstPosture(who.persona).filter(deed -> deed.is(Act.SIT)).isPresent();
  }

  private boolean hasCompany(Spot seat) {
    return floor.present().findAny().isEmpty()
        || floor.present().anyMatch(other -> Math.abs(other.x - seat.x()) < EARSHOT);
  }

  private boolean hasRoom(Spot spot, Player who) {
    return floor.isFree(spot, who)
        && !floor.isAtTheEdge(spot, who)
        && floor
            .others(who)
            .allMatch(other -> Math.abs(other.x - spot.x()) > 0.8 * (who.room + other.room));
  }

  private void byRole(Player who, Predicate<Spot> own) {
    floor.spots.stream()
        .filter(own)
        .filter(
            spot ->
                hasRoom(spot, who)
                    && (spot.kind() == Spot.Kind.MARK || (maySit(who) && hasCompany(spot))))
        .min(
            Comparator.comparing((Spot spot) -> spot.kind() != Spot.Kind.MARK)
                .thenComparingDouble(
                    spot ->
                        floor.others(who).mapToDouble(other -> Math.abs(other.x - spot.x())).sum()))
        .ifPresent(spot -> place.accept(who, spot));
  }

  /** A counter that a visitor comes to is served by one who is there already. */
  private void behindCounter(Player who) {
    dealings.errands().stream()
        .flatMap(site -> floor.called(site).stream())
        .flatMap(counter -> floor.behind(counter).stream())
        .filter(
            post ->
                post.kind() == Spot.Kind.MARK
                    && !post.roles().isEmpty()
                    && floor.isFree(post, who)
                    && !floor.isAnothers(post, who))
        .findFirst()
        .ifPresent(post -> place.accept(who, post));
  }

  /**
   * With a teacher at the board, the rest are the class: they take the seats that are kept for some
   * role and face that way.
   */
  private void beforeLeader(List<Player> rest) {
    floor
        .present()
        .filter(
            who ->
                who.rest == Player.Rest.STANDING
                    && who.spot != null
                    && who.belongsAt(who.spot)
                    && !floor.serves(who.spot))
        .findFirst()
        .ifPresent(
            leader ->
                rest.forEach(
                    who ->
                        byRole(
                            who,
                            seat ->
                                seat.kind() == Spot.Kind.SEAT
                                    && !seat.roles().isEmpty()
                                    && !floor.isAnothers(seat, who)
                                    && seat.facing()
                                        == (leader.x < seat.x()
                                            ? Spot.Facing.LEFT
                                            : Spot.Facing.RIGHT))));
  }

  /**
   * People sit where a table is meant for talking at, and there are seats for all but one; on a
   * narrow stage that one would hide them.
   */
  private void atTable(List<Player> rest, List<Player> cast) {
    if (rest.isEmpty()
        || !rest.stream().allMatch(this::maySit)
        || floor.present().anyMatch(who -> who.rest == Player.Rest.STANDING)
        || cast.size() == 1) {
      return;
    }
    long needed =
        floor.isWide() || cast.size() <= 3
            ? Math.min(rest.size(), Math.max(2, rest.size() - 1))
            : cast.stream().filter(who -> !who.present).count();
    floor
        .all(Spot.Kind.SURFACE)
        .map(table -> floor.seatsAt(table).toList())
        .filter(
            seats ->
                floor.present().allMatch(who -> seats.contains(who.spot))
                    && (floor.present().findAny().isPresent()
                        || seats.stream()
                            .anyMatch(seat -> !seat.roles().isEmpty() && seats.size() > 1)))
        .map(
            seats ->
                seats.stream()
                    .filter(
                        seat ->
                            floor.isFree(seat, rest.get(0))
                                && !floor.isAtTheEdge(seat, rest.get(0)))
                    .sorted(Comparator.comparingDouble(Spot::depth))
                    .toList())
        .filter(free -> free.size() >= needed)
        .findFirst()
        .ifPresent(
            free ->
                IntStream.range(0, Math.min(rest.size(), free.size()))
                    .forEach(i -> place.accept(rest.get(i), free.get(i))));
  }
}

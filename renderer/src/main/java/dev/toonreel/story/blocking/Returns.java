package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.screenplay.Keys;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Brings people back to their posts, or into the group, after business with a thing or each other.
 */
record Returns(SetFloor floor, Homes homes) {
  /**
   * Nobody moves unasked unless that saves this cost, and each stage pixel of the way costs too.
   */
  private static final double WORTH_MOVING = 3;

  private static final double UNASKED_WALK = 0.004;

  /** So far one steps back rather than turn away. */
  private static final double STEP_BACK = 260;

  /**
   * Returns the steps by which those whom some business has left badly placed join the group again.
   */
  List<Node> steps(Location near) {
    List<List<Node>> strands = new ArrayList<>();
    floor.present().forEach(who -> strands.add(backToBase(who, Stager.unasked(near))));
    floor.present().forEach(Player::settleHere);
    floor
        .present()
        .filter(who -> who.drifted && who.rest == Player.Rest.STANDING && who.spot == null)
        .sorted(Comparator.comparing(who -> !who.strayed))
        .forEachOrdered(who -> strands.add(rejoin(who, Stager.unasked(near))));
    floor.present().forEach(Player::directed);
    return Keys.together(strands, Stager.unasked(near));
  }

  private List<Node> backToBase(Player who, Location at) {
    Spot base = who.base;
    if (base == null || base.kind() == Spot.Kind.BED || !floor.isFree(base, who)) {
      return List.of();
    }
    Berths.Berth berth = Berths.Berth.on(base);
    who.settle(berth, berth.rest());
    return List.of(
        who.step(at)
            .text(berth.rest() == Player.Rest.SITTING ? "sit" : "walk", base.name())
            .node());
  }

  private List<Node> rejoin(Player who, Location at) {
    double saved = homes.rehouse(who, UNASKED_WALK);
    boolean among =
        floor
            .others(who)
            .anyMatch(other -> Math.abs(other.x - who.x) < 1.6 * (who.room + other.room));
    if (saved < WORTH_MOVING && !(who.strayed && among)) {
      who.home = who.x;
      return List.of();
    }
    double from = who.x;
    who.x = floor.roomFor(who, who.home);
    who.home = who.x;
    floor.trodden.add(new Point2D.Double(who.x, who.room));
    String way = floor.facing(who);
    Keys walk = who.step(at).number("walk", floor.share(who.x));
    boolean backs =
        !who.strayed
            && Math.abs(who.x - from) < STEP_BACK
            && way.equals(who.x < from ? "right" : "left");
    return backs
        ? List.of(walk.text("gait", "backwards").node())
        : List.of(walk.node(), who.step(at).text("face", way).node());
  }
}

package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes the steps for a thing that comes, goes or moves by itself. */
record Apparitions(SetFloor floor, PropStore props) {
  /** The level of the foot of what hangs in the air, and of where a plume starts. */
  private static final double HANGING = 0.5;

  private static final double PLUME = 0.7;

  /** Stage pixels within which a surface is near the people, and over which a thing rolls. */
  private static final double NEAR = 300;

  List<Node> happen(Deed deed) {
    if (deed.antic().equals("rain") || deed.antic().equals("plume")) {
      return List.of(swarm(deed));
    }
    Optional<Article> there = props.find(deed.what());
    if (deed.is(Act.REMOVE)) {
      return List.of(playing(props.hide(there.orElseGet(() -> place(deed)), deed.at()), deed));
    } else if (deed.is(Act.STIR) && deed.how() == How.ANY && there.isEmpty()) {
      return List.of();
    } else if (deed.is(Act.STIR)) {
      return List.of(playing(show(there.orElseGet(() -> place(deed)), deed), deed));
    } else if (deed.how() != How.ALREADY) {
      return List.of(there.map(thing -> move(thing, deed)).orElseGet(() -> bring(deed)));
    } else if (there.isEmpty()
        && floor.spots.stream().noneMatch(spot -> spot.name().startsWith(deed.what()))) {
      place(deed);
    }
    return List.of();
  }

  private static Keys show(Article thing, Deed deed) {
    return new Keys(deed.at()).text("show", thing.id);
  }

  private static Node playing(Keys step, Deed deed) {
    return (deed.antic().isEmpty() ? step : step.text("how", deed.antic())).node();
  }

  private Node bring(Deed deed) {
    Article thing = place(deed);
    floor.setting.add(new Keys(Stager.unasked(deed.at())).text("hide", thing.id).node());
    return playing(show(thing, deed), deed);
  }

  /**
   * What is there already falls or rolls to the ground; however else it is said to come, it draws
   * the eye.
   */
  private Node move(Article thing, Deed deed) {
    if (!Set.of("fall", "roll", "fly").contains(deed.antic())) {
      return show(thing, deed)
          .text(
              "how",
              thing.holder == null && deed.antic().matches("spin|grow") ? deed.antic() : "glow")
          .node();
    }
    double from = thing.holder == null ? thing.x : thing.holder.x;
    props.pass(thing, null);
    thing.grounded = false;
    thing.x =
        floor.roomFor(
            thing,
            deed.antic().equals("fall") ? from : from + (from < floor.width / 2 ? NEAR : -NEAR));
    thing.grounded = true;
    return playing(show(thing, deed).number("x", floor.share(thing.x)), deed);
  }

  private Node swarm(Deed deed) {
    double from =
        Optional.ofNullable(deed.where())
            .map(Feature::image)
            .filter(image -> !image.isEmpty())
            .flatMap(props::find)
            .or(() -> props.find("").filter(thing -> deed.where() == null))
            .map(thing -> thing.holder == null ? thing.x : thing.holder.x)
            .or(() -> SetFloor.nearest(floor.called(deed.where()).stream(), middle()).map(Spot::x))
            .orElseGet(this::middle);
    Article thing = props.fresh(deed.what(), deed.at());
    thing.visible = false;
    thing.hasHung = true;
    return playing(show(thing, deed).number("x", floor.share(from)).number("y", PLUME), deed);
  }

  private double middle() {
    return floor.present().mapToDouble(who -> who.x).average().orElse(floor.width / 2);
  }

  /** Has a new thing there from the start of the scene. */
  private Article place(Deed deed) {
    Article thing = props.fresh(deed.what(), deed.at());
    Location at = deed.how() == How.ALREADY ? deed.at() : Stager.unasked(deed.at());
    Optional<Spot> named = SetFloor.nearest(floor.called(deed.where()).stream(), middle());
    if (deed.how() == How.FLOATING) {
      thing.x = floor.roomFor(thing, named.map(Spot::x).orElseGet(this::middle));
      thing.hasHung = true;
      floor.setting.add(
          new Keys(at)
              .text("show", thing.id)
              .number("x", floor.share(thing.x))
              .number("y", HANGING)
              .node());
      return thing;
    }
    Optional<Article> host = props.host(deed.where()).filter(each -> each != thing);
    boolean grounded =
        (deed.where() != null && deed.where().isGround())
            || deed.whom() != null
            || deed.antic().equals("roll")
            || (deed.antic().equals("grow") && deed.where() == null);
    double near =
        floor
            .present()
            .filter(who -> who.persona.equals(deed.whom()))
            .map(who -> who.x)
            .findFirst()
            .or(() -> host.map(each -> each.x))
            .or(() -> named.map(Spot::x))
            .orElseGet(this::middle);
    Optional<Spot> surface =
        host.isPresent()
            ? host.map(each -> each.surface)
            : named
                .filter(spot -> spot.kind() == Spot.Kind.SURFACE)
                .or(() -> floor.surfaceBy(near, NEAR).filter(any -> !grounded));
    floor.setting.add(
        props.show(
            thing,
            surface.orElse(null),
            host.isPresent() || named.isPresent() ? near : surface.map(Spot::x).orElse(near),
            at));
    return thing;
  }
}

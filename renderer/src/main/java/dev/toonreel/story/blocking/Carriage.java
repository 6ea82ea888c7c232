package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the steps that get a thing into a hand, and from there to where it is put or thrown. */
record Carriage(SetFloor floor, PropStore props) {
  private static final double THROWN = 550;

  /** What is thrown into a bin or a box is gone. */
  void hurl(Player who, Article thing, @Nullable Player catcher, Deed deed, List<Node> steps) {
    fetch(who, thing, deed, steps);
    Feature site = deed.where();
    double far = who.x + (who.x < floor.width / 2 ? THROWN : -THROWN);
    Optional<Spot> spot = SetFloor.nearest(floor.called(site).stream(), who.x);
    Optional<Article> goal =
        Optional.ofNullable(site)
            .filter(
                each ->
                    catcher == null
                        && spot.isEmpty()
                        && !each.image().isEmpty()
                        && !each.isGround()
                        && !each.is(WordList.FIXTURES)
                        && !each.image().equals(thing.image))
            .map(each -> props.scenery(each, far, deed.at()));
    props.pass(thing, catcher);
    thing.x =
        catcher != null
            ? catcher.x
            : spot.map(Spot::x)
                .or(() -> goal.map(each -> each.x))
                .orElseGet(() -> floor.roomFor(thing, far));
    Keys step = who.step(deed.at()).text("throw", thing.id);
    Optional<String> to =
        Optional.ofNullable(catcher)
            .map(each -> each.persona.id())
            .or(() -> spot.map(Spot::name))
            .or(() -> goal.map(each -> each.id));
    steps.add(
        to.map(id -> step.text("to", id))
            .orElseGet(() -> step.number("to", floor.share(thing.x)))
            .node());
    if (goal.isPresent() && site != null && site.link().startsWith("in")) {
      steps.add(props.hide(thing, Stager.unasked(deed.at())).node());
    }
  }

  void put(Player who, Article thing, Deed deed, List<Node> steps) {
    fetch(who, thing, deed, steps);
    Feature site = deed.where();
    Optional<Spot> named =
        SetFloor.nearest(
            floor.called(site).stream().filter(spot -> spot.kind() == Spot.Kind.SURFACE), who.x);
    // What a thing goes into has been standing by.
    Optional<Article> host =
        props
            .host(site)
            .or(
                () ->
                    Optional.ofNullable(site)
                        .filter(
                            each ->
                                each.portable()
                                    && each.is(WordList.CONTAINERS)
                                    && each.link().startsWith("in")
                                    && floor.called(each).isEmpty()
                                    && props.find(each.image()).isEmpty())
                        .map(
                            each ->
                                each.is(WordList.UNDERFOOT)
                                    ? each
                                    : new Feature("", each.names(), each.image(), true))
                        .map(
                            each ->
                                props.scenery(
                                    each,
                                    who.x + (floor.facing(who).equals("left") ? -2 : 2) * who.room,
                                    deed.at())))
            .filter(each -> each != thing);
    Optional<Spot> surface =
        site != null && site.isGround()
            ? Optional.empty()
            : host.isPresent()
                ? host.map(each -> each.surface)
                : named.or(
                    () ->
                        props
                            .handy(thing, who)
                            .filter(
                                spot ->
                                    deed.is(Act.PUT)
                                        || floor.surfaceBy(who.x, 1.5 * who.room).isPresent()));
    props.pass(thing, null);
    thing.x =
        host.map(each -> each.x)
            .orElse(who.x + (floor.facing(who).equals("left") ? -who.room : who.room));
    surface.ifPresent(
        spot -> props.lay(thing, spot, host.isPresent() ? thing.x : floor.along(spot, who)));
    thing.grounded = surface.isEmpty();
    steps.addAll(floor.reach(who, thing.x, deed.at()));
    steps.add(
        who.step(deed.at())
            .text("put", thing.id)
            .text("onto", surface.map(Spot::name).orElse(Feature.GROUND))
            .node());
    if (host.isPresent()
        && site != null
        && site.is(WordList.CONTAINERS)
        && site.link().startsWith("in")) {
      steps.add(props.hide(thing, Stager.unasked(deed.at())).node());
    }
  }

  void fetch(Player who, Article thing, Deed deed, List<Node> steps) {
    if (thing.holder == null) {
      steps.addAll(floor.reach(who, thing.x, deed.at()));
    } else if (!thing.holder.equals(who)) {
      steps.addAll(floor.meet(who, thing.holder, deed.at()));
    }
    props.pass(thing, who);
  }
}

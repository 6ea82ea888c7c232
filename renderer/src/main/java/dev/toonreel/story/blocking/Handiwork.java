package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Writes the steps for what is done with things, and sees that each is there beforehand. */
record Handiwork(
    SetFloor floor, PropStore props, Function<Persona, Player> players, Remarks remarks) {
  private static final double THROWN = 550;

  /** What is too big to carry, and is carried all the same, is drawn no higher. */
  private static final double ARMFUL = 240;

  List<Node> steps(Player who, Deed deed) {
    List<Node> steps = new ArrayList<>();
    Player whom =
        Optional.ofNullable(deed.whom())
            .map(players)
            .filter(other -> other.present && !other.equals(who))
            .orElse(null);
    Optional<Article> known = known(who, deed, whom);
    if (known.isEmpty() && deed.what().isEmpty()) {
      return remarks.refuse(
          deed,
          "nothing has been named for " + who.persona.name() + " to handle",
          "name the thing");
    }
    Player partner =
        whom != null || deed.whom() != null || !deed.is(Act.HAND, Act.GIVE)
            ? whom
            : floor.nearest(who).orElse(null);
    if (deed.is(Act.HAND, Act.GIVE) && partner == null) {
      return deed.whom() == null && deed.where() != null
          ? steps(who, Deed.of(Act.PUT, deed.what(), null, deed.at()).toward(null, deed.where()))
          : remarks.refuse(deed, "nobody is there to take it", "bring someone on first");
    }
    Article thing = known.orElseGet(() -> supply(who, deed, whom, steps));
    Keys step = who.step(deed.at());
    switch (deed.verb()) {
      case HOLD, TAKE -> {
        if (!who.equals(thing.holder)) {
          fetch(who, thing, deed, steps);
          steps.add(step.text("take", thing.id).node());
        } else if (deed.is(Act.TAKE) && known.isPresent()) {
          // What has just been handed over is at least looked at.
          who.looking = true;
          steps.add(step.text("look", thing.id).node());
        }
      }
      case USE -> {
        if (who.equals(thing.holder)
            || Things.named(thing.image).filter(each -> each.use() == Use.TYPE).isEmpty()) {
          fetch(who, thing, deed, steps);
        }
        steps.add(step.text("use", thing.id).node());
      }
      case POCKET -> {
        if (!who.equals(thing.holder)) {
          fetch(who, thing, deed, steps);
          steps.add(step.text("take", thing.id).node());
        }
        steps.add(
            new Keys(Stager.unasked(deed.at()))
                .text("show", thing.id)
                .number("x", floor.share(who.x))
                .node());
        steps.add(props.hide(thing, deed.at()).node());
      }
      case PUT, DROP -> {
        if (deed.is(Act.DROP)
            && who.equals(thing.holder)
            && (deed.where() == null || deed.where().isGround())) {
          props.pass(thing, null);
          thing.x = who.x + (floor.facing(who).equals("left") ? -0.7 : 0.7) * who.room;
          steps.add(step.text("drop", thing.id).node());
        } else {
          put(who, thing, deed, steps);
        }
      }
      case THROW -> hurl(who, thing, partner, deed, steps);
      default -> {
        fetch(who, thing, deed, steps);
        Player taker = Objects.requireNonNull(partner);
        steps.addAll(floor.meet(who, taker, deed.at()));
        steps.add(step.text("give", thing.id).text("to", taker.persona.id()).node());
        props.pass(thing, taker);
      }
    }
    return steps;
  }

  /**
   * Returns the steps by which one who is off stage has in hand what it is about to put down or
   * hand over.
   */
  List<Node> bring(Player who, Deed later) {
    return later.is(Act.PUT, Act.HAND)
            && !later.what().isEmpty()
            && later.how() != How.SAME
            && who.held.isEmpty()
            && known(who, later, null).isEmpty()
        ? steps(who, Deed.of(Act.HOLD, later.what(), null, Stager.unasked(later.at())))
        : List.of();
  }

  /** What is carried off is left there. */
  List<Node> leave(Player who, Location at) {
    return List.copyOf(who.held).stream()
        .map(thing -> props.hide(thing, Stager.unasked(at)).node())
        .toList();
  }

  /** What is thrown into a bin or a box is gone. */
  private void hurl(
      Player who, Article thing, @Nullable Player catcher, Deed deed, List<Node> steps) {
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

  /** Nobody drinks from the mug in another's hand, unless it is said to be taken. */
  private Optional<Article> known(Player who, Deed deed, @Nullable Player whom) {
    Predicate<Article> fits =
        thing ->
            deed.what().isEmpty()
                || thing.image.equals(deed.what())
                || (deed.how() == How.ANY
                    && Things.named(thing.image)
                        .map(Thing::use)
                        .equals(Things.named(deed.what()).map(Thing::use)));
    boolean mayBeAnothers =
        deed.is(Act.TAKE)
            ? deed.how() != How.ALREADY || whom != null
            : deed.what().isEmpty() || deed.how() == How.SAME;
    // "It" is put down from the hand, though another thing has been looked at since.
    boolean fromHand =
        deed.how() == How.SAME
            && deed.is(Act.PUT, Act.DROP, Act.POCKET)
            && props.find(deed.what()).filter(thing -> thing.holder != null).isEmpty();
    return who.held.stream()
        .filter(fits.or(any -> fromHand))
        .reduce((earlier, later) -> later)
        .or(
            () ->
                floor.articles.stream()
                    .filter(
                        thing ->
                            thing.visible
                                && fits.test(thing)
                                && (thing.holder == null
                                    ? !deed.what().isEmpty() || thing.height < 300
                                    : mayBeAnothers && thing.holder.present))
                    .reduce((earlier, later) -> later));
  }

  /**
   * What is taken has stood within reach, and what is put down has been in hand. Else it is brought
   * out now.
   */
  private Article supply(Player who, Deed deed, @Nullable Player whom, List<Node> steps) {
    Article thing = props.fresh(deed.what(), deed.at());
    if (Things.named(thing.image).filter(each -> !each.portable()).isPresent()) {
      thing.height = Math.min(thing.height, ARMFUL);
    }
    Optional<Spot> named =
        deed.is(Act.TAKE)
            ? SetFloor.nearest(
                floor.called(deed.where()).stream()
                    .filter(spot -> spot.kind() == Spot.Kind.SURFACE),
                who.x)
            : Optional.empty();
    Optional<Spot> surface = named.or(() -> props.handy(thing, who));
    boolean fromWhom = deed.is(Act.TAKE, Act.HOLD) && whom != null;
    Player holder = fromWhom ? Objects.requireNonNull(whom) : who;
    boolean broughtOut = deed.is(Act.HOLD) && deed.how() != How.ALREADY;
    boolean allAlong =
        holder.present
            && !holder.handled
            && !broughtOut
            && (fromWhom
                || deed.how() == How.ALREADY
                || deed.is(Act.PUT, Act.DROP, Act.USE, Act.POCKET));
    if (!fromWhom
        && who.present
        && (deed.is(Act.TAKE)
            || (deed.is(Act.USE, Act.THROW, Act.HAND, Act.GIVE)
                && surface.isPresent()
                && who.spot != null))) {
      double ahead =
          who.x + (floor.facing(who).equals("left") ? -1 : 1) * (who.room + thing.room());
      floor.setting.add(
          props.show(
              thing,
              surface.orElse(null),
              surface.map(spot -> floor.along(spot, who)).orElse(ahead),
              deed.at()));
    } else if (!fromWhom && who.present && !allAlong && who.held.size() < 2) {
      // The acting brings a hidden prop out of a pocket, into the hand that is free.
      if (deed.is(Act.HOLD, Act.DROP)) {
        steps.add(who.step(deed.at()).text("take", thing.id).node());
      }
      props.pass(thing, who);
    } else {
      List<Node> when = allAlong ? floor.setting : steps;
      List.copyOf(holder.held)
          .forEach(
              other -> {
                if (holder.present) {
                  put(holder, other, Deed.of(Act.DROP, "", null, Stager.unasked(deed.at())), when);
                } else {
                  when.add(props.hide(other, deed.at()).node());
                }
              });
      when.add(holder.step(deed.at()).text("hold", thing.id).node());
      props.pass(thing, holder);
    }
    return thing;
  }

  private void put(Player who, Article thing, Deed deed, List<Node> steps) {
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
    if (host.isPresent() && site != null && site.link().startsWith("in")) {
      steps.add(props.hide(thing, Stager.unasked(deed.at())).node());
    }
  }

  private void fetch(Player who, Article thing, Deed deed, List<Node> steps) {
    if (thing.holder == null) {
      steps.addAll(floor.reach(who, thing.x, deed.at()));
    } else if (!thing.holder.equals(who)) {
      steps.addAll(floor.meet(who, thing.holder, deed.at()));
    }
    props.pass(thing, who);
  }
}

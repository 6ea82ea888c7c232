package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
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
      return remarks.refuse(deed, "nobody is there to take it", "bring someone on first");
    }
    Article thing = known.orElseGet(() -> supply(who, deed, whom, steps));
    Keys step = who.step(deed.at());
    switch (deed.verb()) {
      case HOLD, TAKE -> {
        if (!who.equals(thing.holder)) {
          fetch(who, thing, deed, steps);
          steps.add(step.text("take", thing.id).node());
        } else if (known.isPresent() && deed.is(Act.HOLD) && deed.how() != How.ALREADY) {
          steps.add(step.text("use", thing.id).node());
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
        steps.add(
            new Keys(deed.at()).text("show", thing.id).number("x", floor.share(who.x)).node());
        steps.addAll(vanish(thing, deed));
      }
      case PUT, DROP -> put(who, thing, deed, steps);
      case THROW -> {
        fetch(who, thing, deed, steps);
        double there =
            partner != null
                ? partner.x
                : floor.roomFor(thing, who.x + (who.x < floor.width / 2 ? 550 : -550));
        steps.add(
            (partner != null
                    ? step.text("throw", thing.id).text("to", partner.persona.id())
                    : step.text("throw", thing.id).number("to", floor.share(there)))
                .node());
        props.pass(thing, partner);
        thing.x = there;
      }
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
        deed.is(Act.TAKE) ? deed.how() != How.ALREADY || whom != null : deed.what().isEmpty();
    return who.held.stream()
        .filter(fits)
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
    } else if (!fromWhom
        && who.present
        && who.held.size() == 1
        && deed.is(Act.HAND, Act.GIVE, Act.USE, Act.PUT)) {
      // The acting brings a hidden prop out of a pocket, into the hand that is free.
      props.pass(thing, who);
    } else {
      boolean allAlong =
          !holder.handled
              && !broughtOut
              && (fromWhom
                  || deed.how() == How.ALREADY
                  || deed.is(Act.PUT, Act.DROP, Act.USE, Act.POCKET));
      List<Node> when = allAlong ? floor.setting : steps;
      List.copyOf(holder.held)
          .forEach(
              other -> {
                if (holder.present) {
                  put(holder, other, Deed.of(Act.DROP, "", null, Stager.unasked(deed.at())), when);
                } else {
                  when.addAll(vanish(other, deed));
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
    Optional<Spot> surface =
        site != null && site.isGround()
            ? Optional.empty()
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
        surface
            .map(spot -> floor.along(spot, who))
            .orElse(who.x + (floor.facing(who).equals("left") ? -who.room : who.room));
    thing.grounded = surface.isEmpty();
    steps.addAll(floor.reach(who, thing.x, deed.at()));
    steps.add(
        who.step(deed.at())
            .text("put", thing.id)
            .text("onto", surface.map(Spot::name).orElse(Feature.GROUND))
            .node());
  }

  private void fetch(Player who, Article thing, Deed deed, List<Node> steps) {
    if (thing.holder == null) {
      steps.addAll(floor.reach(who, thing.x, deed.at()));
    } else if (!thing.holder.equals(who)) {
      steps.addAll(floor.meet(who, thing.holder, deed.at()));
    }
    props.pass(thing, who);
  }

  /** Returns the steps for a thing that comes or goes by itself. */
  List<Node> happen(Deed deed) {
    Optional<Article> there = props.find(deed.what());
    if (deed.is(Act.VANISH)) {
      return vanish(there.orElseGet(() -> place(deed)), deed);
    }
    List<Node> steps = new ArrayList<>();
    if (there.isEmpty()
        && floor.spots.stream()
            .noneMatch(spot -> spot.name().startsWith(deed.what()) && deed.how() == How.ALREADY)) {
      Article thing = place(deed);
      if (deed.how() != How.ALREADY) {
        floor.setting.add(new Keys(Stager.unasked(deed.at())).text("hide", thing.id).node());
        steps.add(new Keys(deed.at()).text("show", thing.id).node());
      }
    }
    return steps;
  }

  private Article place(Deed deed) {
    Article thing = props.fresh(deed.what(), deed.at());
    double near = floor.present().mapToDouble(who -> who.x).average().orElse(floor.width / 2);
    Optional<Spot> named = SetFloor.nearest(floor.called(deed.where()).stream(), near);
    Optional<Spot> surface =
        named
            .filter(spot -> spot.kind() == Spot.Kind.SURFACE)
            .or(
                () ->
                    deed.where() != null && deed.where().isGround()
                        ? Optional.empty()
                        : floor.surfaceBy(near, 300));
    floor.setting.add(
        props.show(
            thing,
            surface.orElse(null),
            named.or(() -> surface).map(Spot::x).orElse(near),
            deed.is(Act.APPEAR) && deed.how() == How.ALREADY
                ? deed.at()
                : Stager.unasked(deed.at())));
    return thing;
  }

  private List<Node> vanish(Article thing, Deed deed) {
    props.pass(thing, null);
    thing.visible = false;
    return List.of(new Keys(deed.at()).text("hide", thing.id).node());
  }
}

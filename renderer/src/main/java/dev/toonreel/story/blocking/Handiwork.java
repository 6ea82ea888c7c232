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
          carriage().fetch(who, thing, deed, steps);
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
          carriage().fetch(who, thing, deed, steps);
        }
        steps.add(step.text("use", thing.id).node());
      }
      case POCKET -> {
        if (!who.equals(thing.holder)) {
          carriage().fetch(who, thing, deed, steps);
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
          carriage().put(who, thing, deed, steps);
        }
      }
      case THROW -> carriage().hurl(who, thing, partner, deed, steps);
      default -> {
        carriage().fetch(who, thing, deed, steps);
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
                  carriage()
                      .put(
                          holder,
                          other,
                          Deed.of(Act.DROP, "", null, Stager.unasked(deed.at())),
                          when);
                } else {
                  when.add(props.hide(other, deed.at()).node());
                }
              });
      when.add(holder.step(deed.at()).text("hold", thing.id).node());
      props.pass(thing, holder);
    }
    return thing;
  }

  private Carriage carriage() {
    return new Carriage(floor, props);
  }
}

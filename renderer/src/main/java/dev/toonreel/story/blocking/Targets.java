package dev.toonreel.story.blocking;

import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Things;
import dev.toonreel.library.thing.Use;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.blocking.Player.Rest;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.words.WordList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the steps that are aimed at someone or something, and finds what a step calls that. */
record Targets(
    SetFloor floor, PropStore props, Function<Persona, Player> players, Remarks remarks) {
  /**
   * Returns what a step calls the actor, prop or spot that a deed is aimed at, and sets a prop if
   * need be.
   */
  Optional<String> target(
      @Nullable Persona whom, @Nullable Feature site, double near, Location at) {
    if (whom != null || site == null) {
      return Optional.ofNullable(whom)
          .filter(other -> players.apply(other).present)
          .map(Persona::id);
    }
    // The picture or the line that one points to is in what one is reading.
    Optional<Article> read =
        floor.articles.stream()
            .filter(
                thing ->
                    site.is(WordList.PRINTED)
                        && thing.visible
                        && Things.named(thing.image)
                            .filter(each -> each.use() == Use.READ)
                            .isPresent())
            .findFirst();
    return Optional.of(site.image())
        .filter(image -> !image.isEmpty())
        .flatMap(props::find)
        .or(() -> read)
        .map(thing -> thing.id)
        .or(() -> SetFloor.nearest(floor.called(site).stream(), near).map(Spot::name))
        .or(
            () ->
                floor
                    .surfaceBy(near, 300)
                    .filter(desk -> site.is(WordList.MONITORS))
                    .map(Spot::name))
        .or(
            () ->
                Optional.of(site)
                    .filter(Feature::canBeBrought)
                    .map(thing -> props.scenery(thing, near, at).id));
  }

  private double ahead(Player who) {
    return who.x + (floor.facing(who).equals("left") ? -2 : 2) * who.room;
  }

  List<Node> regard(Player who, Deed deed) {
    Optional<String> named =
        target(deed.whom(), deed.where(), ahead(who), deed.at())
            .filter(id -> !id.equals(who.persona.id()));
    String target = named.orElseGet(() -> deed.what().isEmpty() ? wayTo(who, deed) : deed.what());
    String verb =
        deed.is(Act.POINT)
            ? "point"
            : deed.is(Act.FACE)
                    && who.rest == Rest.STANDING
                    && !(named.isEmpty() && Set.of("up", "down", "away").contains(target))
                ? "face"
                : "look";
    who.looking |= verb.equals("look");
    return List.of(
        who.step(deed.at())
            .text(
                verb,
                verb.equals("face") && named.isEmpty() && target.equals("camera")
                    ? "front"
                    : target)
            .node());
  }

  /** Returns where one looks for what the stage does not have. */
  private String wayTo(Player who, Deed deed) {
    Feature site = deed.where();
    if (site == null) {
      return deed.whom() != null
          ? "away"
          : floor.nearest(who).map(each -> each.persona.id()).orElse("camera");
    }
    return site.is(WordList.OVERHEAD)
        ? "up"
        : site.isGround() || !who.held.isEmpty() || site.portable() ? "down" : "away";
  }

  /** A thing in hand is used, and one that has no picture is mimed. */
  List<Node> touch(Player who, Deed deed) {
    Feature site = deed.where();
    Optional<Article> held =
        who.held.stream()
            .filter(
                thing ->
                    site != null
                        && (thing.image.equals(site.image())
                            || (site.is(WordList.CONTROLS) && floor.called(site).isEmpty())))
            .findFirst();
    if (held.isPresent()) {
      return List.of(who.step(deed.at()).text("use", held.get().id).node());
    }
    Optional<String> target =
        target(deed.whom(), site, ahead(who), deed.at()).filter(id -> !id.equals(who.persona.id()));
    if (target.isEmpty() && site == null) {
      return remarks.refuse(deed, "nobody else is there", "bring someone on first");
    } else if (target.isEmpty()) {
      remarks.lacking(deed, Objects.requireNonNull(site), "this is mimed");
      return List.of(who.step(deed.at()).text("does", "rummage").number("for", 1.4).node());
    }
    List<Node> meeting =
        deed.whom() == null ? List.of() : floor.meet(who, players.apply(deed.whom()), deed.at());
    Stream<Node> walk =
        Stream.concat(
                floor.articles.stream()
                    .filter(thing -> thing.id.equals(target.get()) && thing.holder == null)
                    .map(thing -> thing.x),
                floor.spots.stream()
                    .filter(spot -> spot.name().equals(target.get()))
                    .map(spot -> floor.along(spot, who)))
            .findFirst()
            .stream()
            .flatMap(x -> floor.reach(who, x, deed.at()).stream());
    return Stream.concat(
            Stream.concat(meeting.stream(), walk),
            Stream.of(who.step(deed.at()).text("touch", target.get()).node()))
        .toList();
  }

  List<Node> greet(Player who, Deed deed) {
    Optional<Player> other =
        deed.whom() == null
            ? floor.nearest(who)
            : Optional.of(players.apply(deed.whom()))
                .filter(each -> each.present && !each.equals(who));

    return other
        .map(
            each ->
                Stream.concat(
                        floor.meet(who, each, deed.at()).stream(),
                        Stream.of(
                            who.step(deed.at())
                                .text("greet", each.persona.id())
                                .text("how", deed.what())
                                .node()))
                    .toList())
        .orElseGet(
            () -> remarks.refuse(deed, "nobody is there to greet", "bring someone on first"));
  }
}

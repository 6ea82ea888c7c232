package dev.toonreel.story.blocking;

import dev.toonreel.library.Library;
import dev.toonreel.library.place.Spot;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.blocking.Player.Rest;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.Deed.How;
import dev.toonreel.story.direction.Feature;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the steps for what one actor does in a scene, as the stage then stands. */
final class Business {
  private static final double ENDLESS_SECONDS = 2.2;
  private static final double JUMP_SPEED = 4.5;

  private final SetFloor floor;
  private final PropStore props;
  private final Function<Persona, Player> players;
  private final Remarks remarks;
  private final Passages passages;
  private final Handiwork handiwork;
  private final Library library;

  /** The deeds that the setting of the scene has seen to. */
  private final Set<Deed> done;

  Business(Berths berths, Set<Deed> done, Remarks remarks, Library library) {
    this.floor = berths.floor();
    this.props = berths.props();
    this.players = berths.players();
    this.remarks = remarks;
    this.passages = new Passages(floor, berths, remarks);
    this.handiwork = new Handiwork(floor, props, players, remarks);
    this.library = library;
    this.done = done;
  }

  /**
   * Returns the steps of some deeds in order. One who is needed and is off stage comes in first.
   */
  List<Node> perform(Player who, List<Deed> deeds) {
    List<Node> steps = new ArrayList<>();
    for (int i = 0; i < deeds.size(); i++) {
      Deed deed = deeds.get(i);
      if (deed.is(Act.ENTER)) {
        steps.addAll(
            who.present
                ? remarks.refuse(
                    deed,
                    who.persona.name() + " is on stage already",
                    "add an exit before it, or mark the earlier lines (off)")
                : passages.enter(who, deed, i + 1 < deeds.size() ? deeds.get(i + 1) : null));
      } else if (!who.present && deed.is(Act.EXIT, Act.VANISH)) {
        remarks.refuse(
            deed, who.persona.name() + " is off stage already", "add an entrance before it");
      } else if (who.present || deed.is(Act.MOOD, Act.WAIT, Act.SOUND, Act.HOLD, Act.WEAR)) {
        steps.addAll(done.contains(deed) ? List.of() : steps(who, deed));
      } else if (!who.guise.narrates()) {
        steps.addAll(passages.enter(who, Deed.of(Act.ENTER, "", null, deed.at()), deed));
        steps.addAll(
            deed.is(Act.WALK) && deed.whom() == null && deed.where() == null
                ? List.of()
                : steps(who, deed));
      }
    }
    return steps;
  }

  /** Returns the steps for what nobody does: a pause, a sound, a thing that comes or goes. */
  List<Node> happen(Deed deed) {
    return switch (deed.verb()) {
      case WAIT -> deed.seconds().orElse(1) == 0 ? List.of() : List.of(Deeds.pause(deed));
      case SOUND -> List.of(new Keys(deed.at()).text("sound", deed.what()).node());
      default -> handiwork.happen(deed);
    };
  }

  private List<Node> steps(Player who, Deed deed) {
    Keys step = who.step(deed.at());
    return switch (deed.verb()) {
      case WAIT, SOUND, APPEAR -> happen(deed);
      case ENTER, EXIT -> passages.exit(who, deed);
      case WALK, STAY -> passages.walk(who, deed);
      case SIT, LIE -> passages.settle(who, deed);
      case STAND, STOP -> stand(who, deed);
      case JUMP ->
          deed.whom() != null || !deed.what().isEmpty()
              ? passages.walk(who, deed)
              : List.of(
                  Keys.repeated(
                      step.number("jump", JUMP_SPEED).node(), deed.times(), deed.seconds()));
      case MOOD -> {
        who.mood = deed.what();
        who.linesInMood = 0;
        yield List.of(step.text("mood", deed.what()).node());
      }
      case EMOTE -> List.of(step.text("emote", deed.what()).node());
      case MOVE -> move(who, deed, deed.seconds().orElse(ENDLESS_SECONDS * deed.times()));
      case LOOK, FACE, POINT -> regard(who, deed);
      case TOUCH -> touch(who, deed);
      case GREET -> greet(who, deed);
      case WEAR, TAKE_OFF -> dress(who, deed);
      case VANISH -> {
        who.present = false;
        yield List.of(new Keys(deed.at()).text("hide", who.persona.id()).node());
      }
      case HOLD, DROP, GIVE, TAKE, PUT, POCKET, HAND, THROW, USE -> handiwork.steps(who, deed);
    };
  }

  private List<Node> stand(Player who, Deed deed) {
    List<Node> steps = new ArrayList<>();
    if (who.rest != Rest.STANDING || deed.is(Act.STOP) || deed.what().equals("up")) {
      steps.add(who.step(deed.at()).text("stand", "up").node());
    }
    who.moveTo(who.x, who.rest == Rest.STANDING ? who.spot : null, Rest.STANDING);
    steps.addAll(passages.walk(who, deed));
    return steps;
  }

  /** Tells whether a deed is a move that goes on until it is stopped. */
  boolean isEndless(Player who, Deed deed) {
    return deed.is(Act.MOVE)
        && library
            .inputs()
            .diagnostics()
            .attempt(() -> who.guise.repertoire().take(deed.what(), Map.of(), 1, deed.at()))
            .filter(Take::endless)
            .isPresent();
  }

  private List<Node> move(Player who, Deed deed, double seconds) {
    Keys does = who.step(deed.at()).text("does", deed.what());
    if (deed.pace() != 1) {
      does.number("speed", deed.pace());
    }
    return List.of(
        isEndless(who, deed)
            ? does.number("for", seconds).node()
            : Keys.repeated(does.node(), deed.times(), OptionalDouble.empty()));
  }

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
    return Optional.of(site.image())
        .filter(image -> !image.isEmpty())
        .flatMap(props::find)
        .map(thing -> thing.id)
        .or(() -> SetFloor.nearest(floor.called(site).stream(), near).map(Spot::name))
        .or(
            () ->
                floor
                    .surfaceBy(near, 300)
                    .filter(desk -> site.name().matches(".*(?:monitor|screen|display)"))
                    .map(Spot::name))
        .or(
            () ->
                Optional.of(site)
                    .filter(
                        thing ->
                            !thing.image().isEmpty()
                                && !thing.isGround()
                                && !thing
                                    .name()
                                    .matches(
                                        ".*(?:window|door|sky|sun|moon|stars?|clouds?|clock|mirror|wall)"))
                    .map(thing -> props.scenery(thing, near, at).id));
  }

  private double ahead(Player who) {
    return who.x + (floor.facing(who).equals("left") ? -2 : 2) * who.room;
  }

  private List<Node> regard(Player who, Deed deed) {
    Feature site = deed.where();
    Optional<String> other = floor.nearest(who).map(each -> each.persona.id());
    Optional<String> named =
        target(deed.whom(), site, ahead(who), deed.at()).filter(id -> !id.equals(who.persona.id()));
    String target =
        named.orElseGet(
            () ->
                !deed.what().isEmpty()
                    ? deed.what()
                    : site == null && deed.whom() == null
                        ? other.orElse("camera")
                        : site != null
                                && (site.isGround() || !who.held.isEmpty() || site.portable())
                            ? "down"
                            : site != null
                                    && site.name()
                                        .matches(".*(?:sky|sun|moon|stars?|clouds?|clock|ceiling)")
                                ? "up"
                                : "away");
    String verb =
        deed.is(Act.POINT)
            ? "point"
            : deed.is(Act.FACE)
                    && who.rest == Rest.STANDING
                    && !(named.isEmpty() && target.matches("up|down|away"))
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

  /** A thing in hand is used, and one that has no picture is mimed. */
  private List<Node> touch(Player who, Deed deed) {
    Feature site = deed.where();
    Optional<Article> held =
        who.held.stream()
            .filter(
                thing ->
                    site != null
                        && (thing.image.equals(site.image())
                            || (site.image().isEmpty() && floor.called(site).isEmpty())))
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

  private List<Node> greet(Player who, Deed deed) {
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

  /** What is taken off has been worn. */
  private List<Node> dress(Player who, Deed deed) {
    WardrobeItem item = library.wardrobe().item(deed.what(), deed.at());
    if (!who.body().fits(item)) {
      return remarks.refuse(
          deed,
          "no " + item.id().replace('_', ' ') + " fits " + who.persona.name(),
          "cast a body that dresses, such as woman or fox");
    }
    Node wear = who.step(deed.at()).text("wear", item.id()).node();
    if (deed.is(Act.TAKE_OFF)
        ? floor.setting.stream().noneMatch(wear::equals) && !who.dressed.contains(item.id())
        : deed.how() == How.ALREADY) {
      floor.setting.add(wear);
    }
    who.dressed.add(item.id());
    return deed.is(Act.TAKE_OFF)
        ? List.of(who.step(deed.at()).text("take_off", item.id()).node())
        : deed.how() == How.ALREADY ? List.of() : List.of(wear);
  }
}

package dev.toonreel.story.blocking;

import dev.toonreel.library.Library;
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
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the steps for what one actor does in a scene, as the stage then stands. */
final class Business {
  private static final double ENDLESS_SECONDS = 2.2;
  private static final double JUMP_SPEED = 4.5;

  /** The seconds of a beat of the arms, for one who floats rather than flies. */
  private static final double SLOW_BEAT = 1.6;

  private final SetFloor floor;
  private final Remarks remarks;
  private final Targets targets;
  private final Apparitions apparitions;
  private final Passages passages;
  private final Handiwork handiwork;
  private final Library library;

  /** The deeds that the setting of the scene has seen to. */
  private final Set<Deed> done;

  Business(Berths berths, Set<Deed> done, Remarks remarks, Library library) {
    this.floor = berths.floor();

    this.remarks = remarks;
    this.passages = new Passages(floor, berths, remarks);
    this.targets = new Targets(floor, berths.props(), berths.players(), remarks);
    this.apparitions = new Apparitions(floor, berths.props());
    this.handiwork = new Handiwork(floor, berths.props(), berths.players(), remarks);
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
        deeds.stream()
            .skip(i)
            .takeWhile(
                later -> !who.present && !later.is(Act.TAKE, Act.HOLD, Act.TOUCH, Act.TAKE_OFF))
            .forEach(later -> steps.addAll(handiwork.bring(who, later)));
        steps.addAll(
            who.present
                ? remarks.refuse(
                    deed,
                    who.persona.name() + " is on stage already",
                    "add an exit before it, or mark the earlier lines (off)")
                : aloft(
                    who,
                    deed,
                    passages.enter(who, deed, i + 1 < deeds.size() ? deeds.get(i + 1) : null)));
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
      case APPEAR, STIR, REMOVE -> apparitions.happen(deed);
      default -> remarks.refuse(deed, "nobody is there to do it", "bring someone on first");
    };
  }

  private List<Node> steps(Player who, Deed deed) {
    Keys step = who.step(deed.at());
    return switch (deed.verb()) {
      case WAIT, SOUND, APPEAR, STIR, REMOVE -> happen(deed);
      case ENTER, EXIT ->
          Stream.concat(
                  aloft(who, deed, passages.exit(who, deed)).stream(),
                  handiwork.leave(who, deed.at()).stream())
              .toList();
      case WALK, STAY -> aloft(who, deed, passages.walk(who, deed));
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
      case LOOK, FACE, POINT -> targets.regard(who, deed);
      case TOUCH -> targets.touch(who, deed);
      case GREET -> targets.greet(who, deed);
      case WEAR, TAKE_OFF ->
          dress(deed.whom() == null ? who : targets.players().apply(deed.whom()), deed);
      case VANISH -> {
        who.present = false;
        yield List.of(new Keys(deed.at()).text("hide", who.persona.id()).node());
      }
      case HOLD, DROP, GIVE, TAKE, PUT, POCKET, HAND, THROW, USE -> handiwork.steps(who, deed);
    };
  }

  /** Returns the steps of some travel, in the air if the deed is flown. */
  private static List<Node> aloft(Player who, Deed deed, List<Node> travel) {
    if (travel.isEmpty() || (deed.how() != How.FLYING && deed.how() != How.FLOATING)) {
      return travel;
    }
    Location at = Stager.unasked(deed.at());
    Keys fly = who.step(at).text("does", "fly").text("layer", "air");
    if (deed.how() == How.FLOATING) {
      fly.keys("with", new Keys(at).number("beat", SLOW_BEAT));
    }
    return Stream.of(List.of(fly.node()), travel, List.of(who.step(at).text("stop", "air").node()))
        .flatMap(List::stream)
        .toList();
  }

  /** Returns what a step calls the actor, prop or spot that a deed is aimed at. */
  Optional<String> target(
      @Nullable Persona whom, @Nullable Feature site, double near, Location at) {
    return targets.target(whom, site, near, at);
  }

  private List<Node> stand(Player who, Deed deed) {
    List<Node> steps = new ArrayList<>();
    if (who.rest != Rest.STANDING || deed.is(Act.STOP) || deed.what().equals("up")) {
      steps.add(who.step(deed.at()).text("stand", "up").node());
    }
    floor.rise(who);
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

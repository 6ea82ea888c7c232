package dev.toonreel.story.blocking;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Writes the steps for what one actor does. A prop joins the scene when it is first held. */
final class Deeds {
  /** Endless moves that go on, while the script does, until the actor does something else. */
  private static final Set<String> POSTURES = Set.of("sit", "sleep");

  private static final double SETTLING = 1.5;
  private static final double ENDLESS_SECONDS = 3;
  private static final double USUAL_WAIT = 1;
  private static final double JUMP_SPEED = 4.5;

  /** Each prop that has been held, with where it was first named. */
  final Map<String, Location> props = new LinkedHashMap<>();

  /** The props that lie on the ground. */
  final Set<String> dropped = new LinkedHashSet<>();

  private final Set<String> actorIds = new HashSet<>();
  private final Floor floor;
  private final Diagnostics diagnostics;

  Deeds(Floor floor, Diagnostics diagnostics) {
    floor.all().forEach(who -> actorIds.add(Names.normal(who.persona.id())));
    this.floor = floor;
    this.diagnostics = diagnostics;
  }

  /** Returns the steps of some deeds in order; with {@code alone}, nobody else acts meanwhile. */
  List<Node> perform(Whereabouts who, List<Deed> deeds, boolean alone) {
    List<Node> steps = new ArrayList<>();
    for (Deed deed : deeds) {
      if (isPossible(who, deed)) {
        if (!floor.has(who) && !deed.is(Act.ENTER, Act.MOOD, Act.WAIT, Act.HOLD)) {
          steps.addAll(floor.enter(who, Deed.of(Act.ENTER, "", null, deed.at())));
        }
        if (deed.is(Act.GIVE) && !deed.what().isEmpty() && !deed.what().equals(who.held)) {
          steps.add(hold(who, deed.what(), deed.at()));
        }
        if (deed.is(Act.EXIT, Act.JUMP, Act.WALK, Act.STOP)
            || (deed.is(Act.HOLD, Act.GIVE) && deed.whom() != null)) {
          steps.addAll(rise(who, deed.at()));
        }
        steps.addAll(steps(who, deed, alone));
      }
    }
    return steps;
  }

  static Node pause(Deed wait) {
    return Keys.pause(wait.seconds().orElse(USUAL_WAIT), wait.at());
  }

  private boolean isPossible(Whereabouts who, Deed deed) {
    String name = who.persona.name();
    Persona whom = deed.whom();
    if (deed.is(Act.ENTER) && floor.has(who)) {
      String fix = "move this up, add an exit before it, or mark the earlier lines (off)";
      return refuse(deed, name + " is on stage already, having spoken or acted there", fix);
    } else if (deed.is(Act.EXIT) && !floor.has(who)) {
      return refuse(deed, name + " is off stage already", "add an entrance before it");
    } else if (who.persona.equals(whom)) {
      return refuse(deed, name + " is the one who acts", "name someone else who is on stage");
    } else if (whom != null && !floor.has(floor.of(whom)) && !deed.is(Act.FACE)) {
      return refuse(deed, whom.name() + " is off stage", "name someone else who is on stage");
    } else if (deed.is(Act.DROP, Act.GIVE) && deed.what().isEmpty() && who.held.isEmpty()) {
      return refuse(deed, name + " holds nothing", "have it held first");
    } else if (deed.is(Act.DROP) && !deed.what().isEmpty() && !deed.what().equals(who.held)) {
      return refuse(deed, name + " holds no " + deed.what(), "have it held first");
    }
    return true;
  }

  private boolean refuse(Deed deed, String why, String fix) {
    diagnostics.warning("cannot-act", deed.at(), why + ", so this is left out", fix);
    return false;
  }

  private List<Node> steps(Whereabouts who, Deed deed, boolean alone) {
    Persona whom = deed.whom();
    Keys step = who.step(deed.at());
    return switch (deed.verb()) {
      case MOOD -> List.of(step.text("mood", deed.what()).node());
      case WAIT -> List.of(pause(deed));
      case FACE -> List.of(step.text("face", whom == null ? deed.what() : whom.id()).node());
      case MOVE -> move(who, deed);
      case DROP -> List.of(step.text("drop", id(release(who))).node());
      case HOLD, GIVE -> {
        List<Node> steps = whom == null ? new ArrayList<>() : floor.go(who, deed, alone);
        Whereabouts taker = whom != null && deed.is(Act.GIVE) ? floor.of(whom) : who;
        steps.add(hold(taker, deed.what().isEmpty() ? who.held : deed.what(), deed.at()));
        yield steps;
      }
      case ENTER -> floor.enter(who, deed);
      case EXIT -> floor.exit(who, deed);
      case JUMP, WALK ->
          whom == null && deed.what().isEmpty()
              ? List.of(
                  Keys.repeated(
                      step.number("jump", JUMP_SPEED).node(), deed.times(), deed.seconds()))
              : floor.go(who, deed, alone);
      default -> List.of();
    };
  }

  private Node hold(Whereabouts who, String prop, Location at) {
    props.putIfAbsent(prop, at);
    floor.all().stream().filter(other -> other.held.equals(prop)).forEach(this::release);
    if (!who.held.isEmpty()) {
      release(who);
    }
    dropped.remove(prop);
    who.held = prop;
    return who.step(at).text("hold", id(prop)).node();
  }

  private String release(Whereabouts who) {
    String prop = who.held;
    dropped.add(prop);
    who.held = "";
    return prop;
  }

  /** Returns a prop's id in the scene, which no actor has. */
  String id(String prop) {
    return actorIds.contains(Names.normal(prop)) ? prop + " (prop)" : prop;
  }

  /** Ends any posture, or it would come back once the next steps are over. */
  static List<Node> rise(Whereabouts who, Location at) {
    boolean down = !who.posture.isEmpty();
    who.posture = "";
    return down ? List.of(who.step(at).text("does", "stand_up").node()) : List.of();
  }

  /** Returns a line with what its speaker does meanwhile. An endless move lasts as long as it. */
  List<Node> during(Node line, Whereabouts who, List<Deed> deeds) {
    Deed move = deeds.size() == 1 && deeds.get(0).is(Act.MOVE) ? deeds.get(0) : null;
    if (move != null
        && move.seconds().isEmpty()
        && take(who, move).filter(Take::endless).isPresent()) {
      Node does = does(who, move).node();
      Node stop = who.step(move.at()).text("stop", "base").node();
      return settles(who, move) ? List.of(does, line) : List.of(does, line, stop);
    }
    return Keys.together(List.of(List.of(line), perform(who, deeds, true)), line.at());
  }

  private List<Node> move(Whereabouts who, Deed deed) {
    Optional<Take> take = take(who, deed);
    Keys does = does(who, deed);
    OptionalDouble seconds = deed.seconds();
    if (take.filter(Take::endless).isPresent()) {
      return settles(who, deed)
          ? List.of(does.node(), Keys.pause(SETTLING, deed.at()))
          : List.of(does.number("for", seconds.orElse(ENDLESS_SECONDS * deed.times())).node());
    }
    who.posture = "";
    double once = Math.max(0.1, take.map(Take::duration).orElse(1.0) / deed.pace());
    int times = seconds.isPresent() ? (int) Math.ceil(seconds.getAsDouble() / once) : deed.times();
    return List.of(Keys.repeated(does.node(), times, seconds));
  }

  /** Notes that an endless move starts, and tells whether it is a posture to stay in. */
  private static boolean settles(Whereabouts who, Deed move) {
    who.posture = POSTURES.contains(move.what()) && move.seconds().isEmpty() ? move.what() : "";
    return !who.posture.isEmpty();
  }

  private static Keys does(Whereabouts who, Deed move) {
    Keys does = who.step(move.at()).text("does", move.what());
    return move.pace() == 1 ? does : does.number("speed", move.pace());
  }

  private Optional<Take> take(Whereabouts who, Deed move) {
    return diagnostics.attempt(
        () -> who.guise.repertoire().take(move.what(), Map.of(), 1, move.at()));
  }
}

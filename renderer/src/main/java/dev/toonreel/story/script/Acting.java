package dev.toonreel.story.script;

import dev.toonreel.puppet.move.Take;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.script.Term.Sort;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the steps for what one actor does. */
final class Acting {
  /** Endless moves that go on, while the script does, until the actor does something else. */
  private static final Set<String> POSTURES = Set.of("sit", "sleep");

  private static final double SETTLING = 1.5;
  private static final double ENDLESS_SECONDS = 3;
  private static final double USUAL_WAIT = 1;
  private static final double JUMP_SPEED = 4.5;

  private final Floor floor;
  private final Walks walks;
  private final Hands hands;
  private final Diagnostics diagnostics;
  private final Map<Member, String> postures = new HashMap<>();

  Acting(Floor floor, Walks walks, Hands hands, Diagnostics diagnostics) {
    this.floor = floor;
    this.walks = walks;
    this.hands = hands;
    this.diagnostics = diagnostics;
  }

  /** Returns the steps of some deeds in order; with {@code alone}, nobody else acts meanwhile. */
  List<Node> perform(Member who, List<Deed> deeds, boolean alone) {
    List<Node> steps = new ArrayList<>();
    for (Deed deed : deeds) {
      if (isPossible(who, deed)) {
        if (!floor.has(who)
            && !Set.of(Sort.ENTER, Sort.MOOD, Sort.WAIT, Sort.HOLD).contains(deed.verb())) {
          steps.addAll(walks.enter(who, Deed.of(Sort.ENTER, deed.at())));
        }
        steps.addAll(steps(who, deed, alone));
      }
    }
    return steps;
  }

  static Node pause(Deed wait) {
    return Steps.pause(wait.seconds().orElse(USUAL_WAIT), wait.at());
  }

  private boolean isPossible(Member who, Deed deed) {
    Member whom = deed.whom();
    if (deed.verb() == Sort.ENTER && floor.has(who)) {
      return refuse(
          deed,
          who.name + " is on stage already, having spoken or acted there",
          "move this up, add an exit before it, or mark the earlier lines (off)");
    }
    if (deed.verb() == Sort.EXIT && !floor.has(who)) {
      return refuse(deed, who.name + " is off stage already", "add an entrance before it");
    }
    if (whom != null && (whom.equals(who) || (!floor.has(whom) && deed.verb() != Sort.FACE))) {
      return refuse(
          deed,
          whom.name + (whom.equals(who) ? " is the one who acts" : " is off stage"),
          "name someone else who is on stage");
    }
    boolean lacks =
        deed.verb() == Sort.DROP
            ? hands
                .of(who)
                .filter(prop -> deed.what().isEmpty() || prop.equals(deed.what()))
                .isEmpty()
            : deed.verb() == Sort.GIVE && deed.what().isEmpty() && hands.of(who).isEmpty();
    return !lacks
        || refuse(
            deed,
            who.name + " holds " + (deed.what().isEmpty() ? "nothing" : "no " + deed.what()),
            "have it held first");
  }

  private boolean refuse(Deed deed, String why, String fix) {
    diagnostics.warning("cannot-act", deed.at(), why + ", so this is left out", fix);
    return false;
  }

  private List<Node> steps(Member who, Deed deed, boolean alone) {
    Member whom = deed.whom();
    Keys step = Steps.by(who, deed.at());
    return switch (deed.verb()) {
      case MOOD -> List.of(step.text("mood", deed.what()).node());
      case WAIT -> List.of(pause(deed));
      case FACE -> List.of(step.text("face", whom == null ? deed.what() : whom.id()).node());
      case MOVE -> move(who, deed);
      case DROP -> List.of(hands.drop(who, hands.of(who).orElseThrow(), deed.at()));
      case HOLD, GIVE ->
          whom == null
              ? List.of(hands.hold(who, deed.what(), deed.at()))
              : handOver(who, whom, deed, alone);
      case ENTER -> walks.enter(who, deed);
      case EXIT -> rising(who, deed, walks.exit(who, deed));
      case JUMP ->
          rising(
              who,
              deed,
              whom == null && deed.what().isEmpty()
                  ? List.of(
                      Steps.repeated(
                          step.number("jump", JUMP_SPEED).node(),
                          deed.times(),
                          OptionalDouble.empty()))
                  : walks.go(who, deed, alone));
      case WALK -> rising(who, deed, walks.go(who, deed, alone));
      default -> rising(who, deed, List.of());
    };
  }

  private List<Node> handOver(Member who, Member other, Deed deed, boolean alone) {
    String prop = deed.what().isEmpty() ? hands.of(who).orElseThrow() : deed.what();
    boolean gives = deed.verb() == Sort.GIVE;
    List<Node> steps = new ArrayList<>();
    if (gives && !hands.of(who).equals(Optional.of(prop))) {
      steps.add(hands.hold(who, prop, deed.at()));
    }
    steps.addAll(rising(who, deed, walks.go(who, deed, alone)));
    steps.add(hands.hold(gives ? other : who, prop, deed.at()));
    return steps;
  }

  /** Ends any posture before some steps, or it would come back once they are over. */
  private List<Node> rising(Member who, Deed deed, List<Node> steps) {
    return postures.remove(who) == null
        ? steps
        : Stream.concat(Stream.of(standUp(who, deed.at())), steps.stream()).toList();
  }

  /** Returns the step that wakes a sleeper, if it is one. */
  List<Node> wake(Member who, Location at) {
    return postures.remove(who, "sleep") ? List.of(standUp(who, at)) : List.of();
  }

  boolean isAsleep(Member who) {
    return "sleep".equals(postures.get(who));
  }

  private static Node standUp(Member who, Location at) {
    return Steps.by(who, at).text("does", "stand_up").node();
  }

  /**
   * Returns a line with what its speaker does meanwhile. An endless move lasts as long as the line.
   */
  List<Node> during(Node line, Member who, List<Deed> deeds) {
    if (deeds.size() == 1 && deeds.get(0).verb() == Sort.MOVE && deeds.get(0).seconds().isEmpty()) {
      Deed move = deeds.get(0);
      if (take(who, move).filter(Take::endless).isPresent()) {
        return settles(who, move)
            ? List.of(does(who, move).node(), line)
            : List.of(
                does(who, move).node(), line, Steps.by(who, move.at()).text("stop", "base").node());
      }
    }
    return Steps.together(List.of(List.of(line), perform(who, deeds, true)), line.at());
  }

  private List<Node> move(Member who, Deed deed) {
    Optional<Take> take = take(who, deed);
    Keys does = does(who, deed);
    if (take.filter(Take::endless).isPresent()) {
      return settles(who, deed)
          ? List.of(does.node(), Steps.pause(SETTLING, deed.at()))
          : List.of(
              does.number("for", deed.seconds().orElse(ENDLESS_SECONDS * deed.times())).node());
    }
    postures.remove(who);
    double once = Math.max(0.1, take.map(Take::duration).orElse(1.0) / deed.pace());
    int times =
        deed.seconds().isPresent()
            ? (int) Math.ceil(deed.seconds().getAsDouble() / once)
            : deed.times();
    return List.of(Steps.repeated(does.node(), times, deed.seconds()));
  }

  /** Notes that an endless move starts, and tells whether it is a posture to stay in. */
  private boolean settles(Member who, Deed move) {
    postures.remove(who);
    if (POSTURES.contains(move.what()) && move.seconds().isEmpty()) {
      postures.put(who, move.what());
    }
    return postures.containsKey(who);
  }

  private static Keys does(Member who, Deed move) {
    return Steps.by(who, move.at())
        .text("does", move.what())
        .number(
            "speed", move.pace() == 1 ? OptionalDouble.empty() : OptionalDouble.of(move.pace()));
  }

  private Optional<Take> take(Member who, Deed move) {
    return diagnostics.attempt(
        () -> floor.standing(who).part().repertoire().take(move.what(), Map.of(), 1, move.at()));
  }
}

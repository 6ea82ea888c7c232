package dev.toonreel.story.script;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.script.Term.Sort;
import dev.toonreel.story.world.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a scene's {@code script} from the beats, and paces it. */
final class Screenplay {
  /** Between two texts, so that one bubble has gone before the next is read. */
  private static final double BREATH = 0.3;

  private static final double LAST_BEAT = 1;

  /** In a line's bracket, these come before the words if no move or walk comes before them. */
  private static final Set<Sort> FIRST =
      Set.of(Sort.ENTER, Sort.WAIT, Sort.FACE, Sort.HOLD, Sort.DROP, Sort.STOP);

  private final Floor floor;
  private final Hands hands;
  private final Walks walks;
  private final Acting acting;
  private final Set<Member> narrators;
  private final Diagnostics diagnostics;
  private final List<Node> steps = new ArrayList<>();
  private int afterText = -1;
  private long deedsDone;

  Screenplay(
      List<Part> parts, Arrivals arrivals, Floor floor, Hands hands, Diagnostics diagnostics) {
    this.floor = floor;
    this.hands = hands;
    this.walks = new Walks(floor, arrivals);
    this.acting = new Acting(floor, walks, hands, diagnostics);
    this.narrators =
        parts.stream().filter(Part::narrates).map(Part::member).collect(Collectors.toSet());
    this.diagnostics = diagnostics;
    floor.present().stream()
        .filter(arrivals::isEverHeardOff)
        .forEach(who -> steps.add(new Keys(who.at).text("show", who.id()).node()));
  }

  List<Node> write(Optional<Beat.Cue> title, List<Beat> beats) {
    int opening = (int) beats.stream().takeWhile(Screenplay::isPose).count();
    play(beats.subList(0, opening));
    title.ifPresent(
        card ->
            steps.add(
                Steps.pause(
                    Math.ceil(10 * Wording.titleTime(card.value()) - 1e-6) / 10, card.at())));
    play(beats.subList(opening, beats.size()));
    if (!steps.isEmpty()) {
      steps.add(Steps.pause(LAST_BEAT, steps.get(steps.size() - 1).at()));
    }
    return steps;
  }

  /** Tells whether a beat takes no time, and so can be there already under the title. */
  private static boolean isPose(Beat beat) {
    return beat instanceof Beat.Action action
        ? action.turns().stream()
            .flatMap(turn -> turn.deeds().stream())
            .allMatch(deed -> Set.of(Sort.MOOD, Sort.FACE, Sort.HOLD).contains(deed.verb()))
        : beat instanceof Beat.Cue cue && cue.header() == Header.SOUND;
  }

  private void play(List<Beat> beats) {
    for (Beat beat : beats) {
      if (beat instanceof Beat.Line line) {
        line(line);
      } else if (beat instanceof Beat.Action action) {
        action(action);
      } else {
        cue((Beat.Cue) beat);
      }
    }
  }

  private void cue(Beat.Cue cue) {
    Keys step = new Keys(cue.at());
    switch (cue.header()) {
      case CAPTION -> text(List.of(step.text("caption", cue.value()).node()), cue.at());
      case PLACE -> {
        breathe(cue.at());
        steps.addAll(hands.leaveBehind(cue.at()));
        steps.add(step.text("place", cue.value()).text("transition", "fade").node());
      }
      default -> steps.add(step.text("sound", cue.value()).node());
    }
  }

  private void breathe(Location at) {
    if (afterText == steps.size()) {
      steps.add(Steps.pause(BREATH, at));
    }
  }

  private void text(List<Node> text, Location at) {
    breathe(at);
    steps.addAll(text);
    afterText = steps.size();
  }

  private void line(Beat.Line line) {
    Member who = line.who();
    if (line.text().isBlank()) {
      action(new Beat.Action(List.of(line.turn()), line.at()));
      return;
    }
    Keys say = Steps.by(who, line.at()).text("say", line.text());
    List<Deed> moods = line.deeds().stream().filter(deed -> deed.verb() == Sort.MOOD).toList();
    moods.stream().limit(1).forEach(mood -> say.text("mood", mood.what(), mood.at()));
    moods.stream()
        .filter(other -> !other.what().equals(moods.get(0).what()))
        .forEach(
            other ->
                diagnostics.warning(
                    "two-moods",
                    other.at(),
                    "a line has one mood, so this one is left out",
                    "split the line in two"));
    List<Deed> deeds = line.deeds().stream().filter(deed -> deed.verb() != Sort.MOOD).toList();
    int first = (int) deeds.stream().takeWhile(deed -> FIRST.contains(deed.verb())).count();
    int last =
        first
            + (int) deeds.stream().skip(first).takeWhile(deed -> deed.verb() != Sort.EXIT).count();
    if (first > 0) {
      breathe(line.at());
      act(who, deeds.subList(0, first), line.at());
    }
    if (line.off() && floor.has(who)) {
      diagnostics.warning(
          "cannot-act",
          line.at(),
          who.name + " is on stage, so this is said there",
          "add an exit before it");
    }
    if (!floor.has(who) && (last > first || !(line.off() || narrators.contains(who)))) {
      act(who, List.of(Deed.of(Sort.ENTER, line.at())), line.at());
    }
    breathe(line.at());
    if (moods.stream().noneMatch(mood -> mood.what().equals("asleep"))) {
      steps.addAll(acting.wake(who, line.at()));
    }
    text(acting.during(say.node(), who, deeds.subList(first, last)), line.at());
    act(who, deeds.subList(last, deeds.size()), line.at());
  }

  private void act(Member who, List<Deed> deeds, Location at) {
    action(new Beat.Action(List.of(new Beat.Turn(List.of(who), false, deeds)), at));
  }

  private void action(Beat.Action action) {
    List<Member> before = floor.present();
    Map<Member, Beat.Turn> turns = new LinkedHashMap<>();
    for (Beat.Turn turn : action.turns()) {
      if (turn.who().isEmpty()) {
        turn.deeds().forEach(wait -> steps.add(Acting.pause(wait)));
      }
      List<Member> meant =
          turn.who().stream()
              .filter(
                  who ->
                      !turn.everyone()
                          || (floor.has(who) != turn.entrance().isPresent()
                              && !narrators.contains(who)))
              .toList();
      if (turn.everyone() && meant.isEmpty()) {
        diagnostics.warning(
            "cannot-act",
            action.at(),
            "nobody is "
                + (turn.entrance().isPresent() ? "off" : "on")
                + " stage to do this, so it is left out");
      }
      meant.forEach(who -> turns.put(who, turn));
      deedsDone += (long) meant.size() * turn.deeds().size();
    }
    if (deedsDone > Limits.STEPS) {
      throw InputException.of(
          "limit", action.at(), "the script is past the limit of 200,000 steps");
    }
    Map<Member, Double> entranceTimes = new HashMap<>();
    turns.forEach(
        (who, turn) ->
            turn.entrance()
                .filter(deed -> !floor.has(who))
                .ifPresent(deed -> entranceTimes.put(who, walks.entranceTime(who, deed))));
    double longest = entranceTimes.values().stream().reduce(0.0, Math::max);
    List<List<Node>> strands = new ArrayList<>();
    turns.forEach(
        (who, turn) -> {
          // Those who enter together arrive together, and so come in one behind the other.
          double delay = longest - entranceTimes.getOrDefault(who, longest);
          List<Node> strand =
              new ArrayList<>(
                  delay < 0.05
                      ? List.of()
                      : List.of(Steps.pause(Math.rint(10 * delay) / 10, action.at())));
          strand.addAll(acting.perform(who, turn.deeds(), turns.size() == 1));
          strands.add(strand);
        });
    turnToCompany(before, action.at());
    steps.addAll(Steps.together(strands, action.at()));
    turnToAudience(before, turns, action.at());
  }

  /** One who was alone turns to see who comes. */
  private void turnToCompany(List<Member> before, Location at) {
    List<Member> now = floor.present();
    if (before.size() == 1
        && now.size() == 2
        && now.get(0).equals(before.get(0))
        && !acting.isAsleep(now.get(0))) {
      steps.add(Steps.by(now.get(0), at).text("face", now.get(1).id()).node());
    }
  }

  /** One who ends up alone faces us, unless the script has just turned it. */
  private void turnToAudience(List<Member> before, Map<Member, Beat.Turn> turns, Location at) {
    List<Member> now = floor.present();
    if (now.size() != 1 || acting.isAsleep(now.get(0))) {
      return;
    }
    List<Sort> verbs =
        Optional.ofNullable(turns.get(now.get(0))).stream()
            .flatMap(turn -> turn.deeds().stream())
            .map(Deed::verb)
            .toList();
    if (!verbs.contains(Sort.FACE) && (!before.equals(now) || verbs.contains(Sort.WALK))) {
      steps.add(Steps.by(now.get(0), at).text("face", "front").node());
    }
  }
}

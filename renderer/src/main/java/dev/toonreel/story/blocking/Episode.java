package dev.toonreel.story.blocking;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes and paces the steps of one scene, beat by beat. */
final class Episode {
  /** How long a look, a mood, a sound or a shot is left to sink in. */
  private static final double MOMENT = 0.8;

  /** Between two who use one door. */
  private static final double IN_FILE = 0.8;

  private static final Act[] FIRST = {
    Act.ENTER, Act.WAIT, Act.FACE, Act.LOOK, Act.HOLD, Act.DROP, Act.STOP, Act.WEAR, Act.SOUND,
    Act.EMOTE
  };
  private static final Set<String> TIMELESS =
      Set.of(
          "mood",
          "look",
          "face",
          "emote",
          "sound",
          "show",
          "hide",
          "hold",
          "wear",
          "take_off",
          "stand");

  final List<Node> steps = new ArrayList<>();
  private final SetFloor floor;
  private final Returns returns;
  private final Business business;
  private final Function<Persona, Player> players;
  private final Remarks remarks;
  private final Screen screen;
  private final boolean recorded;
  private int beforeLine;
  private int afterLine = -1;

  Episode(Berths berths, Business business, Remarks remarks, Keys place, boolean recorded) {
    this.floor = berths.floor();
    this.returns = new Returns(floor, berths.homes());
    this.players = berths.players();
    this.business = business;
    this.remarks = remarks;
    this.recorded = recorded;
    this.screen = new Screen(steps, place);
  }

  /** Plays a beat; the next is looked at to tell how long this one needs. */
  void play(Beat beat, @Nullable Beat next) {
    if (beat instanceof Beat.Cue cue) {
      screen.cue(cue, next);
    } else if (beat instanceof Beat.Framing shot) {
      screen.frame(
          shot,
          business.target(
              shot.whom(),
              shot.where(),
              floor.present().mapToDouble(who -> who.x).average().orElse(floor.width / 2),
              shot.at()),
          next);
    } else {
      screen.before();
      if (beat instanceof Beat.Line line && !line.speech().text().text().isBlank()) {
        line(line, List.of());
      } else if (beat instanceof Beat.Told told) {
        line(told.line(), acted(told));
      } else {
        List<Node> acted =
            action(
                beat instanceof Beat.Action action
                    ? action.turns()
                    : List.of(((Beat.Line) beat).turn()));
        steps.addAll(acted);
        acted.stream()
            .limit(1)
            .filter(first -> isWorthRegroupingFor(next))
            .forEach(first -> steps.addAll(returns.steps(first.at())));
        if (!acted.isEmpty()
            && acted.stream().allMatch(Episode::isTimeless)
            && (afterLine >= 0
                || beat.allDeeds().anyMatch(deed -> deed.is(Act.SOUND, Act.APPEAR, Act.LOOK)))
            && !recorded) {
          steps.add(Keys.pause(MOMENT, Stager.unasked(acted.get(0).at())));
        }
      }
      screen.after();
    }
  }

  /** Makes way for the end card. */
  void end(boolean slides, Location at) {
    screen.end(floor.present().toList(), slides, at);
  }

  /**
   * Leaves time to read what is on the screen, and tells whether the scene needs no last beat after
   * that.
   */
  boolean close() {
    return screen.close();
  }

  /**
   * Nobody walks back to the group as the scene ends, or just before it has to go somewhere else.
   */
  private static boolean isWorthRegroupingFor(@Nullable Beat next) {
    return next instanceof Beat.Action
        ? next.allDeeds()
            .noneMatch(
                deed -> deed.is(Act.EXIT, Act.SIT, Act.WALK, Act.TAKE, Act.PUT, Act.HAND, Act.GIVE))
        : next != null
            && !(next instanceof Beat.Cue cue
                && (cue.header() == Header.END_CARD || cue.step().get("fade").isPresent()));
  }

  private static boolean isTimeless(Node step) {
    return step.entries().stream()
        .anyMatch(
            entry ->
                TIMELESS.contains(entry.name())
                    || (entry.name().matches("together|steps")
                        && entry.value().items().stream().allMatch(Episode::isTimeless)));
  }

  private List<Node> acted(Beat.Told told) {
    List<Node> acted = new ArrayList<>();
    remarks.quiet = true;
    for (Beat beat : told.acted()) {
      if (beat instanceof Beat.Action action) {
        acted.addAll(action(action.turns()));
      } else {
        play(beat, told);
      }
    }
    remarks.quiet = false;
    return acted;
  }

  private List<Node> action(List<Beat.Turn> turns) {
    List<List<Node>> strands = new ArrayList<>();
    int crossing = 0;
    for (Beat.Turn turn : turns) {
      if (turn.who().isEmpty()) {
        strands.add(turn.deeds().stream().flatMap(deed -> business.happen(deed).stream()).toList());
      }
      List<Player> meant = meant(turn);
      for (Player who : meant) {
        List<Node> strand =
            new ArrayList<>(
                business.perform(who, shared(inCompany(turn.deeds(), meant), who, meant)));
        if (!strand.isEmpty()
            && turn.deeds().stream().anyMatch(deed -> deed.is(Act.ENTER, Act.EXIT))
            && crossing++ > 0) {
          strand.add(0, Keys.pause(IN_FILE * (crossing - 1), Stager.unasked(strand.get(0).at())));
        }
        strands.add(strand);
      }
    }
    return strands.stream()
        .flatMap(List::stream)
        .findFirst()
        .map(first -> Keys.together(strands, first.at()))
        .orElse(List.of());
  }

  /** "Everyone" is those on stage, or for an entrance those who are to come. */
  private List<Player> meant(Beat.Turn turn) {
    boolean enters = turn.entrance().isPresent();
    return turn.who().stream()
        .map(players)
        .filter(who -> !turn.everyone() || (who.present != enters && floor.casts(who)))
        .toList();
  }

  /** Out of doors, those who leave together go the same way. */
  private List<Deed> inCompany(List<Deed> deeds, List<Player> all) {
    String side =
        all.stream().mapToDouble(who -> who.x).average().orElse(0) < floor.width / 2
            ? "left"
            : "right";
    return deeds.stream()
        .map(
            deed ->
                all.size() > 1 && !floor.indoors && deed.is(Act.EXIT) && deed.what().isEmpty()
                    ? deed.by(side)
                    : deed)
        .toList();
  }

  /** Two who hug do so once, and those who carry or give a thing have one between them. */
  private static List<Deed> shared(List<Deed> deeds, Player who, List<Player> all) {
    int place = all.indexOf(who);
    Persona partner = all.size() > 1 ? all.get(place == 0 ? 1 : 0).persona : null;
    return deeds.stream()
        .filter(deed -> all.size() == 1 || !who.persona.equals(deed.whom()))
        .filter(
            deed ->
                place == 0
                    || !deed.is(Act.HOLD)
                    || deeds.stream().noneMatch(each -> each.is(Act.ENTER, Act.EXIT)))
        .filter(
            deed ->
                place == 0
                    || !deed.is(
                        Act.GREET,
                        Act.TAKE,
                        Act.PUT,
                        Act.HAND,
                        Act.THROW,
                        Act.SOUND,
                        Act.TOUCH,
                        Act.APPEAR,
                        Act.STIR,
                        Act.REMOVE))
        .map(
            deed ->
                partner != null
                        && deed.is(Act.GREET, Act.LOOK, Act.FACE)
                        && deed.whom() == null
                        && deed.where() == null
                        && (deed.what().isEmpty() || deed.is(Act.GREET))
                    ? deed.toward(partner, null)
                    : deed)
        .toList();
  }

  /** A line's brackets are played with it, but for what must come first, and an exit. */
  private void line(Beat.Line line, List<Node> meanwhile) {
    List<Deed> acts = line.deeds().stream().filter(deed -> !deed.is(Act.MOOD)).toList();
    int first = (int) acts.stream().takeWhile(deed -> deed.is(FIRST)).count();
    int last = (int) acts.stream().takeWhile(deed -> !deed.is(Act.EXIT, Act.VANISH)).count();
    List<Player> speakers = line.speech().who().stream().map(players).toList();
    List<List<Node>> strands = new ArrayList<>(List.of(meanwhile));
    if (line.speech().join() == Screenplay.Join.OVERLAPS && afterLine == steps.size()) {
      strands.add(List.copyOf(steps.subList(beforeLine, afterLine)));
      steps.subList(beforeLine, afterLine).clear();
    }
    for (Player who : speakers) {
      boolean unseen = !who.present && (line.off() || who.guise.narrates());
      steps.addAll(
          business.perform(
              who,
              acts.subList(0, first).stream()
                  .filter(deed -> !unseen || deed.is(Act.ENTER, Act.WAIT, Act.SOUND))
                  .toList()));
      if (!who.present && !unseen) {
        steps.addAll(
            business.perform(
                who, List.of(Deed.of(Act.ENTER, "", null, Stager.unasked(line.at())))));
      }
      settleMood(who, line);
      strands.add(0, speak(who, line, who.present ? acts.subList(first, last) : List.of()));
    }
    beforeLine = steps.size();
    steps.addAll(line.timed(Keys.together(strands, line.at()), recorded));
    afterLine = steps.size();
    floor
        .present()
        .filter(who -> who.looking)
        .forEach(
            who -> {
              who.looking = false;
              steps.add(who.step(Stager.unasked(line.at())).text("look", "none").node());
            });
    steps.addAll(
        action(
            List.of(new Beat.Turn(line.speech().who(), false, acts.subList(last, acts.size())))));
    steps.addAll(returns.steps(line.at()));
  }

  /** A direction's mood lasts through one line of its actor's; a sleeper wakes to speak. */
  private void settleMood(Player who, Beat.Line line) {
    boolean wakes =
        who.mood.equals("asleep")
            && line.deeds().stream()
                .noneMatch(deed -> deed.is(Act.MOOD) && deed.what().equals("asleep"));
    if (!who.mood.isEmpty() && (wakes || (who.linesInMood++ > 0 && !who.mood.equals("asleep")))) {
      steps.add(who.calm(Stager.unasked(line.at())));
    }
  }

  private List<Node> speak(Player who, Beat.Line line, List<Deed> acts) {
    Keys say = line.say(who.persona);
    line.deeds().stream()
        .filter(deed -> deed.is(Act.MOOD))
        .findFirst()
        .ifPresent(mood -> say.text("mood", mood.what(), mood.at()));
    line.deeds().stream()
        .filter(deed -> deed.is(Act.WAIT) && deed.pace() != 1)
        .findFirst()
        .ifPresent(deed -> say.number("pace", deed.pace() > 1 ? 1.2 : 0.85));
    if (acts.size() == 1
        && acts.get(0).seconds().isEmpty()
        && business.isEndless(who, acts.get(0))) {
      Location at = acts.get(0).at();
      return List.of(
          who.step(at).text("does", acts.get(0).what()).node(),
          say.node(),
          who.step(Stager.unasked(at)).text("stop", "base").node());
    }
    return Keys.together(List.of(List.of(say.node()), business.perform(who, acts)), line.at());
  }
}

package dev.toonreel.story.blocking;

import dev.toonreel.library.Library;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.ScreenCues;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.world.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides where people stand, and writes and paces a scene's cast, props and steps. */
public final class Blocking {
  /** Between two texts, so that one bubble has gone before the next is read. */
  private static final double BREATH = 0.3;

  private static final double LAST_BEAT = 1;

  /** In a line's bracket, these come before the words if no move or walk comes before them. */
  private static final Act[] FIRST = {Act.ENTER, Act.WAIT, Act.FACE, Act.HOLD, Act.DROP, Act.STOP};

  private final Library library;
  private final Size size;

  /** Whether the lines are to be found in a recording, which any time stamp helps with. */
  private final boolean recorded;

  private final Floor floor;
  private final Deeds deeds;
  private final Diagnostics diagnostics;
  private final List<Node> steps = new ArrayList<>();
  private int beforeText;
  private int afterText = -1;
  private long deedsDone;

  public Blocking(Map<Persona, Guise> cast, Size size, Library library, boolean recorded) {
    this.recorded = recorded;
    this.library = library;
    this.size = size;
    this.diagnostics = library.inputs().diagnostics();
    this.floor = new Floor(cast, size.stageWidth());
    this.deeds = new Deeds(floor, diagnostics);
  }

  /** Returns a scene with its {@code cast}, {@code props} and {@code script} added. */
  public Node write(Keys scene, Optional<Span> title, List<Beat> beats, Location at) {
    scene.keys("cast", Lineup.cast(floor, beats, size, at));
    floor.present.stream()
        .filter(who -> who.heardOff)
        .map(who -> who.persona)
        .forEach(who -> steps.add(new Keys(who.at()).text("show", who.id()).node()));
    int opening = (int) beats.stream().takeWhile(Blocking::isPose).count();
    beats.subList(0, opening).forEach(this::play);
    if (title.isPresent()) {
      double seconds = Math.ceil(10 * Wording.titleTime(title.get().text()) - 1e-6) / 10;
      steps.add(pace(seconds, title.get().at()));
    }
    beats.subList(opening, beats.size()).forEach(this::play);
    if (!steps.isEmpty()) {
      steps.add(
          pace(Math.max(LAST_BEAT, ScreenCues.timeAfter(beats)), steps.get(steps.size() - 1).at()));
    }
    Keys props = new Keys(at);
    deeds.props.forEach((prop, namedAt) -> props.keys(deeds.id(prop), prop(prop, namedAt)));
    return scene.keys("props", props).list("script", steps).node();
  }

  private Keys prop(String name, Location at) {
    double height = floor.scale * library.prop(name, at).drawing().solidBounds().getHeight();
    Keys prop = new Keys(at).text("image", name);
    return prop.number("height", Math.max(3, Math.rint(height))).yes("hidden");
  }

  /** Tells whether a beat takes no time, and so can be there already under the title. */
  private static boolean isPose(Beat beat) {
    return beat instanceof Beat.Action action
        ? action.turns().stream()
            .flatMap(turn -> turn.deeds().stream())
            .allMatch(deed -> deed.is(Act.MOOD, Act.FACE, Act.HOLD))
        : beat instanceof Beat.Cue cue
            && (cue.header() == Header.SOUND || cue.header() == Header.MUSIC);
  }

  private void play(Beat beat) {
    if (beat instanceof Beat.Line line && !line.speech().text().text().isBlank()) {
      line(line);
    } else if (beat instanceof Beat.Line line) {
      action(List.of(line.turn()), line.at());
    } else if (beat instanceof Beat.Action action) {
      action(action.turns(), action.at());
    } else if (beat instanceof Beat.Cue cue) {
      cue(cue);
    }
  }

  private void cue(Beat.Cue cue) {
    Node step = cue.step().node();
    switch (cue.header()) {
      case CAPTION -> text(List.of(step), cue.at());
      case PLACE -> {
        breathe(cue.at());
        deeds.dropped.forEach(
            prop -> steps.add(new Keys(cue.at()).text("hide", deeds.id(prop)).node()));
        deeds.dropped.clear();
        steps.add(step);
      }
      default -> steps.add(step);
    }
  }

  /** Returns a pause that no direction asked for, so it points past the end of a line. */
  private static Node pace(double seconds, Location after) {
    return Keys.pause(seconds, Stager.unasked(after));
  }

  private void breathe(Location at) {
    if (afterText == steps.size()) {
      steps.add(pace(BREATH, at));
    }
  }

  private void text(List<Node> text, Location at) {
    breathe(at);
    beforeText = steps.size();
    steps.addAll(text);
    afterText = steps.size();
  }

  private void line(Beat.Line line) {
    List<Whereabouts> speakers = line.speech().who().stream().map(floor::of).toList();
    List<Deed> moods = line.deeds().stream().filter(deed -> deed.is(Act.MOOD)).toList();
    for (Deed mood : moods) {
      if (!mood.what().equals(moods.get(0).what())) {
        String why = "a line has one mood, so this one is left out";
        diagnostics.warning("two-moods", mood.at(), why, "split the line in two");
      }
    }
    List<Deed> acts = line.deeds().stream().filter(deed -> !deed.is(Act.MOOD)).toList();
    int first = (int) acts.stream().takeWhile(deed -> deed.is(FIRST)).count();
    int last = (int) acts.stream().takeWhile(deed -> !deed.is(Act.EXIT)).count();
    if (first > 0) {
      breathe(line.at());
      act(line, acts.subList(0, first));
    }
    List<List<Node>> strands = new ArrayList<>();
    if (line.speech().join() == Screenplay.Join.OVERLAPS && afterText == steps.size()) {
      List<Node> other = steps.subList(beforeText, afterText);
      strands.add(List.copyOf(other));
      other.clear();
    }
    for (Whereabouts who : speakers) {
      readyToSpeak(who, line, last > first);
      Keys say = line.say(who.persona);
      moods.stream().limit(1).forEach(mood -> say.text("mood", mood.what(), mood.at()));

      strands.add(deeds.during(say.node(), who, acts.subList(first, last)));
    }
    text(line.timed(Keys.together(strands, line.at()), recorded), line.at());
    act(line, acts.subList(last, acts.size()));
  }

  /** Brings a speaker on, and wakes it. */
  private void readyToSpeak(Whereabouts who, Beat.Line line, boolean acts) {
    if (line.off() && floor.has(who) && line.speech().voicing() != Screenplay.Voicing.OVER) {
      String why = who.persona.name() + " is on stage, so this is said there";
      diagnostics.warning("cannot-act", line.at(), why, "add an exit before it");
    }
    if (!floor.has(who) && (acts || !(line.off() || who.guise.narrates()))) {
      action(
          List.of(
              new Beat.Turn(
                  List.of(who.persona), false, List.of(Deed.of(Act.ENTER, "", null, line.at())))),
          line.at());
    }
    breathe(line.at());
    if (isAsleep(who)
        && line.deeds().stream()
            .noneMatch(deed -> deed.is(Act.MOOD) && deed.what().equals("asleep"))) {
      steps.addAll(Deeds.rise(who, line.at()));
    }
  }

  private void act(Beat.Line line, List<Deed> acts) {
    action(List.of(new Beat.Turn(line.speech().who(), false, acts)), line.at());
  }

  private void action(List<Beat.Turn> asked, Location at) {
    List<Whereabouts> before = List.copyOf(floor.present);
    Map<Whereabouts, Beat.Turn> turns = new LinkedHashMap<>();
    Map<Whereabouts, Double> entrances = new HashMap<>();
    for (Beat.Turn turn : asked) {
      if (turn.who().isEmpty()) {
        turn.deeds().forEach(wait -> steps.add(Deeds.pause(wait)));
      }
      for (Whereabouts who : meant(turn, at)) {
        turns.put(who, turn);
        deedsDone += turn.deeds().size();
        turn.entrance()
            .filter(deed -> !floor.has(who))
            .ifPresent(deed -> entrances.put(who, floor.entranceTime(who, deed)));
      }
    }
    if (deedsDone > Limits.STEPS) {
      throw InputException.of("limit", at, "the script is past the limit of 200,000 steps");
    }
    double longest = entrances.values().stream().reduce(0.0, Math::max);
    List<List<Node>> strands = new ArrayList<>();
    for (Map.Entry<Whereabouts, Beat.Turn> turn : turns.entrySet()) {
      List<Node> strand = deeds.perform(turn.getKey(), turn.getValue().deeds(), turns.size() == 1);
      // Those who enter together arrive together, and so come in one behind the other.
      double delay = longest - entrances.getOrDefault(turn.getKey(), longest);
      if (delay >= 0.05) {
        strand.add(0, Keys.pause(Math.rint(10 * delay) / 10, at));
      }
      strands.add(strand);
    }
    List<Whereabouts> now = List.copyOf(floor.present);
    Whereabouts first = now.isEmpty() || isAsleep(now.get(0)) ? null : now.get(0);
    // One who was alone turns to see who comes.
    if (first != null && now.size() == 2 && before.equals(List.of(first))) {
      steps.add(first.step(at).text("face", now.get(1).persona.id()).node());
    }
    steps.addAll(Keys.together(strands, at));
    // One who ends up alone faces us, unless the script has just turned it.
    if (first != null
        && now.size() == 1
        && !does(turns.get(first), Act.FACE)
        && (!before.equals(now) || does(turns.get(first), Act.WALK))) {
      steps.add(first.step(at).text("face", "front").node());
    }
  }

  /** "Everyone" is those on stage, or for an entrance those off it. */
  private List<Whereabouts> meant(Beat.Turn turn, Location at) {
    boolean enters = turn.entrance().isPresent();
    List<Whereabouts> meant = new ArrayList<>(turn.who().stream().map(floor::of).toList());
    meant.removeIf(who -> turn.everyone() && (floor.has(who) == enters || who.guise.narrates()));
    if (turn.everyone() && meant.isEmpty()) {
      String why = "nobody is " + (enters ? "off" : "on") + " stage to do this, so it is left out";
      diagnostics.warning("cannot-act", at, why);
    }
    return meant;
  }

  private static boolean does(Beat.@Nullable Turn turn, Act verb) {
    return turn != null && turn.deeds().stream().anyMatch(deed -> deed.is(verb));
  }

  private static boolean isAsleep(Whereabouts who) {
    return who.posture.equals("sleep");
  }
}

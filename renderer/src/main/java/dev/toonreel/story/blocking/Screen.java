package dev.toonreel.story.blocking;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.direction.ScreenCues;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a scene's shots, fades and graphics, and gives each the time that it needs to be seen. */
final class Screen {
  private static final double HELD_SHOT = 1.4;

  /** Between the last line and the fade to an end card. */
  private static final double LAST_LOOK = 0.7;

  private final List<Node> steps;
  private final Map<String, String> place = new LinkedHashMap<>();

  /**
   * Where the shot that lasts for the next beat, or the fade that nothing has ended, was asked for.
   */
  private @Nullable Location framed;

  private @Nullable Location faded;
  private int beatsInDark;

  /** The step that last gave the camera back to the director. */
  private @Nullable Node handedBack;

  /** Whether the picture has given way to the end card. */
  private boolean ended;

  /** Whether the lights are out. */
  private boolean dark;

  /** The graphics that no line has yet given time to. */
  private final List<Beat> unread = new ArrayList<>();

  Screen(List<Node> steps, Keys opening) {
    this.steps = steps;
    Stream.of("place", "time", "weather", "decor")
        .forEach(key -> opening.get(key).ifPresent(value -> place.put(key, value)));
  }

  void cue(Beat.Cue cue, @Nullable Beat next) {
    Optional<String> fade = cue.step().get("fade");
    Optional<String> lights = cue.step().get("lights");
    if (lights.isPresent()) {
      lights(lights.get().equals("on"), cue.at());
      return;
    } else if (ended && (fade.filter("in"::equals).isPresent() || cue.header() == Header.CAMERA)) {
      return;
    } else if (fade.isPresent()) {
      read();
      faded = fade.get().equals("out") ? cue.at() : null;
      beatsInDark = 0;
    } else if (cue.header() == Header.CAMERA) {
      Keys step = new Keys(cue.at());
      Map<String, String> before = Map.copyOf(place);
      Stream.of("time", "weather")
          .forEach(key -> cue.step().get(key).ifPresent(value -> place.put(key, value)));
      place.forEach(step::text);
      if (place.containsKey("place") && !place.equals(before)) {
        steps.add((steps.isEmpty() ? step : step.text("transition", "fade")).node());
      }
      return;
    } else if (Set.of(
            Header.BANNER, Header.END_CARD, Header.SLIDE, Header.BULLET, Header.CHART, Header.LABEL)
        .contains(cue.header())) {
      boolean replaces =
          cue.header() != Header.BULLET
              && unread.stream()
                  .anyMatch(
                      each -> each instanceof Beat.Cue other && other.header() == cue.header());
      // A picture or a chart joins the title above it.
      if (replaces
          && !(cue.step().node().entries().get(0).value() instanceof Node.Mapping slide
              && slide.values().stream().noneMatch(entry -> entry.name().equals("title")))) {
        read();
      }
      unread.add(cue);
    }
    steps.add(cue.step().node());
    if (cue.header() == Header.SOUND
        && next instanceof Beat.Line line
        && line.speech().time().isEmpty()) {
      steps.add(Keys.pause(0.6, Stager.unasked(cue.at())));
    }
  }

  /** Lights that come on end a blackout too. */
  private void lights(boolean on, Location at) {
    if (on && faded != null) {
      steps.add(new Keys(at).text("fade", "in").node());
      faded = null;
    }
    if (on == dark) {
      dark = !on;
      Keys step = new Keys(at).text("place", place.getOrDefault("place", "meadow"));
      place.forEach(
          (key, value) -> {
            if (key.equals("weather") || (key.equals("time") && on)) {
              step.text(key, value);
            }
          });
      steps.add((on ? step : step.text("time", "dark")).node());
      steps.add(Keys.pause(HELD_SHOT, Stager.unasked(at)));
    }
  }

  private void read() {
    double seconds = ScreenCues.timeAfter(unread);
    if (seconds > 0) {
      steps.add(Keys.pause(seconds, Stager.unasked(steps.get(steps.size() - 1).at())));
    }
    unread.clear();
  }

  /** A shot holds for the next beat, unless that is about someone else. */
  void frame(Beat.Framing shot, Optional<String> of, @Nullable Beat next) {
    Keys step = new Keys(shot.at()).text("shot", shot.size());
    of.filter(each -> !shot.size().equals("wide")).ifPresent(id -> step.text("of", id));
    steps.add(step.node());
    framed = shot.at();
    Persona whom = shot.whom();
    boolean stays =
        shot.size().matches("wide|two")
            ? next instanceof Beat.Line || next instanceof Beat.Action
            : next instanceof Beat.Line line
                ? of.isEmpty() || (whom != null && line.speech().who().contains(whom))
                : next instanceof Beat.Action action
                    && action.turns().stream()
                        .allMatch(
                            turn ->
                                turn.who().isEmpty() || (whom != null && turn.who().contains(whom)))
                    && action.allDeeds().noneMatch(deed -> deed.is(Act.WALK, Act.ENTER, Act.EXIT));
    if (!stays) {
      steps.add(Keys.pause(HELD_SHOT, Stager.unasked(shot.at())));
      after();
    }
  }

  /** One beat may pass in the dark, as a joke; then the picture comes back by itself. */
  void before() {
    unread.clear();
    if (faded != null && !ended && beatsInDark++ > 0) {
      steps.add(new Keys(Stager.unasked(faded)).text("fade", "in").node());
      faded = null;
    }
  }

  void after() {
    if (framed != null) {
      handedBack = new Keys(Stager.unasked(framed)).text("shot", "auto").node();
      steps.add(handedBack);
      framed = null;
    }
  }

  /** Closes the picture for good and clears the stage, so that the next banner is the end card. */
  void end(List<Player> present, boolean slides, Location near) {
    Location at = Stager.unasked(near);
    after();
    read();
    if (faded == null) {
      steps.add(Keys.pause(LAST_LOOK, at));
    }
    if (slides) {
      steps.add(new Keys(at).text("slide", "none").node());
    }
    if (faded == null) {
      steps.add(new Keys(at).text("fade", "out").node());
    }
    steps.add(new Keys(at).text("shot", "wide").node());
    for (Player who : present) {
      who.present = false;
      steps.add(new Keys(at).text("hide", who.persona.id()).node());
    }
    faded = at;
    ended = true;
  }

  /**
   * Leaves time to read what is on the screen, and tells whether the scene needs no last beat after
   * that.
   */
  boolean close() {
    // A shot that ends a scene holds over its last beat.
    if (!steps.isEmpty() && steps.get(steps.size() - 1).equals(handedBack)) {
      steps.remove(steps.size() - 1);
    }
    int before = steps.size();
    read();
    return !ended && (faded != null || steps.size() > before);
  }
}

package dev.toonreel.story.blocking;

import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.world.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a scene's shots, fades and graphics, and gives each the time that it needs to be seen. */
final class Screen {
  private static final double HELD_SHOT = 1.4;

  private final List<Node> steps;
  private final Map<String, String> place = new LinkedHashMap<>();

  /**
   * Where the shot that lasts for the next beat, or the fade that nothing has ended, was asked for.
   */
  private @Nullable Location framed;

  private @Nullable Location faded;
  private int beatsInDark;

  /** The graphic that no line has yet given time to. */
  private Beat.@Nullable Cue unread;

  Screen(List<Node> steps, Keys opening) {
    this.steps = steps;
    Stream.of("place", "time", "weather")
        .forEach(key -> opening.get(key).ifPresent(value -> place.put(key, value)));
  }

  void cue(Beat.Cue cue, @Nullable Beat next) {
    Optional<String> fade = cue.step().get("fade");
    if (fade.isPresent()) {
      read();
      faded = fade.get().equals("out") ? cue.at() : null;
      beatsInDark = 0;
    } else if (cue.header() == Header.CAMERA) {
      Keys step = new Keys(cue.at());
      Stream.of("time", "weather")
          .forEach(key -> cue.step().get(key).ifPresent(value -> place.put(key, value)));
      place.forEach(step::text);
      steps.addAll(
          place.containsKey("place") ? List.of(step.text("transition", "fade").node()) : List.of());
      return;
    } else if (Set.of(Header.BANNER, Header.SLIDE, Header.BULLET, Header.CHART, Header.LABEL)
        .contains(cue.header())) {
      if (unread != null
          && unread.header() == cue.header()
          && cue.header() != Header.BULLET
          && !(cue.header() == Header.SLIDE
              && cue.step().get("slide").isEmpty()
              && !words(cue).contains("title"))) {
        read();
      }
      unread = cue.step().get("slide").isPresent() ? null : cue;
    }
    steps.add(cue.step().node());
    if (cue.header() == Header.SOUND
        && next instanceof Beat.Line line
        && line.speech().time().isEmpty()) {
      steps.add(Keys.pause(0.6, Stager.unasked(cue.at())));
    }
  }

  private static String words(Beat.Cue cue) {
    return cue.step().node().entries().stream()
        .map(Node.Entry::value)
        .map(
            value ->
                value instanceof Node.Scalar text
                    ? text.value()
                    : value.entries().stream()
                        .map(entry -> entry.name() + " of a slide")
                        .collect(Collectors.joining(" ")))
        .collect(Collectors.joining(" "));
  }

  private void read() {
    if (unread != null) {
      steps.add(
          Keys.pause(
              Math.ceil(10 * Wording.titleTime(words(unread))) / 10, Stager.unasked(unread.at())));
      unread = null;
    }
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
    unread = null;
    if (faded != null && beatsInDark++ > 0) {
      steps.add(new Keys(Stager.unasked(faded)).text("fade", "in").node());
      faded = null;
    }
  }

  void after() {
    if (framed != null) {
      steps.add(new Keys(Stager.unasked(framed)).text("shot", "auto").node());
      framed = null;
    }
  }

  boolean close() {
    read();
    return faded != null;
  }
}

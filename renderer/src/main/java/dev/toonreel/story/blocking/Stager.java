package dev.toonreel.story.blocking;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Place;
import dev.toonreel.library.SolidLook;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.story.casting.Guise;
import dev.toonreel.story.direction.Beat;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Deed.Act;
import dev.toonreel.story.scene.SceneStyle;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Keys;
import dev.toonreel.story.screenplay.Persona;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Stages a script scene by scene, each with only those who are in it, on the spots of its place.
 */
public final class Stager {
  private static final double BREATH = 0.5;
  private static final double LAST_BEAT = 1.2;
  private static final double SMALLEST_SCALE = 0.4;

  /** Seats and posts are not evenly spaced, so a cast needs this much more than its own width. */
  private static final double SLACK = 1.15;

  /** A cast of small creatures is enlarged until its tallest is this high, and at most by half. */
  private static final double SMALL_CAST_HEIGHT = 380;

  private final Map<Persona, Player> players = new LinkedHashMap<>();
  private final Map<String, Optional<Place>> sets = new HashMap<>();
  private final Library library;
  private final SceneStyle style;
  private final Size size;
  private final boolean recorded;
  private final boolean afresh;
  private final Remarks remarks;
  private final List<Node> steps = new ArrayList<>();

  /** A stretch of beats in one place, which its opening keys name. */
  private record Stretch(Keys place, List<Beat> beats, CallSheet sheet, Place set) {}

  public Stager(
      Map<Persona, Guise> cast, SceneStyle style, Size size, Library library, boolean recorded) {
    cast.forEach((who, guise) -> players.put(who, new Player(who, guise)));
    this.library = library;
    this.style = style;
    this.size = size;
    this.recorded = recorded;
    this.afresh = style.isFull("staging");
    this.remarks = new Remarks(library.inputs().diagnostics());
  }

  /** Returns a place past the end of a line, for a step that none of its words asked for. */
  static Location unasked(Location near) {
    return near.source().at(near.line(), near.source().line(near.line()).length() + 1);
  }

  /** Returns a scene with its {@code cast}, {@code props} and {@code script} added. */
  public Node write(Keys scene, List<Beat> beats, Location at) {
    if (beats.stream()
            .flatMap(Beat::allTurns)
            .mapToLong(turn -> (long) turn.who().size() * turn.deeds().size())
            .sum()
        > Limits.STEPS) {
      throw InputException.of("limit", at, "the script is past the limit of 200,000 steps");
    }
    List<Stretch> parts = parts(scene, beats, at);
    double scale = scale(parts);
    Keys cast = new Keys(at);
    players.values().stream()
        .sorted(Comparator.comparingDouble(who -> -who.guise.height()))
        .forEach(
            who -> {
              who.room *= scale;
              who.height *= scale;
              cast.keys(
                  who.persona.id(),
                  who.guise
                      .keys()
                      .number("height", Math.max(3, Math.rint(who.height)))
                      .yes("hidden"));
            });
    Set<String> taken =
        Stream.of(
                players.keySet().stream().map(Persona::id),
                parts.stream()
                    .flatMap(part -> part.set().spots().stream())
                    .flatMap(spot -> Stream.concat(Stream.of(spot.name()), spot.words().stream())),
                Stream.of("camera", "up", "down", "away", "left", "right"))
            .flatMap(each -> each)
            .map(Names::normal)
            .collect(Collectors.toSet());
    PropStore props = new PropStore(library, taken);
    for (int i = 0; i < parts.size(); i++) {
      boolean closed = play(parts.get(i), i == 0, i + 1 == parts.size(), props);
      Location end = unasked(steps.isEmpty() ? at : steps.get(steps.size() - 1).at());
      steps.add(Keys.pause(closed ? 0.3 : i + 1 < parts.size() ? BREATH : LAST_BEAT, end));
    }
    return scene.keys("cast", cast).keys("props", props.keys(at)).list("script", steps).node();
  }

  private Player player(Persona who) {
    return Objects.requireNonNull(players.get(who));
  }

  private List<Stretch> parts(Keys scene, List<Beat> beats, Location at) {
    List<Keys> places = new ArrayList<>(List.of(new Keys(at)));
    Stream.of("place", "time", "weather", "decor")
        .forEach(
            key ->
                scene
                    .get(key)
                    .or(() -> style.get(key).map(Node::name))
                    .ifPresent(value -> places.get(0).text(key, value)));
    List<List<Beat>> stretches = new ArrayList<>(List.of(new ArrayList<>()));
    for (Beat beat : beats) {
      if (beat instanceof Beat.Cue cue && cue.header() == Header.PLACE) {
        places.add(cue.step());
        stretches.add(new ArrayList<>());
      } else if (places.size() > 1
          && beat instanceof Beat.Cue cue
          && isWeather(cue)
          && stretches.get(stretches.size() - 1).stream().allMatch(Beat.Cue.class::isInstance)) {
        // What a scene opens with is no change.
        places.get(places.size() - 1).all(cue.step().node().entries());
      } else {
        stretches.get(stretches.size() - 1).add(beat);
      }
    }
    Predicate<Persona> narrates = who -> player(who).guise.narrates();
    Set<Persona> seen = new CallSheet(beats, narrates).cast();
    Set<Persona> heard =
        beats.stream()
            .flatMap(
                beat ->
                    beat instanceof Beat.Line line ? line.speech().who().stream() : Stream.empty())
            .collect(Collectors.toSet());
    List<Stretch> parts = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      CallSheet sheet = new CallSheet(stretches.get(i), narrates);
      // Those whom only the cast list names are seen where nobody else is, and at the start.
      boolean empty = sheet.cast().isEmpty() || i == 0;
      players.keySet().stream()
          .filter(
              who ->
                  !narrates.test(who)
                      && (seen.contains(who) ? !afresh : empty && !heard.contains(who)))
          .forEach(sheet::add);
      parts.add(new Stretch(places.get(i), stretches.get(i), sheet, set(places.get(i))));
    }
    return parts;
  }

  private static boolean isWeather(Beat.Cue cue) {
    return cue.header() == Header.CAMERA
        && cue.step().node().entries().stream()
            .allMatch(entry -> entry.name().matches("time|weather"));
  }

  /** A place that cannot be read is reported when the scene is. */
  private Place set(Keys keys) {
    return keys.get("place")
        .flatMap(
            name ->
                sets.computeIfAbsent(
                    name,
                    each ->
                        new Diagnostics()
                            .attempt(() -> library.quiet().place(name, keys.node().at(), size))))
        .orElseGet(() -> new Place("", Color.WHITE, SolidLook.STONE));
  }

  /** All share one scale, at which the fullest scene fits the stage. */
  private double scale(List<Stretch> parts) {
    double needed =
        parts.stream()
            .mapToDouble(
                part -> part.sheet().cast().stream().mapToDouble(who -> 2 * player(who).room).sum())
            .max()
            .orElse(0);
    double tallest =
        parts.stream()
            .flatMap(part -> part.sheet().cast().stream())
            .mapToDouble(who -> player(who).guise.height())
            .max()
            .orElse(SMALL_CAST_HEIGHT);
    return Math.max(
        SMALLEST_SCALE,
        Math.min(
            (size.stageWidth() - 40) / Math.max(1, SLACK * needed),
            Math.max(1, Math.min(1.5, SMALL_CAST_HEIGHT / tallest))));
  }

  private boolean play(Stretch part, boolean first, boolean last, PropStore props) {
    Location at = unasked(part.place().node().at());
    List<Player> cast = part.sheet().cast().stream().map(this::player).toList();
    boolean indoors =
        library
            .find(Kind.PLACE, part.set().id())
            .filter(pack -> Names.ending(pack.file()).equals("json"))
            .map(pack -> library.quiet().placePack(pack.file(), at).indoors())
            .orElse(true);
    SetFloor floor = new SetFloor(size.stageWidth(), part.set().spots(), indoors, cast);
    props.change(floor, at);
    players.values().forEach(who -> clear(who, floor.setting, at));
    part.beats()
        .forEach(
            beat -> {
              if (beat instanceof Beat.Line line) {
                line.speech().who().forEach(who -> player(who).speaks = true);
              }
            });

    boolean slides =
        part.beats().stream()
            .anyMatch(
                beat ->
                    beat instanceof Beat.Cue cue
                        && Set.of(Header.SLIDE, Header.CHART, Header.BULLET)
                            .contains(cue.header()));
    Berths berths =
        new Berths(
            floor,
            props,
            this::player,
            new Homes(floor, cast, new Dealings(part.beats(), part.sheet()), slides));
    Set<Deed> done = Arrangement.set(cast, floor, part.sheet(), berths, afresh, at);
    Episode episode =
        new Episode(
            berths, new Business(berths, done, remarks, library), remarks, part.place(), recorded);
    int posed = (int) part.beats().stream().takeWhile(beat -> isPose(beat, done)).count();
    int ending =
        last && afresh && !recorded
            ? new Ending(who -> player(who).guise.narrates()).in(part.beats())
            : -1;
    for (int i = 0; i < part.beats().size(); i++) {
      if (i == posed
          && !recorded
          && part.beats().stream()
              .noneMatch(
                  beat ->
                      beat instanceof Beat.Line line
                          && line.speech()
                              .time()
                              .filter(time -> time.end().isPresent())
                              .isPresent())) {
        episode.steps.add(Keys.pause(BREATH, at));
      }
      if (i == ending) {
        episode.end(slides, ((Beat.Cue) part.beats().get(i)).at());
      }
      episode.play(
          part.beats().get(i), i + 1 < part.beats().size() ? part.beats().get(i + 1) : null);
    }
    boolean closed = episode.close();
    open(part.place(), first, floor.setting, at);
    steps.addAll(episode.steps);
    return closed;
  }

  /** Tells whether a beat is how the scene is found, and so comes before its first breath. */
  private static boolean isPose(Beat beat, Set<Deed> done) {
    return beat instanceof Beat.Action
        ? beat.allDeeds()
            .allMatch(
                deed ->
                    done.contains(deed)
                        || deed.is(Act.MOOD, Act.HOLD, Act.WEAR)
                        || (deed.is(Act.APPEAR) && deed.how() == Deed.How.ALREADY))
        : beat instanceof Beat.Cue cue
            && (cue.header() == Header.MUSIC || cue.header() == Header.CAMERA);
  }

  private static void clear(Player who, List<Node> setting, Location at) {
    if (who.present) {
      setting.add(new Keys(at).text("hide", who.persona.id()).node());
    }
    if (!who.mood.isEmpty()) {
      setting.add(who.calm(at));
    }
    who.present = false;
    who.handled = false;
    who.speaks = false;
    who.directed();
    who.looking = false;
    who.post = null;
    who.moveTo(who.x, null, Player.Rest.STANDING);
  }

  /** The setting is done as the place changes, or for a change in the dark once that is over. */
  private void open(Keys place, boolean first, List<Node> setting, Location at) {
    if (first) {
      steps.addAll(setting);
    } else if (place.get("transition").filter(kind -> kind.matches("fade|wipe")).isPresent()) {
      steps.addAll(Keys.together(List.of(List.of(place.node()), setting), at));
    } else {
      steps.add(place.node());
      steps.addAll(setting);
    }
  }
}

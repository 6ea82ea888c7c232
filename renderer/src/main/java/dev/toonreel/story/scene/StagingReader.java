package dev.toonreel.story.scene;

import dev.toonreel.audio.Sounds;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.mix.Music;
import dev.toonreel.library.Library;
import dev.toonreel.library.Place;
import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Reads the verbs that need no actor. */
final class StagingReader {
  private static final double FADE_SECONDS = 0.5;
  private static final double LOUDEST = 10;
  private static final double CLOSEST = 100;

  private final Ids ids;
  private final Measures measures;
  private final Library library;
  private final Sounds sounds;
  private final Wording wording;
  private final Diagnostics diagnostics;
  private final Map<String, Place> places = new HashMap<>();

  StagingReader(Ids ids, Measures measures, Library library, Sounds sounds, Wording wording) {
    this.ids = ids;
    this.measures = measures;
    this.library = library;
    this.sounds = sounds;
    this.wording = wording;
    this.diagnostics = library.inputs().diagnostics();
  }

  Action read(Verb verb, Node value, Fields step) {
    return switch (verb) {
      case WAIT -> new Action.Wait(value.seconds());
      case CAPTION -> caption(value, step);
      case TITLE -> new Action.Title(wording.shown(value));
      case SOUND -> sound(value, step);
      case CAMERA -> camera(value);
      case PLACE -> shot(value, step);
      case SHOW -> show(value, step);
      case HIDE -> new Action.Hide(ids.any(value, "id"));
      default -> throw new IllegalArgumentException(verb + " is not a staging verb");
    };
  }

  Place place(Node value) {
    return places.computeIfAbsent(
        value.name(), name -> library.place(name, value.at(), measures.size()));
  }

  /** Reads {@code music}: a file, or a mapping that names one. */
  Optional<Music> music(Node value) {
    boolean bare = value instanceof Node.Scalar;
    Node keys = bare ? new Node.Mapping(List.of(), value.at()) : value;
    Fields fields =
        new Fields(keys, List.of("file", "volume", "loop", "fade", "duck"), diagnostics);
    double volume = fields.get("volume", StagingReader::volume).orElse(0.6);
    boolean loop = fields.get("loop", Node::truth).orElse(true);
    double fade = fields.get("fade", Node::seconds).orElse(1.0);
    double duck = fields.get("duck", each -> each.number(0, 1)).orElse(0.3);
    Optional<Clip> clip =
        bare
            ? Optional.of(clip(value, sounds))
            : fields.require("file", file -> clip(file, sounds));
    return clip.map(each -> new Music(each, volume, loop, fade, duck));
  }

  static Clip clip(Node file, Sounds sounds) {
    return sounds.clip(Inputs.resolve(file.name(), file.at()), file.at());
  }

  private static double volume(Node value) {
    return value.number(0, LOUDEST);
  }

  private Action caption(Node value, Fields step) {
    Optional<Double> stay = step.get("stay", Node::seconds);
    String text = wording.shown(value);
    return new Action.Caption(text, stay.orElse(Wording.readingTime(text)));
  }

  private Action sound(Node value, Fields step) {
    double volume = step.get("volume", StagingReader::volume).orElse(1.0);
    return new Action.Sound(clip(value, sounds), volume);
  }

  private Action camera(Node value) {
    Fields fields = new Fields(value, List.of("x", "y", "zoom", "follow"), diagnostics);
    return new Action.Camera(
        Measures.optional(fields.get("x", measures::x)),
        Measures.optional(fields.get("y", measures::y)),
        Measures.optional(fields.get("zoom", this::zoom)),
        fields
            .get(
                "follow", each -> WorldReader.isNone(each) ? Action.Camera.NOBODY : ids.actor(each))
            .orElse(null));
  }

  private double zoom(Node value) {
    double zoom = value.number(0.001, CLOSEST);
    if (zoom < 1) {
      diagnostics.warning(
          "zoom-below-one",
          value.at(),
          "the view stays inside the place, so a zoom below 1 counts as 1");
    }
    return Math.max(1, zoom);
  }

  private Action shot(Node value, Fields step) {
    boolean fade =
        step.get(
                "transition",
                each -> each.oneOf("transition", List.of("cut", "fade")).equals("fade"))
            .orElse(false);
    return new Action.NewShot(place(value), fade ? FADE_SECONDS : 0);
  }

  private Action show(Node value, Fields step) {
    OptionalDouble x = Measures.optional(step.get("x", measures::x));
    OptionalDouble y = Measures.optional(step.get("y", measures::y));
    Facing facing = step.get("facing", each -> each.oneOf("facing", Facing.class)).orElse(null);
    return new Action.Show(ids.any(value, "id"), x, y, facing);
  }
}

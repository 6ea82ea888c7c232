package dev.toonreel.story.scene;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.mix.Music;
import dev.toonreel.library.Kind;
import dev.toonreel.library.SoundFinder;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.story.step.PlayMusic;
import dev.toonreel.story.step.Resolver;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * What the keys at the top of a scene say about its sound.
 *
 * @param loudness in LUFS
 * @param foley empty without {@code effects}
 * @param ambience by the names that places give; empty without {@code effects}
 */
public record SceneSound(
    @Nullable Music music,
    OptionalDouble loudness,
    Map<Foley, Clip> foley,
    Map<String, Clip> ambience) {
  /** Reads the keys, and every sound that the rehearsal could want. */
  static SceneSound read(Fields fields, Resolver scene) {
    Music music =
        fields
            .get("music", value -> PlayMusic.read(value, Optional.empty(), scene))
            .map(PlayMusic::music)
            .orElse(null);
    OptionalDouble loudness =
        fields.get("loudness", SceneSound::loudness).orElse(OptionalDouble.empty());
    Map<Foley, Clip> foley = new EnumMap<>(Foley.class);
    Map<String, Clip> ambience = new HashMap<>();
    if (fields.get("effects", Node::truth).orElse(false)) {
      for (String name : scene.places().ambiences()) {
        if (!name.equals(SoundFinder.NONE)) {
          named(name, fields.at("effects"), scene).ifPresent(clip -> ambience.put(name, clip));
        }
      }
      for (Foley action : Foley.values()) {
        named(action.sound, fields.at("effects"), scene).ifPresent(clip -> foley.put(action, clip));
      }
    }
    return new SceneSound(music, loudness, foley, ambience);
  }

  private static OptionalDouble loudness(Node value) {
    return Names.normal(value.name()).equals("none")
        ? OptionalDouble.empty()
        : OptionalDouble.of(value.number(-40, -10));
  }

  private static Optional<Clip> named(String name, Location at, Resolver scene) {
    return scene
        .diagnostics()
        .attempt(() -> scene.audible(scene.library().file(Kind.SOUND, name, at), at).clip());
  }
}

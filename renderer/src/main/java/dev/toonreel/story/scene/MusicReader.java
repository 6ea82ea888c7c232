package dev.toonreel.story.scene;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.mix.Music;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Key;
import dev.toonreel.source.Node;
import dev.toonreel.story.step.Resolver;
import java.util.List;
import java.util.Optional;

/** Reads {@code music}: a file, or a mapping that names one. */
final class MusicReader {
  static final List<Key> KEYS =
      List.of(
          Key.text("file", "An audio file."),
          Key.number("volume", "Default 0.6."),
          Key.truth("loop", "Default true."),
          Key.seconds("fade", "In and out. Default 1."),
          Key.number("duck", "Its share of the volume under speech. Default 0.3."));

  private MusicReader() {}

  static Optional<Music> read(Node value, Resolver scene) {
    boolean bare = value instanceof Node.Scalar;
    Node keys = bare ? new Node.Mapping(List.of(), value.at()) : value;
    Fields fields = new Fields(keys, Key.names(KEYS), scene.diagnostics());
    double volume = fields.get("volume", Resolver::volume).orElse(0.6);
    boolean loop = fields.get("loop", Node::truth).orElse(true);
    double fade = fields.get("fade", Node::seconds).orElse(1.0);
    double duck = fields.get("duck", each -> each.number(0, 1)).orElse(0.3);
    Optional<Clip> clip =
        bare ? Optional.of(scene.clip(value)) : fields.require("file", scene::clip);
    return clip.map(each -> new Music(each, volume, loop, fade, duck));
  }
}

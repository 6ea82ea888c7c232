package dev.toonreel.story.step;

import dev.toonreel.audio.clip.Audible;
import dev.toonreel.audio.mix.Music;
import dev.toonreel.library.Kind;
import dev.toonreel.library.SoundFinder;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Key;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Ends the music that plays, and starts other music unless that is null. */
public record PlayMusic(@Nullable Music music) implements Action {
  public static final List<Key> KEYS =
      List.of(
          Key.text("file", "A name, or an audio file."),
          Key.number("volume", "Default 0.6."),
          Key.truth("loop", "Default true; false for a built-in effect."),
          Key.seconds("fade", "In and out. Default 1; less for what is built in."),
          Key.number("duck", "Its share of the volume under speech. Default 0.3."));

  static PlayMusic read(StepText step) {
    return read(step.value(), step.option("volume", Resolver::volume), step.scene());
  }

  /** Reads a name, a file, {@code none}, or a mapping with one of those. */
  public static PlayMusic read(Node value, Optional<Double> volumeBeside, Resolver scene) {
    boolean bare = value instanceof Node.Scalar;
    Node keys = bare ? new Node.Mapping(List.of(), value.at()) : value;
    Fields fields = new Fields(keys, Key.names(KEYS), scene.diagnostics());
    double volume = fields.get("volume", Resolver::volume).or(() -> volumeBeside).orElse(0.6);
    Optional<Boolean> loop = fields.get("loop", Node::truth);
    Optional<Double> fade = fields.get("fade", Node::seconds);
    double duck = fields.get("duck", each -> each.number(0, 1)).orElse(0.3);
    Node name =
        bare ? value : fields.require("file", each -> each).orElseThrow(Diagnostics::reported);
    if (Names.normal(name.name()).equals(SoundFinder.NONE)
        && !new SoundFinder(scene.library()).isBeside(name.name(), name.at())) {
      return new PlayMusic(null);
    }
    Audible piece = scene.audible(Kind.MUSIC, name);
    boolean file = piece.clip().isRecorded();
    // A recipe is made to start cleanly, so a long fade would only swallow its first notes.
    double usualFade = file ? 1 : piece.loops() ? 0.4 : 0;
    return new PlayMusic(
        new Music(
            piece.clip(),
            volume,
            loop.orElse(file || piece.loops()),
            fade.orElse(usualFade),
            duck,
            piece.cadence()));
  }
}

package dev.toonreel.audio.synth;

import dev.toonreel.audio.clip.Audible;
import dev.toonreel.audio.clip.LoudnessMeter;
import dev.toonreel.media.AudioSource;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads the file that describes an effect, an ambience or a piece of music. */
public final class Recipe {
  /** Seconds. A recipe is played into memory. */
  static final double LONGEST = 60;

  static final int MOST_NOTES = 5000;

  /** The seconds of all partials of all notes, which is what playing takes time for. */
  private static final double MOST_WORK = 5000;

  private static final List<String> KEYS =
      Fields.packKeys(
          "words", "near", "level", "room", "echo", "loop", "tempo", "beats", "swing", "chords",
          "cadence", "parts");

  private Recipe() {}

  /** Tells a recipe from an audio file. */
  public static boolean isOne(Path file) {
    return Names.ending(file).equals("yaml");
  }

  /** Reads and checks a recipe. Nothing is synthesised until it is played. */
  public static Audible read(Path file, Location namedAt, Inputs inputs) {
    Diagnostics diagnostics = inputs.diagnostics();
    Node tree = Trees.read(inputs.text(file, namedAt), diagnostics);
    Fields.checkVersion(tree);
    Fields fields = new Fields(tree, KEYS, diagnostics);
    SynthPart.Metre metre = metre(fields);
    List<SynthPart> parts = new ArrayList<>();
    for (Node part : fields.require("parts", Node::items).orElse(List.of())) {
      diagnostics
          .attempt(() -> SynthPart.read(part, metre, parts.size(), diagnostics))
          .ifPresent(parts::add);
    }
    double level =
        fields
            .get("level", value -> value.number(-60, -10))
            .orElse(
                metre.body().chords().isEmpty() ? LoudnessMeter.SPEECH - 3 : LoudnessMeter.SPEECH);
    Reverb reverb =
        new Reverb(
            fields.get("room", value -> value.number(0, 2)).orElse(0.0),
            fields.get("echo", value -> value.number(0.1, 5)).orElse(0.6));
    diagnostics.throwIfErrors();
    checkSize(parts, fields.at("parts"));
    return new Synthesiser(parts, metre, reverb, level).audible(String.valueOf(file.getFileName()));
  }

  private static SynthPart.Metre metre(Fields fields) {
    double beat = 60 / fields.get("tempo", value -> value.number(30, 300)).orElse(60.0);
    double bar = beat * fields.get("beats", value -> value.whole(2, 8)).orElse(4);
    Notation.Harmony body = harmony(fields, "chords", bar);
    return new SynthPart.Metre(
        beat,
        fields.get("swing", value -> value.number(0, 0.5)).orElse(0.0),
        fields.get("loop", value -> value.number(0.1, LONGEST)).orElse(body.seconds()),
        body,
        harmony(fields, "cadence", bar));
  }

  private static Notation.Harmony harmony(Fields fields, String key, double bar) {
    List<Chord> chords =
        fields
            .get(
                key,
                line ->
                    Stream.of(line.name().split("\\s+", -1))
                        .map(name -> Chord.of(name, line.at()))
                        .toList())
            .orElse(List.of());
    if (chords.size() * bar > LONGEST) {
      throw tooBig(fields.at(key));
    }
    return new Notation.Harmony(chords, bar);
  }

  private static void checkSize(List<SynthPart> parts, Location at) {
    double work = 0;
    for (SynthPart part : parts) {
      work += LONGEST;
      for (SynthNote note : Stream.concat(part.notes().stream(), part.ending().stream()).toList()) {
        double seconds = (double) part.timbre().frames(note.length()) / AudioSource.RATE;
        work += seconds * (part.timbre().partials().size() + part.timbre().formants().size());
        if (work > MOST_WORK || note.start() + seconds > 2 * LONGEST) {
          throw tooBig(at);
        }
      }
    }
    if (parts.stream().allMatch(part -> part.notes().isEmpty())) {
      throw InputException.of("bad-recipe", at, "this recipe plays no notes");
    }
  }

  static InputException tooBig(Location at) {
    return InputException.of(
        "limit",
        at,
        "this recipe is too long, or has too many notes",
        "keep it under a minute, or use an audio file");
  }
}

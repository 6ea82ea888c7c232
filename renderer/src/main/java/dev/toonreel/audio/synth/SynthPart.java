package dev.toonreel.audio.synth;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one instrument plays.
 *
 * @param ending its notes in the cadence
 * @param gain decibels against the other parts, after all are made equally loud
 * @param pans from -1 (left) to 1, taken by its notes in turn
 */
record SynthPart(
    Timbre timbre, List<SynthNote> notes, List<SynthNote> ending, double gain, List<Double> pans) {
  private static final List<String> KEYS =
      Stream.concat(
              Timbre.KEYS.stream(),
              Stream.of(
                  "instrument",
                  "gain",
                  "pan",
                  "pitch",
                  "length",
                  "at",
                  "every",
                  "times",
                  "scatter",
                  "vary",
                  "fade",
                  "notes",
                  "ending",
                  "step",
                  "strum"))
          .toList();

  private static final int MOST_TIMES = 2000;

  /**
   * What the parts of a recipe share.
   *
   * @param beat seconds
   * @param loop seconds; 0 if it plays once
   */
  record Metre(
      double beat, double swing, double loop, Notation.Harmony body, Notation.Harmony cadence) {}

  /** Reads a part; the seed places what it leaves to chance. */
  static SynthPart read(Node part, Metre metre, long seed, Diagnostics diagnostics) {
    Fields fields = new Fields(Instruments.under(part), KEYS, diagnostics);
    Timbre timbre = Timbre.read(fields);
    Notation notation =
        new Notation(
            metre.beat() * fields.get("step", value -> value.number(0.02, 16)).orElse(0.5),
            metre.swing(),
            fields.get("pitch", Notation::pitch).orElse(440.0),
            fields.get("strum", value -> value.number(0, 1)).orElse(0.0));
    Optional<Double> length = fields.get("length", value -> value.number(0.002, Recipe.LONGEST));
    double held =
        length.orElse(Math.min(timbre.decay(), metre.loop() > 0 ? metre.loop() : Recipe.LONGEST));
    List<SynthNote> figure =
        fields
            .get("notes", line -> notation.read(line, metre.body()))
            .orElse(List.of(new SynthNote(0, held, notation.pitch(), 1)));
    List<SynthNote> ending =
        fields.get("ending", line -> notation.read(line, metre.cadence())).orElse(List.of());
    return new SynthPart(
        timbre,
        repeated(lasting(figure, length, metre.body()), fields, metre, new SplittableRandom(seed)),
        lasting(ending, length, metre.cadence()),
        fields.get("gain", value -> value.number(-60, 0)).orElse(0.0),
        fields.get("pan", value -> Curve.numbers(value, -1, 1)).orElse(List.of(0.0)));
  }

  /** Gives all notes one length, but lets none ring into the next chord. */
  private static List<SynthNote> lasting(
      List<SynthNote> notes, Optional<Double> length, Notation.Harmony harmony) {
    return notes.stream()
        .map(
            note ->
                new SynthNote(
                    note.start(),
                    length
                        .map(each -> Math.min(each, harmony.leftAt(note.start())))
                        .orElse(note.length()),
                    note.pitch(),
                    note.strength()))
        .toList();
  }

  /** Plays a figure at each of the part's times, a little different each time if it varies. */
  private static List<SynthNote> repeated(
      List<SynthNote> figure, Fields fields, Metre metre, SplittableRandom random) {
    double vary = fields.get("vary", value -> value.number(0, 24)).orElse(0.0);
    Curve fade = Curve.read(fields, "fade", 0, 1, 1);
    List<Double> starts = starts(fields, metre, random);
    if ((long) starts.size() * figure.size() > Recipe.MOST_NOTES) {
      throw Recipe.tooBig(fields.at());
    }
    List<SynthNote> notes = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      double ratio = Notation.ratio(vary * (2 * random.nextDouble() - 1));
      double strength =
          fade.at(i / Math.max(1.0, starts.size() - 1))
              * (vary > 0 ? random.nextDouble(0.5, 1) : 1);
      for (SynthNote note : figure) {
        notes.add(
            new SynthNote(
                starts.get(i) + note.start(),
                note.length(),
                note.pitch() * ratio,
                note.strength() * strength));
      }
    }
    return notes;
  }

  private static List<Double> starts(Fields fields, Metre metre, SplittableRandom random) {
    List<Double> at =
        fields.get("at", value -> Curve.numbers(value, 0, Recipe.LONGEST)).orElse(List.of(0.0));
    int times = fields.get("times", value -> value.whole(1, MOST_TIMES)).orElse(1);
    double every =
        fields.get("every", value -> value.number(0, Recipe.LONGEST)).orElse(metre.loop() / times);
    double scatter = fields.get("scatter", value -> value.number(0, Recipe.LONGEST)).orElse(0.0);
    return at.stream()
        .flatMap(
            first ->
                IntStream.range(0, times)
                    .mapToObj(i -> first + i * every + scatter * random.nextDouble()))
        .sorted()
        .toList();
  }

  /** Returns the frame at which the last of some of its notes has died. */
  int end(List<SynthNote> played) {
    return played.stream()
        .mapToInt(note -> note.firstFrame() + timbre.frames(note.length()))
        .max()
        .orElse(0);
  }
}

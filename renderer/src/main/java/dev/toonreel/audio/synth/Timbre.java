package dev.toonreel.audio.synth;

import dev.toonreel.media.AudioSource;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Node;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a note sounds, whatever its pitch and length.
 *
 * @param q how narrow the bands of noise, or the formants, are
 * @param decay seconds in which the first partial falls by 60 dB; infinite if it holds
 * @param damping a partial dies sooner by its ratio to this power, as on a string or a bar
 * @param glide semitones off the pitch
 * @param low the cut-off of a low-pass filter; 0 for none
 * @param sweep multiplies the cut-off and the formants
 * @param flutter like tremolo, but at random
 */
record Timbre(
    Wave wave,
    List<Partial> partials,
    double q,
    double attack,
    double decay,
    double damping,
    double release,
    Curve swell,
    Curve glide,
    double low,
    List<Double> formants,
    Curve sweep,
    Wobble vibrato,
    Wobble tremolo,
    Wobble flutter) {
  static final List<String> KEYS =
      List.of(
          "wave",
          "partials",
          "strengths",
          "q",
          "attack",
          "decay",
          "damping",
          "release",
          "swell",
          "glide",
          "low",
          "formants",
          "sweep",
          "vibrato",
          "tremolo",
          "flutter");

  static final double LOWEST = 20;
  static final double HIGHEST = 16_000;

  enum Wave {
    SINE,
    SAW,
    SQUARE,
    NOISE
  }

  record Partial(double ratio, double strength) {}

  /** So many times a second, by semitones or by a share of the level. */
  record Wobble(double rate, double depth) {
    static Wobble read(Fields fields, String key, double deepest) {
      return fields
          .get(
              key,
              value -> {
                List<Node> both = value.items();
                if (both.size() != 2) {
                  throw InputException.of("wrong-type", value.at(), "expected a rate and a depth");
                }
                return new Wobble(both.get(0).number(0, 300), both.get(1).number(0, deepest));
              })
          .orElse(new Wobble(0, 0));
    }
  }

  static Timbre read(Fields fields) {
    List<Double> ratios =
        fields.get("partials", value -> Curve.numbers(value, 0.1, 100)).orElse(List.of(1.0));
    List<Double> strengths =
        fields.get("strengths", value -> Curve.numbers(value, 0, 1)).orElse(List.of());
    return new Timbre(
        fields.get("wave", value -> value.oneOf("wave", Wave.class)).orElse(Wave.SINE),
        IntStream.range(0, ratios.size())
            .mapToObj(
                i ->
                    new Partial(
                        ratios.get(i), i < strengths.size() ? strengths.get(i) : 1.0 / (i + 1)))
            .toList(),
        fields.get("q", value -> value.number(0.3, 100)).orElse(fields.has("formants") ? 5.0 : 1.0),
        fields.get("attack", value -> value.number(0.0005, 10)).orElse(0.002),
        fields.get("decay", value -> value.number(0.005, 20)).orElse(Double.POSITIVE_INFINITY),
        fields.get("damping", value -> value.number(0, 3)).orElse(0.7),
        fields.get("release", value -> value.number(0.002, 10)).orElse(0.03),
        Curve.read(fields, "swell", 0, 1, 1),
        Curve.read(fields, "glide", -60, 60, 0),
        fields.get("low", value -> value.number(LOWEST, HIGHEST)).orElse(0.0),
        fields.get("formants", value -> Curve.numbers(value, LOWEST, HIGHEST)).orElse(List.of()),
        Curve.read(fields, "sweep", 0.05, 20, 1),
        Wobble.read(fields, "vibrato", 24),
        Wobble.read(fields, "tremolo", 1),
        Wobble.read(fields, "flutter", 1));
  }

  /** Returns for how many frames a note sounds that is held for so many seconds. */
  int frames(double held) {
    return (int) ((Math.min(held, decay) + release) * AudioSource.RATE);
  }
}

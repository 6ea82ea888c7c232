package dev.toonreel.audio.synth;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a line of notes, each sign of which lasts one step. Keys are numbered as in MIDI.
 *
 * @param step seconds
 * @param swing the share of a step by which every second one is late
 * @param pitch what {@code x} plays, and the floor of a chord's tones
 * @param strum seconds between the tones of a chord
 */
record Notation(double step, double swing, double pitch, double strum) {
  private static final Pattern KEY = Pattern.compile("([A-G][#b]?)([0-8])");
  private static final Set<String> DEGREES = Set.of("1", "3", "5", "8", "10", "12");
  private static final int A4 = 69;
  private static final double A4_HERTZ = 440;

  /** A player leans on the beat. Without this a pattern sounds like a machine. */
  private static final double OFF_BEAT = 0.75;

  /** The chords of a passage, one to a bar of so many seconds. With none, it has no set length. */
  record Harmony(List<Chord> chords, double bar) {
    double seconds() {
      return chords.size() * bar;
    }

    /** Returns the seconds from a time until the next bar. */
    double leftAt(double time) {
      return chords.isEmpty()
          ? Double.POSITIVE_INFINITY
          : bar * (Math.floor(time / bar + 1e-9) + 1) - time;
    }
  }

  static double ratio(double semitones) {
    return StrictMath.exp(semitones * (0.6931471805599453 / 12));
  }

  /** Returns how far a letter, with any sharp or flat, lies above C. */
  static int semitones(String letter) {
    return "C D EF G A B".indexOf(letter.charAt(0))
        + (letter.endsWith("#") ? 1 : letter.endsWith("b") ? -1 : 0);
  }

  /** Reads a pitch in Hz, or as a key such as {@code F#4}. */
  static double pitch(Node value) {
    return KEY.matcher(value.name()).matches()
        ? hertz(key(value.name(), value.at()))
        : value.number(Timbre.LOWEST, Timbre.HIGHEST);
  }

  private static int key(String name, Location at) {
    Matcher parts = KEY.matcher(name);
    if (!parts.matches()) {
      throw InputException.of(
          "bad-recipe",
          at,
          "unknown note " + Names.quoted(name),
          "write a key such as F#4, x, . or -; with chords also c, 1, 3, 5, 8, 10 or 12");
    }
    return 12 * (Integer.parseInt(parts.group(2)) + 1) + semitones(parts.group(1));
  }

  private static double hertz(int key) {
    return A4_HERTZ * ratio(key - A4);
  }

  /** Returns the notes of a line, which repeats for as long as the harmony lasts. */
  List<SynthNote> read(Node line, Harmony harmony) {
    List<String> signs = signs(line, harmony);
    int steps =
        harmony.chords().isEmpty() ? signs.size() : (int) Math.round(harmony.seconds() / step);
    List<SynthNote> notes = new ArrayList<>();
    for (int i = 0; i < steps; i++) {
      int end = i + 1;
      while (end < steps && signs.get(end % signs.size()).equals("-")) {
        end++;
      }
      Chord chord =
          harmony.chords().isEmpty()
              ? null
              : harmony.chords().get((int) ((i + 0.5) * step / harmony.bar()));
      double start = timeOf(i);
      for (double hertz : pitches(signs.get(i % signs.size()), chord, line.at())) {
        notes.add(
            new SynthNote(
                start,
                (end - i) * step + lateness(end) - lateness(i),
                hertz,
                i % 2 == 0 || chord == null ? 1 : OFF_BEAT));
        start += strum;
      }
      i = end - 1;
    }
    return notes;
  }

  private double timeOf(int index) {
    return index * step + lateness(index);
  }

  private double lateness(int index) {
    return index % 2 * swing * step;
  }

  private List<String> signs(Node line, Harmony harmony) {
    List<String> signs = new ArrayList<>();
    for (String bar : line.name().split("\\|", -1)) {
      signs.addAll(List.of(bar.strip().split("\\s+", -1)));
      double bars = signs.size() * step / harmony.bar();
      if (line.name().contains("|") && Math.abs(bars - Math.rint(bars)) > 1e-6) {
        throw InputException.of(
            "bad-recipe", line.at(), Names.quoted(bar.strip()) + " does not fill a bar");
      }
    }
    return signs;
  }

  private List<Double> pitches(String sign, @Nullable Chord chord, Location at) {
    int lowest = A4 + (int) Math.round(12 * StrictMath.log(pitch / A4_HERTZ) / StrictMath.log(2));
    List<Double> pitches = new ArrayList<>();
    for (String each : sign.split("\\+", -1)) {
      if (each.equals("x")) {
        pitches.add(pitch);
      } else if (chord != null && each.equals("c")) {
        chord.closeAbove(lowest).forEach(key -> pitches.add(hertz(key)));
      } else if (chord != null && DEGREES.contains(each)) {
        pitches.add(hertz(chord.degree(Integer.parseInt(each), lowest)));
      } else if (!each.equals(".") && !each.equals("-")) {
        pitches.add(hertz(key(each, at)));
      }
    }
    return pitches;
  }
}

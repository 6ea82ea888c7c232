package dev.toonreel.audio.synth;

import dev.toonreel.audio.clip.Audible;
import dev.toonreel.audio.clip.Cadence;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.clip.Loudness;
import dev.toonreel.audio.clip.LoudnessMeter;
import dev.toonreel.media.AudioSource;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays a recipe into memory, once, when it is first heard. Parts are balanced and the whole is
 * levelled by measuring them, so a recipe gives loudness and never has to guess at amplitudes.
 */
final class Synthesiser {
  /** A short click would have to clip to be as loud as a long sound. */
  private static final double HIGHEST_PEAK = 0.5;

  /** A loop plays turned down, so it has more room. */
  private static final double HIGHEST_IN_LOOP = 0.9;

  private static final int MOST_KEPT = 32;

  private final List<SynthPart> parts;
  private final SynthPart.Metre metre;
  private final Reverb reverb;
  private final double level;
  private @Nullable Samples samples;

  private static final class Samples {
    final float[] body;
    final float[] ending;

    Samples(float[] body, float[] ending) {
      this.body = body;
      this.ending = ending;
    }
  }

  /** Takes the level in LUFS: of the whole if it loops, else of its loudest moment. */
  Synthesiser(List<SynthPart> parts, SynthPart.Metre metre, Reverb reverb, double level) {
    this.parts = List.copyOf(parts);
    this.metre = metre;
    this.reverb = reverb;
    this.level = level;
  }

  Audible audible(String name) {
    boolean loops = metre.loop() > 0;
    Clip body = clip(name, loops ? loopFrames() : frames(SynthPart::notes), () -> samples().body);
    Notation.Harmony close = metre.cadence();
    if (!loops || close.chords().isEmpty()) {
      return new Audible(body, loops, null);
    }
    Clip ending = clip(name, frames(SynthPart::ending), () -> samples().ending);
    return new Audible(body, true, new Cadence(ending, close.bar(), close.seconds() - close.bar()));
  }

  private static Clip clip(String name, int frames, Supplier<float[]> stereo) {
    return new Clip(
        name,
        frames,
        () -> {
          FloatBuffer left = FloatBuffer.wrap(stereo.get());
          return into -> {
            int count = Math.min(into.length, left.remaining());
            left.get(into, 0, count);
            return count / 2;
          };
        },
        Loudness.UNMEASURED);
  }

  private int loopFrames() {
    return (int) Math.round(metre.loop() * AudioSource.RATE);
  }

  private int frames(Function<SynthPart, List<SynthNote>> notes) {
    return parts.stream().mapToInt(part -> part.end(notes.apply(part))).max().orElse(0)
        + reverb.tailFrames();
  }

  private synchronized Samples samples() {
    if (samples == null) {
      samples = play();
    }
    return samples;
  }

  private Samples play() {
    float[] body = new float[2 * frames(SynthPart::notes)];
    float[] ending = new float[2 * frames(SynthPart::ending)];
    float[] alone = new float[body.length];
    SplittableRandom random = new SplittableRandom(0);
    for (SynthPart part : parts) {
      Arrays.fill(alone, 0);
      play(part, part.notes(), 1, alone, random);
      double gain =
          LoudnessMeter.gain(LoudnessMeter.of(alone).loudest(), LoudnessMeter.SPEECH + part.gain());
      for (int i = 0; i < body.length; i++) {
        body[i] += (float) gain * alone[i];
      }
      play(part, part.ending(), gain, ending, random);
    }
    reverb.addTo(body);
    reverb.addTo(ending);
    return levelled(metre.loop() > 0 ? wrapped(body) : body, ending);
  }

  private static void play(
      SynthPart part, List<SynthNote> notes, double gain, float[] stereo, SplittableRandom random) {
    // Music comes back to the same few notes, but noise that repeats is heard as a buzz.
    Map<List<Double>, float[]> played = new HashMap<>();
    int turn = 0;
    for (SynthNote note : notes) {
      if (part.timbre().wave() == Timbre.Wave.NOISE || played.size() == MOST_KEPT) {
        played.clear();
      }
      float[] mono =
          played.computeIfAbsent(
              List.of(note.pitch(), note.length()),
              key -> NotePlayer.play(part.timbre(), note.pitch(), note.length(), random));
      double pan = part.pans().get(turn++ % part.pans().size());
      float left = (float) (gain * note.strength() * Math.sqrt(1 - pan));
      float right = (float) (gain * note.strength() * Math.sqrt(1 + pan));
      for (int i = 0, at = 2 * note.firstFrame(); i < mono.length; i++, at += 2) {
        stereo[at] += left * mono[i];
        stereo[at + 1] += right * mono[i];
      }
    }
  }

  /** What rings on past a loop's end sounds under its start, so there is no seam. */
  private float[] wrapped(float[] stereo) {
    float[] loop = Arrays.copyOf(stereo, 2 * loopFrames());
    for (int i = loop.length; i < stereo.length; i++) {
      loop[i % loop.length] += stereo[i];
    }
    return loop;
  }

  private Samples levelled(float[] body, float[] ending) {
    LoudnessMeter meter = LoudnessMeter.of(body);
    double loudness = metre.loop() > 0 ? meter.integrated() : meter.loudest();
    double highest = metre.loop() > 0 ? HIGHEST_IN_LOOP : HIGHEST_PEAK;
    float gain = (float) Math.min(LoudnessMeter.gain(loudness, level), highest / meter.peak());
    for (float[] stereo : List.of(body, ending)) {
      for (int i = 0; i < stereo.length; i++) {
        stereo[i] *= gain;
      }
    }
    return new Samples(body, ending);
  }
}

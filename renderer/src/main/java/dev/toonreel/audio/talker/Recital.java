package dev.toonreel.audio.talker;

import dev.toonreel.audio.clip.SpeechLevel;
import dev.toonreel.audio.english.SpokenWord;
import dev.toonreel.audio.lips.Syllable.Break;
import dev.toonreel.audio.lips.TimedPhone;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A line in a built-in voice. Timing it costs almost nothing; its sound is made only on demand. */
public final class Recital {
  /** Samples a second. */
  public static final int RATE = 24_000;

  private static final int SAMPLES_A_FRAME = (int) Math.round(RATE * VoiceModel.FRAME);
  private static final double EXCLAIMED_DECIBELS = 2;

  /** For "shh" and "hmm", which have no vowel to be as loud as. */
  private static final double HUSHED_DECIBELS = -8;

  /** Averaging has dulled the models' formants; they are sharpened again, but no more than this. */
  private static final double MOST_SHARPENING = 1.35;

  private static final int FADE = RATE / 50;

  private final List<TimedSentence> sentences = new ArrayList<>();
  private final VoiceColour colour;

  public Recital(List<SpokenWord> words, VoiceColour colour) {
    this.colour = colour;
    List<SaidSentence> all = SaidSentence.in(words);
    for (SaidSentence sentence : all) {
      sentences.add(new TimedSentence(sentence, colour.pace(), sentences.size() + 1 == all.size()));
    }
  }

  /** Returns the number of samples. */
  public long length() {
    return sentences.stream().mapToLong(TimedSentence::frames).sum() * SAMPLES_A_FRAME;
  }

  /** Returns the sounds in order, without the pauses. */
  public List<TimedPhone> sounds() {
    List<TimedPhone> sounds = new ArrayList<>();
    int frame = 0;
    for (TimedSentence sentence : sentences) {
      sounds.addAll(sentence.sounds(frame));
      frame += sentence.frames();
    }
    return sounds;
  }

  /** Makes the sound, the same every time. */
  public short[] samples() {
    ShortBuffer samples = ShortBuffer.allocate(Math.toIntExact(length()));
    Vocoder vocoder = new Vocoder(colour);
    for (TimedSentence timed : sentences) {
      double level =
          colour.level() + (timed.sentence.ending() == Break.EXCLAMATION ? EXCLAIMED_DECIBELS : 0);
      if (timed.sentence.segments.stream().noneMatch(segment -> segment.phone().isVowel())) {
        level += HUSHED_DECIBELS;
      }
      samples.put(SpeechLevel.levelled(speak(timed, vocoder), RATE, level));
    }
    return samples.array();
  }

  private float[] speak(TimedSentence timed, Vocoder vocoder) {
    VoiceModel voice = VoiceModel.SHARED.get();
    List<SoundContext> contexts =
        IntStream.range(0, timed.sentence.segments.size())
            .mapToObj(i -> new SoundContext(timed.sentence, i))
            .toList();
    float[][] spectrum = tracks(timed.models(voice.spectrum(), contexts), VoiceModel.COEFFICIENTS);
    for (int m = 1; m < spectrum.length; m++) {
      sharpen(spectrum[m], timed.start(1), timed.start(contexts.size() - 1), voice.spread()[m]);
    }
    float[] sound =
        vocoder.play(
            Intonation.of(timed, timed.models(voice.pitch(), contexts), colour),
            tracks(timed.models(voice.voicing(), contexts), VoiceModel.BANDS),
            spectrum);
    for (int i = 0; i < FADE; i++) {
      sound[i] *= (float) i / FADE;
      sound[sound.length - 1 - i] *= (float) i / FADE;
    }
    return sound;
  }

  private static float[][] tracks(float[][] models, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> Trajectory.of(models, 2 * i, 2 * count))
        .toArray(float[][]::new);
  }

  private static void sharpen(float[] track, int from, int to, double wanted) {
    double sum = 0;
    double squares = 0;
    for (int t = from; t < to; t++) {
      sum += track[t];
      squares += (double) track[t] * track[t];
    }
    double mean = sum / (to - from);
    double factor =
        Math.min(
            MOST_SHARPENING,
            Math.sqrt(wanted / Math.max(1e-12, squares / (to - from) - mean * mean)));
    for (int t = 0; t < track.length && factor > 1; t++) {
      track[t] = (float) (mean + factor * (track[t] - mean));
    }
  }
}

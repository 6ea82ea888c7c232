package dev.toonreel.audio.talker;

import dev.toonreel.audio.english.SpokenWord;
import dev.toonreel.audio.lips.Phone;
import dev.toonreel.audio.lips.Syllable.Break;
import dev.toonreel.time.SmoothStep;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** The tune of a sentence: the speaker's own, with what punctuation and stress add to it. */
final class Intonation {
  /** The stress from which a word is called out. */
  static final double STRONG = 0.85;

  private static final Set<String> OPEN_QUESTIONS =
      Set.of("what", "where", "when", "who", "why", "how", "which");
  private static final double SEMITONE = Math.log(2) / 12;

  /** In semitones. */
  private static final double ACCENT = 1;

  private static final double STRONG_ACCENT = 3;
  private static final double EXCLAIMED = 1.5;
  private static final double RISE = 7;

  /** A question that cannot be answered with yes or no rises less. */
  private static final double OPEN_RISE = 4;

  /** In frames: from the foot of an accent to its top, and the longest rise. */
  private static final int ACCENT_REACH = 32;

  private static final int LONGEST_RISE = 70;
  private static final double TREMOR_HZ = 5.5;

  /** Stands for an unvoiced frame, through which the pitch only carries on smoothly. */
  private static final float[] UNVOICED = {5.15f, 100, 0, 1, 0, 0.001f, 0, 1, 0, 0.001f, 0, 1};

  private static final int CHANCE_OF_VOICE = 2;

  private Intonation() {}

  /** Returns each frame's pitch in Hz, which is 0 where it is unvoiced. */
  static float[] of(TimedSentence timed, float[][] models, VoiceColour colour) {
    SaidSentence sentence = timed.sentence;
    int[] voiced =
        IntStream.range(0, models.length).filter(t -> models[t][CHANCE_OF_VOICE] > 0.5).toArray();
    float[][] carried =
        Arrays.stream(models)
            .map(model -> model[CHANCE_OF_VOICE] > 0.5 ? model : UNVOICED)
            .toArray(float[][]::new);
    float[] logs = Trajectory.of(carried, 0, 4);
    double[] tune = IntStream.range(0, logs.length).mapToDouble(t -> logs[t] / SEMITONE).toArray();
    int nucleus = addAccents(timed, tune);
    double middle = Arrays.stream(voiced).mapToDouble(t -> tune[t]).average().orElse(0);
    Arrays.setAll(
        tune,
        t ->
            colour.range()
                * (tune[t] - middle + (sentence.ending() == Break.EXCLAMATION ? EXCLAIMED : 0)));
    if (sentence.ending() == Break.QUESTION && voiced.length > 0) {
      String opener =
          sentence.words.get(0).spelling().toLowerCase(Locale.ROOT).replaceFirst("'.*", "");
      boolean open = sentence.words.size() > 2 && OPEN_QUESTIONS.contains(opener);
      int end = voiced[voiced.length - 1];
      rise(
          tune,
          Math.max(0, Math.min(end - ACCENT_REACH, Math.max(nucleus, end - LONGEST_RISE))),
          end,
          open ? OPEN_RISE : RISE);
    }
    float[] hertz = new float[tune.length];
    for (int t : voiced) {
      double waver = colour.tremor() * Math.sin(2 * Math.PI * TREMOR_HZ * t * VoiceModel.FRAME);
      hertz[t] =
          (float)
              (colour.pitch() * Math.exp(SEMITONE * (Math.max(-9, Math.min(12, tune[t])) + waver)));
    }
    return hertz;
  }

  /** Returns the frame at which the last accented vowel starts. */
  private static int addAccents(TimedSentence timed, double[] tune) {
    int last = 0;
    for (int i = 1; i + 1 < timed.sentence.segments.size(); i++) {
      SaidSentence.Segment segment = timed.sentence.segments.get(i);
      SpokenWord word = timed.sentence.wordOf(segment);
      if (segment.phone() != Phone.PAUSE
          && segment.index() == word.sounds().main()
          && word.stress() > 0) {
        last = timed.start(i);
        int top = (last + timed.start(i + 1)) / 2;
        for (int t = Math.max(0, top - ACCENT_REACH);
            t < Math.min(tune.length, top + ACCENT_REACH);
            t++) {
          tune[t] +=
              (word.stress() >= STRONG ? STRONG_ACCENT : ACCENT)
                  * SmoothStep.at(1 - Math.abs(t - top) / (double) ACCENT_REACH);
        }
      }
    }
    return last;
  }

  /** The speaker hardly asked a question, so her tune gives way to a glide up. */
  private static void rise(double[] tune, int from, int to, double top) {
    double foot = Math.min(tune[from], 0);
    for (int t = from; t < tune.length; t++) {
      double along = (t - from) / (double) Math.max(1, to - from);
      tune[t] += SmoothStep.at(4 * along) * (foot + (top - foot) * SmoothStep.at(along) - tune[t]);
    }
  }
}

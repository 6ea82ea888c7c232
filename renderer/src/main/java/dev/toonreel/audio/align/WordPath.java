package dev.toonreel.audio.align;

import dev.toonreel.audio.lips.Phone;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The likeliest way through a row of words, frame by frame (Viterbi). Before each word is a gap,
 * which takes silence, music and speech that was not written down; a word that was not said is
 * passed over. Only the states near the best are followed, so the cost grows with the recording
 * alone.
 */
final class WordPath {
  /** A word, and the frames within which a time stamp expects it. */
  record Expected(List<Phone> phones, boolean opensLine, int earliest, int latest) {}

  /**
   * The frame at which a sound of a word began, or with a sound of -1 the gap before that word.
   *
   * @param misfit the nats by which all frames before it fell short of their likeliest sounds
   */
  record Onward(int word, int sound, int frame, double misfit, @Nullable Onward before) {}

  private static final int GAP = -1;

  /** States to each side of the best: about a hundred words. */
  private static final int REACH = 1200;

  /** In nats: a frame of sound in a gap, opening a gap, and passing over one sound of a word. */
  private static final float UNWRITTEN = 5;

  private static final float PAUSING = 4;
  private static final float PASSING = 14;

  /** Nats a frame: being away from a time stamp, speaking in silence, and the worst misfit. */
  private static final float UNTIMELY = 3;

  private static final float UNHEARD = 2;
  private static final float WORST = 18;

  /**
   * Nats a frame more for a gap within a line, which would else strand a word in the music before
   * it.
   */
  private static final float WITHIN_A_LINE = 0.7f;

  /**
   * Frames after which a sound is more likely a held note, and the nats a frame that it then costs.
   */
  private static final int LONGEST_SOUND = 35;

  private static final float DRAWN_OUT = 3;

  private static final int SILENCE = AcousticModel.firstState(Phone.PAUSE);

  private final List<Expected> words;

  /**
   * For each state of the path: its word, which of that word's states it is, and the model's state.
   */
  private final int[] word;

  private final int[] place;
  private final int[] model;
  private final float[] scores;
  private final double[] misfits;
  private final @Nullable Onward[] histories;
  private int low;
  private int high;
  private int best;
  private int frame;

  WordPath(List<Expected> words) {
    this.words = words;
    int count = 1 + words.stream().mapToInt(WordPath::states).sum();
    word = new int[count];
    place = new int[count];
    model = new int[count];
    int at = 0;
    for (int w = 0; w <= words.size(); w++) {
      for (int i = GAP; i < (w == words.size() ? 0 : states(words.get(w)) - 1); i++, at++) {
        word[at] = w;
        place[at] = i;
        model[at] =
            i == GAP
                ? SILENCE
                : AcousticModel.firstState(
                        words.get(w).phones().get(i / AcousticModel.STATES_A_SOUND))
                    + i % AcousticModel.STATES_A_SOUND;
      }
    }
    scores = new float[count];
    misfits = new double[count];
    Arrays.fill(scores, 1, count, Float.NEGATIVE_INFINITY);
    histories = new Onward[count];
  }

  private static int states(Expected word) {
    return 1 + AcousticModel.STATES_A_SOUND * word.phones().size();
  }

  /** Takes the next frame's fit to each state of the model. */
  void hear(float[] fits, boolean quiet) {
    float gap =
        Math.max(
            quiet ? 0 : -UNWRITTEN,
            Math.max(fits[SILENCE], Math.max(fits[SILENCE + 1], fits[SILENCE + 2])));
    float top = scores[best];
    int from = Math.max(low, best - REACH);
    Arrays.fill(scores, low, from, Float.NEGATIVE_INFINITY);
    Arrays.fill(histories, low, from, null);
    low = from;
    high = Math.max(high, Math.min(scores.length - 1, best + REACH));
    best = high;
    // From the end back, so that each state still sees the last frame's scores before it.
    for (int s = high; s >= low; s--) {
      step(s);
      float fit = place[s] == GAP ? gap : Math.max(-WORST, fits[model[s]]) - (quiet ? UNHEARD : 0);
      misfits[s] -= fit;
      scores[s] += fit - top - lingering(s) - (isUntimely(s) ? UNTIMELY : 0);
      best = scores[s] > scores[best] ? s : best;
    }
    frame++;
  }

  private float lingering(int s) {
    if (place[s] == GAP) {
      return word[s] == words.size() || words.get(word[s]).opensLine() ? 0 : WITHIN_A_LINE;
    }
    Onward began = histories[s];
    return began != null && frame - began.frame() > LONGEST_SOUND ? DRAWN_OUT : 0;
  }

  /** A gap is on time from when the word before it is until the word after it is no longer. */
  private boolean isUntimely(int s) {
    int earlier = place[s] == GAP ? word[s] - 1 : word[s];
    return (earlier >= 0 && frame < words.get(earlier).earliest())
        || (word[s] < words.size() && frame > words.get(word[s]).latest());
  }

  private void step(int s) {
    int from = s;
    float score = scores[s];
    float entering =
        s == 0 ? Float.NEGATIVE_INFINITY : scores[s - 1] - (place[s] == GAP ? PAUSING : 0);
    if (entering > score) {
      from = s - 1;
      score = entering;
    }
    if (word[s] > 0 && place[s] <= 0) {
      Expected before = words.get(word[s] - 1);
      int other = place[s] == GAP ? s - states(before) : s - 2;
      float leaping = scores[other] - (place[s] == GAP ? PASSING * before.phones().size() : 0);
      if (leaping > score) {
        from = other;
        score = leaping;
      }
    }
    scores[s] = score;
    misfits[s] = misfits[from];
    if (from != s) {
      boolean begins = place[s] == GAP || place[s] % AcousticModel.STATES_A_SOUND == 0;
      histories[s] =
          begins
              ? new Onward(
                  word[s],
                  Math.floorDiv(place[s], AcousticModel.STATES_A_SOUND),
                  frame,
                  misfits[from],
                  histories[from])
              : histories[from];
    }
  }

  /**
   * Returns the sounds and gaps in order, the last being a gap. Words never reached are left out.
   */
  List<Onward> finish() {
    int last = best;
    double most = Double.NEGATIVE_INFINITY;
    for (int s = low; s <= high; s++) {
      double score = scores[s] - PASSING * Math.max(0, high - 1 - s) / AcousticModel.STATES_A_SOUND;
      if (score > most) {
        most = score;
        last = s;
      }
    }
    Deque<Onward> path = new ArrayDeque<>();
    for (Onward each = new Onward(words.size(), GAP, frame, misfits[last], histories[last]);
        each != null;
        each = each.before()) {
      path.addFirst(each);
    }
    return List.copyOf(path);
  }
}

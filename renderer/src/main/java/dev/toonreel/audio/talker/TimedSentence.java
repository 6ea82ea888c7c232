package dev.toonreel.audio.talker;

import dev.toonreel.audio.lips.Phone;
import dev.toonreel.audio.lips.Syllable.Break;
import dev.toonreel.audio.lips.TimedPhone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A sentence with a length for each state of each sound, in frames. */
final class TimedSentence {
  /**
   * Seconds of silence: before a sentence, after the last one, and at a pace of 1 within a line.
   */
  private static final double LEAD_IN = 0.04;

  private static final double LEAD_OUT = 0.08;
  private static final double BETWEEN_SENTENCES = 0.26;
  private static final double AT_A_COMMA = 0.14;
  private static final double FOR_BREATH = 0.06;

  /**
   * The speaker read aloud at an even pace; in talk, weak words go by and strong ones are dwelt on.
   */
  private static final double WEAK = 0.92;

  private static final double DWELT_ON = 1.18;

  final SaidSentence sentence;

  /** The frame at which each state starts, and last the number of frames. */
  private final int[] starts;

  TimedSentence(SaidSentence sentence, double pace, boolean last) {
    this.sentence = sentence;
    int count = sentence.segments.size();
    starts = new int[count * VoiceModel.STATES + 1];
    ModelTrees lengths = VoiceModel.LENGTHS.get();
    double time = 0;
    for (int i = 0; i < count; i++) {
      SaidSentence.Segment segment = sentence.segments.get(i);
      float[] model = lengths.model(0, new SoundContext(sentence, i));
      double pause =
          i == 0
              ? LEAD_IN
              : i + 1 == count
                  ? last ? LEAD_OUT : BETWEEN_SENTENCES / pace
                  : (sentence.wordOf(segment).after() == Break.COMMA ? AT_A_COMMA : FOR_BREATH)
                      / pace;
      for (int state = 0; state < VoiceModel.STATES; state++) {
        time +=
            segment.phone() == Phone.PAUSE
                ? pause / VoiceModel.FRAME / VoiceModel.STATES
                : model[2 * state] * stretch(segment) / pace;
        int at = i * VoiceModel.STATES + state;
        starts[at + 1] = Math.max(starts[at] + 1, (int) Math.round(time));
      }
    }
  }

  private double stretch(SaidSentence.Segment segment) {
    double stress = sentence.wordOf(segment).stress();
    return stress == 0
        ? WEAK
        : stress >= Intonation.STRONG && sentence.beats.get(segment.beat()).accented()
            ? DWELT_ON
            : 1;
  }

  int frames() {
    return starts[starts.length - 1];
  }

  /** Returns the frame at which a sound starts, or the one before it ends. */
  int start(int segment) {
    return starts[segment * VoiceModel.STATES];
  }

  /** Returns the sounds, without the pauses, for a sentence that starts at a frame. */
  List<TimedPhone> sounds(int offset) {
    List<TimedPhone> sounds = new ArrayList<>();
    for (int i = 0; i < sentence.segments.size(); i++) {
      SaidSentence.Segment segment = sentence.segments.get(i);
      if (segment.phone() != Phone.PAUSE) {
        sounds.add(
            sentence
                .wordOf(segment)
                .timed(
                    segment.index(),
                    (offset + start(i)) * VoiceModel.FRAME,
                    (offset + start(i + 1)) * VoiceModel.FRAME));
      }
    }
    return sounds;
  }

  /** Returns the model of each frame in one stream. */
  float[][] models(ModelTrees trees, List<SoundContext> contexts) {
    float[][] models = new float[frames()][];
    for (int at = 0; at + 1 < starts.length; at++) {
      Arrays.fill(
          models,
          starts[at],
          starts[at + 1],
          trees.model(at % VoiceModel.STATES, contexts.get(at / VoiceModel.STATES)));
    }
    return models;
  }
}

package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.lips.Formants;
import dev.toonreel.audio.lips.Onset;
import dev.toonreel.audio.lips.Syllable;
import dev.toonreel.audio.lips.TimedSyllable;
import dev.toonreel.audio.speech.Melody.Note;
import dev.toonreel.media.AudioSource;
import dev.toonreel.media.SampleStream;
import dev.toonreel.time.SmoothStep;
import java.util.List;

/** Sings timed syllables: it says where the voice should be, and a {@link Throat} glides there. */
final class Babbler implements SampleStream {
  private static final double CONSONANT = 0.05;

  /** The stretch at the end of a consonant in which its breath is heard. */
  private static final double BREATH = 0.035;

  /** Seconds over which a syllable dies away before a pause. */
  private static final double RELEASE = 0.09;

  private static final double CLOSING = 0.06;

  private final List<TimedSyllable> beats;
  private final List<Note> notes;
  private final Throat throat;
  private final long frames;
  private final float[] block = new float[Throat.BLOCK];
  private long frame;
  private int current;

  Babbler(List<TimedSyllable> beats, Voice.Babble voice, long frames) {
    this.beats = beats;
    this.notes = Melody.of(beats, voice.seed());
    this.throat = new Throat(voice);
    this.frames = frames;
  }

  @Override
  public int read(float[] interleavedStereo) {
    int count = (int) Math.min(interleavedStereo.length / 2, frames - frame);
    for (int i = 0; i < count; i++, frame++) {
      int inBlock = (int) (frame % Throat.BLOCK);
      if (inBlock == 0 && !beats.isEmpty()) {
        throat.sound(aim((double) frame / AudioSource.RATE), block);
      }
      float sample = block[inBlock];
      if (frames - frame <= Clip.CUT_FRAMES) {
        sample *= (float) SmoothStep.at((frames - frame - 1.0) / Clip.CUT_FRAMES);
      }
      interleavedStereo[2 * i] = sample;
      interleavedStereo[2 * i + 1] = sample;
    }
    return count;
  }

  private Throat.Aim aim(double time) {
    // Halfway through a gap the voice has died away, and can get ready for the next syllable.
    while (current + 1 < beats.size()
        && time >= (beats.get(current).end() + beats.get(current + 1).start()) / 2) {
      current++;
    }
    TimedSyllable beat = beats.get(current);
    Note note = notes.get(current);
    Syllable syllable = beat.syllable();
    Onset onset = syllable.onset();
    double length = beat.end() - beat.start();
    double since = time - beat.start();
    double left = beat.end() - time;
    double consonant = Math.min(CONSONANT, 0.3 * length) * (onset == Onset.NONE ? 0.4 : 1);
    double along = (since - consonant) / (length - consonant);
    double pitch = note.from() + (note.to() - note.from()) * SmoothStep.at(along);
    if (since < consonant) {
      boolean started = since >= 0;
      double voicing = started ? onset.voicing * note.level() : 0;
      double noise = started && since >= consonant - BREATH ? onset.noise : 0;
      Formants formants = onset == Onset.NONE ? syllable.vowel().formants() : onset.formants();
      return new Throat.Aim(pitch, voicing, formants, noise, onset.noisePitch);
    }
    double release =
        syllable.after().endsPhrase()
            ? SmoothStep.at(left / Math.min(RELEASE, length / 2))
            : left > 0 ? 1 : 0;
    double voicing = note.level() * (1 - 0.25 * SmoothStep.at(along)) * release;
    if (syllable.closes() && left < Math.min(CLOSING, 0.3 * length)) {
      return new Throat.Aim(pitch, voicing * Onset.LIP_HUM.voicing, Onset.LIP_HUM.formants(), 0, 0);
    }
    return new Throat.Aim(pitch, voicing, syllable.vowel().formants(), 0, 0);
  }
}

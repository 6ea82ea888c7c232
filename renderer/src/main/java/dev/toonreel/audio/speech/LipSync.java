package dev.toonreel.audio.speech;

import dev.toonreel.audio.align.ForcedAligner;
import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.english.SpokenWord;
import dev.toonreel.audio.lips.Alignment;
import dev.toonreel.audio.lips.Lips;
import dev.toonreel.audio.lips.RhubarbCues;
import dev.toonreel.audio.lips.TimedPhone;
import dev.toonreel.audio.lips.Timing;
import dev.toonreel.audio.lips.WordCues;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Numbers;
import dev.toonreel.source.SourceText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Times the words and the mouth of one scene's lines whose sound comes without timings. */
public final class LipSync {
  /**
   * The share of a line's words that must be heard in a recording for the text to be its
   * transcript.
   */
  private static final double MOSTLY = 0.7;

  /** Seconds by which cues may outlast their line. */
  private static final double LATE = 0.5;

  private final SceneLanguage language;
  private final boolean followsSounds;
  private final Inputs inputs;

  LipSync(SceneLanguage language, boolean followsSounds, Inputs inputs) {
    this.language = language;
    this.followsSounds = followsSounds;
    this.inputs = inputs;
  }

  /** Makes a line of a recording. */
  public Utterance recorded(Prompt line, Clip clip) {
    if (clip.loudness().isSilent()) {
      inputs
          .diagnostics()
          .warning("silent-audio", line.at(), clip + " is silent, so the mouth stays shut");
    }
    language.hear(line);
    return aligned(line, clip, false);
  }

  /**
   * Finds a line's words in its sound. Where they are not there, the mouth follows the loudness.
   *
   * @param always whether the mouth follows the sounds in every style of acting
   */
  Utterance aligned(Prompt line, Clip clip, boolean always) {
    return Utterance.heard(line.text(), clip)
        .refined(() -> align(line, clip), always || followsSounds);
  }

  private Optional<Timing> align(Prompt line, Clip clip) {
    List<SpokenWord> words = language.words(line);
    if (words.isEmpty() || clip.loudness().isSilent()) {
      return Optional.empty();
    }
    List<TimedPhone> sounds =
        ForcedAligner.align(List.of(new ForcedAligner.Sought(words)), clip).get(0).sounds();
    double speaking = sounds.stream().mapToDouble(sound -> sound.end() - sound.start()).sum();
    double loud =
        Alignment.of(List.of(), clip.loudness()).stream()
            .mapToDouble(beat -> beat.end() - beat.start())
            .sum();
    // A text far shorter than its recording is a title, not a transcript.
    return isHeard(words, sounds) && speaking > loud / 2
        ? Optional.of(Timing.ofSounds(line.text(), sounds, clip.duration()))
        : Optional.empty();
  }

  static boolean isHeard(List<SpokenWord> words, List<TimedPhone> sounds) {
    return !sounds.isEmpty()
        && sounds.size()
            >= MOSTLY * words.stream().mapToInt(word -> word.sounds().phones().size()).sum();
  }

  /** Times a line by a file of mouth shapes or of words. */
  public Utterance cued(Prompt line, Utterance spoken, Path file, Location namedAt) {
    SourceText source = inputs.text(file, namedAt);
    List<WordCues.Cued> cues = WordCues.read(source);
    if (cues.isEmpty()) {
      Lips lips = RhubarbCues.read(source);
      warnIfLong(lips.lastChange(), spoken, namedAt);
      return spoken.withLips(lips);
    }
    warnIfLong(cues.get(cues.size() - 1).start(), spoken, namedAt);
    double duration = spoken.duration();
    return spoken.refined(
        () ->
            Optional.of(
                Timing.ofSounds(
                    line.text(),
                    CuedSounds.of(line.text(), language.words(line), cues, duration),
                    duration)),
        true);
  }

  private void warnIfLong(double last, Utterance spoken, Location at) {
    if (last > spoken.duration() + LATE) {
      inputs
          .diagnostics()
          .warning(
              "long-cues",
              at,
              "these cues run to "
                  + Numbers.text(last)
                  + " s, but the line lasts "
                  + Numbers.text(spoken.duration())
                  + " s",
              "check that they were made from this line's audio");
    }
  }
}

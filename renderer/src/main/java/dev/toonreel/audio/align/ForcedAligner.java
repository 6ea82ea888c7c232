package dev.toonreel.audio.align;

import dev.toonreel.audio.clip.Clip;
import dev.toonreel.audio.english.SpokenWord;
import dev.toonreel.audio.lips.TimedPhone;
import dev.toonreel.source.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds when each sound of some lines is said in a recording. */
public final class ForcedAligner {
  /** A line's words, and the seconds between which time stamps put it. */
  public record Sought(List<SpokenWord> words, double earliest, double latest) {
    public Sought(List<SpokenWord> words) {
      this(words, 0, Limits.SECONDS);
    }
  }

  /**
   * A line's sounds in the recording's time; a word that is not heard has none.
   *
   * @param misfit the nats a frame by which they fall short of the likeliest sounds; NaN without
   *     any
   */
  public record Heard(List<TimedPhone> sounds, double misfit) {}

  /** Frames that are scored together, on all cores. */
  private static final int BLOCK = 1000;

  /** Seconds. A briefer gap is the silence before a consonant bursts, and belongs to its word. */
  private static final double SHORTEST_PAUSE = 0.06;

  private ForcedAligner() {}

  /** Returns what is heard of each line. */
  public static List<Heard> align(List<Sought> lines, Clip recording) {
    List<SpokenWord> words = new ArrayList<>();
    List<List<TimedPhone>> found = new ArrayList<>();
    List<Integer> lineOfWord = new ArrayList<>();
    List<WordPath.Expected> expected = new ArrayList<>();
    for (Sought line : lines) {
      found.add(new ArrayList<>());
      int first = words.size();
      for (SpokenWord word : line.words()) {
        words.add(word);
        lineOfWord.add(found.size() - 1);
        expected.add(
            new WordPath.Expected(
                word.sounds().phones(),
                words.size() == first + 1,
                (int) (line.earliest() / Cepstra.STEP),
                (int) (line.latest() / Cepstra.STEP)));
      }
    }
    List<WordPath.Onward> path = follow(new WordPath(expected), recording);
    double[] nats = new double[lines.size()];
    int[] frames = new int[lines.size()];
    double end = Double.NEGATIVE_INFINITY;
    for (int i = 0; i + 1 < path.size(); i++) {
      WordPath.Onward sound = path.get(i);
      if (sound.sound() >= 0) {
        double start =
            sound.frame() * Cepstra.STEP - end < SHORTEST_PAUSE
                ? end
                : sound.frame() * Cepstra.STEP;
        end = Math.min(recording.duration(), path.get(i + 1).frame() * Cepstra.STEP);
        int line = lineOfWord.get(sound.word());
        nats[line] += path.get(i + 1).misfit() - sound.misfit();
        frames[line] += path.get(i + 1).frame() - sound.frame();
        found
            .get(line)
            .add(words.get(sound.word()).timed(sound.sound(), Math.min(start, end), end));
      }
    }
    return IntStream.range(0, lines.size())
        .mapToObj(i -> new Heard(found.get(i), nats[i] / frames[i]))
        .toList();
  }

  private static List<WordPath.Onward> follow(WordPath path, Clip recording) {
    Cepstra frames;
    try {
      frames = new Cepstra(recording);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot play " + recording + ": " + e.getMessage(), e);
    }
    AcousticModel model = AcousticModel.SHARED.get();
    for (int from = 0; from < frames.count(); from += BLOCK) {
      List<float[]> fits =
          IntStream.range(from, Math.min(frames.count(), from + BLOCK))
              .parallel()
              .mapToObj(t -> model.score(frames.streams(t)))
              .toList();
      for (int i = 0; i < fits.size(); i++) {
        path.hear(fits.get(i), frames.isQuiet(from + i));
      }
    }
    return path.finish();
  }
}

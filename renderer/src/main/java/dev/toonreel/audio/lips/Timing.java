package dev.toonreel.audio.lips;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;

/** What happens when within a line: the mouth's shapes, the swells of stress, and the words. */
public record Timing(Lips lips, Emphasis emphasis, List<Word> words) {
  /** Times a line by its syllables, of which there may be more or fewer than its spelling has. */
  public static Timing of(String text, List<TimedSyllable> beats, double duration) {
    List<MatchResult> typed = beats.isEmpty() ? List.of() : Word.in(text);
    int[] counts =
        typed.stream().mapToInt(word -> Math.max(1, Syllables.of(word.group()).size())).toArray();
    double total = Arrays.stream(counts).sum();
    List<Word> words = new ArrayList<>();
    long before = 0;
    for (MatchResult word : typed) {
      double from = before * beats.size() / total;
      before += counts[words.size()];
      double to = before * beats.size() / total;
      List<TimedSyllable> own = beats.subList((int) from, (int) Math.ceil(to));
      words.add(
          new Word(
              word.group(),
              word.start(),
              own.get(0).at(from % 1),
              own.get(own.size() - 1).at(to + 1 - Math.ceil(to)),
              own.stream().mapToDouble(beat -> beat.syllable().stress()).max().orElse(0)));
    }
    return new Timing(
        Articulation.of(beats, duration), new Emphasis(beats, duration), List.copyOf(words));
  }
}

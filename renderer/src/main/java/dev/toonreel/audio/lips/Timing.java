package dev.toonreel.audio.lips;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    Stream<Emphasis.Pulse> pulses =
        beats.stream()
            .map(
                beat ->
                    new Emphasis.Pulse((beat.start() + beat.end()) / 2, beat.syllable().stress()));
    return new Timing(
        Articulation.of(beats, duration), new Emphasis(pulses, duration), List.copyOf(words));
  }

  /**
   * Times a line by its sounds, in order and without its pauses. A word with none takes no time.
   */
  public static Timing ofSounds(String text, List<TimedPhone> sounds, double duration) {
    Map<Integer, List<TimedPhone>> byWord =
        sounds.stream().collect(Collectors.groupingBy(TimedPhone::word));
    List<Word> words = new ArrayList<>();
    double end = 0;
    for (MatchResult word : Word.in(text)) {
      List<TimedPhone> own = byWord.getOrDefault(words.size(), List.of());
      double start = own.isEmpty() ? end : own.get(0).start();
      end = own.isEmpty() ? end : own.get(own.size() - 1).end();
      words.add(
          new Word(
              word.group(),
              word.start(),
              start,
              end,
              own.stream().mapToDouble(TimedPhone::stress).max().orElse(0)));
    }
    Stream<Emphasis.Pulse> pulses =
        sounds.stream()
            .map(sound -> new Emphasis.Pulse((sound.start() + sound.end()) / 2, sound.stress()));
    return new Timing(Visemes.of(sounds), new Emphasis(pulses, duration), List.copyOf(words));
  }
}

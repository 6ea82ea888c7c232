package dev.toonreel.audio.lips;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the word timings that Whisper, ElevenLabs, Amazon Polly and Azure write. */
public final class WordCues {
  /**
   * A word as the other program spells it, in seconds; Polly gives no end, which is then infinite.
   */
  public record Cued(String text, double start, double end) {}

  /** The keys of a word's start and of its end or length, and the seconds in their unit. */
  private record Clock(String start, String end, boolean lengths, double unit) {}

  private static final double TICK = 1e-7;
  private static final List<Clock> CLOCKS =
      List.of(
          new Clock("start", "end", false, 1),
          new Clock("audiooffset", "duration", true, 0.001),
          new Clock("offsetmilliseconds", "durationmilliseconds", true, 0.001),
          new Clock("offsetinticks", "durationinticks", true, TICK),
          new Clock("offset", "duration", true, TICK));

  /** Where lists of words stand, or what holds them. Of alternatives, only the first counts. */
  private static final List<String> HOLDERS =
      List.of(
          "words",
          "alignment",
          "segments",
          "transcription",
          "recognizedphrases",
          "phrases",
          "nbest");

  private final List<Cued> words = new ArrayList<>();

  private WordCues() {}

  /** Returns the words in order, or none if the file is of another kind. */
  public static List<Cued> read(SourceText source) {
    WordCues cues = new WordCues();
    String text = source.text().stripLeading();
    Diagnostics faults = new Diagnostics();
    if (Pattern.compile("\\{.*}\\s*\\R\\s*\\{").matcher(text).lookingAt()) {
      // Polly writes one object a line, which a comma at each end makes a list.
      String list =
          source.text().replaceFirst("\\{", "[{").replaceAll("}(?=\\s*\\R\\s*\\{)", "},") + "]";
      cues.find(Trees.json(SourceText.of(source.name(), list), faults));
    } else if (text.startsWith("{") || text.startsWith("[")) {
      cues.find(Trees.json(source, faults));
    }
    faults.throwIfErrors();
    return List.copyOf(cues.words);
  }

  private void find(Node node) {
    if (node instanceof Node.Sequence list) {
      list.values().forEach(this::find);
    } else if (node instanceof Node.Mapping mapping) {
      Map<String, Node> keys = keys(mapping);
      Optional<String> holder =
          HOLDERS.stream()
              .filter(key -> keys.containsKey(key) && !(keys.get(key) instanceof Node.Scalar))
              .findFirst();
      if (holder.isPresent()) {
        Node held = value(keys, holder.get(), node);
        find(holder.get().equals("nbest") && !held.items().isEmpty() ? held.items().get(0) : held);
      } else if (keys.containsKey("character_start_times_seconds")) {
        addLetters(keys, node);
      } else {
        addWord(keys, node);
      }
    }
  }

  private static Map<String, Node> keys(Node mapping) {
    Map<String, Node> keys = new HashMap<>();
    mapping
        .entries()
        .forEach(entry -> keys.put(entry.name().toLowerCase(Locale.ROOT), entry.value()));
    return keys;
  }

  private static Node value(Map<String, Node> keys, String key, Node owner) {
    return Optional.ofNullable(keys.get(key))
        .orElseThrow(
            () -> InputException.of("missing-key", owner.at(), Names.quoted(key) + " is missing"));
  }

  private void addWord(Map<String, Node> keys, Node node) {
    if (keys.containsKey("type") && !value(keys, "type", node).text().equals("word")) {
      return;
    }
    if (keys.containsKey("time") && keys.containsKey("type")) {
      // Polly's start and end count bytes of the text.
      add(
          value(keys, "value", node).text(),
          value(keys, "time", node).number() / 1000,
          Double.POSITIVE_INFINITY,
          node);
      return;
    }
    Node text = keys.getOrDefault("word", keys.get("text"));
    Node offsets = keys.get("offsets");
    if (text != null && offsets != null) {
      add(
          text.text(),
          value(keys(offsets), "from", offsets).number() / 1000,
          value(keys(offsets), "to", offsets).number() / 1000,
          node);
    } else if (text != null) {
      CLOCKS.stream()
          .filter(clock -> keys.containsKey(clock.start()))
          .findFirst()
          .ifPresent(
              clock -> {
                double start = value(keys, clock.start(), node).number() * clock.unit();
                add(
                    text.text(),
                    start,
                    value(keys, clock.end(), node).number() * clock.unit()
                        + (clock.lengths() ? start : 0),
                    node);
              });
    }
  }

  private void addLetters(Map<String, Node> keys, Node node) {
    List<Node> letters = value(keys, "characters", node).items();
    List<Node> starts = value(keys, "character_start_times_seconds", node).items();
    List<Node> ends = value(keys, "character_end_times_seconds", node).items();
    if (starts.size() != letters.size() || ends.size() != letters.size()) {
      throw InputException.of(
          "bad-cues", node.at(), "the lists of characters, starts and ends differ in length");
    }
    // One unit a character, so that a word's place in the text is its place in the lists.
    String text =
        letters.stream()
            .map(letter -> letter.text().length() == 1 ? letter.text() : " ")
            .collect(Collectors.joining());
    for (MatchResult word : Word.in(text)) {
      add(
          word.group(),
          starts.get(word.start()).number(),
          ends.get(word.end() - 1).number(),
          starts.get(word.start()));
    }
  }

  private void add(String text, double start, double end, Node node) {
    if (start < 0 || end < start) {
      throw InputException.of(
          "bad-cues",
          node.at(),
          start < 0 ? "this word starts before 0" : "this word ends before it starts");
    }
    List<MatchResult> parts = Word.in(text);
    for (int i = 0; i < parts.size(); i++) {
      double share = (end - start) / parts.size();
      words.add(
          new Cued(
              parts.get(i).group(),
              i == 0 || Double.isInfinite(end) ? start : start + i * share,
              start + (i + 1) * share));
    }
  }
}

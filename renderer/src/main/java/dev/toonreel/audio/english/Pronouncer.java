package dev.toonreel.audio.english;

import dev.toonreel.audio.lips.Phone;
import dev.toonreel.source.Reclaimable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The sounds of any word in the letters a to z. The CMU Pronouncing Dictionary has the most words
 * but no stress, which comes from a word's ending or from MaryTTS's lexicon.
 */
final class Pronouncer {
  static final Reclaimable<Pronouncer> SHARED = new Reclaimable<>(Pronouncer::new);

  /**
   * Endings that put the stress on the last syllable, on the one before, and on the one before
   * that.
   */
  private static final List<Pattern> STRESSING =
      Stream.of(
              ".{3,}(?:eer|ese|ette|esque|ique|aire|oon|teen)s?|(?:under|over)(?:stand|stood|come|whelm|hear|heard|slept)s?|.+sel(?:f|ves)",
              ".{3,}(?:[ts]ion(?:s|ed)?|[ct]i(?:an|al|ous|ent)s?|ics?|ental|ential)|understanding",
              ".{3,}(?:it(?:y|ies)|ical|olog(?:y|ist)|[ts]ional|graphy)")
          .map(Pattern::compile)
          .toList();

  private static final Pattern CLITIC = Pattern.compile("(.+?)('s|'ll|'d|'ve|'re|n't|s)");
  private static final Set<Phone> HISSING =
      EnumSet.of(Phone.S, Phone.Z, Phone.SH, Phone.ZH, Phone.CH, Phone.JH);
  private static final Set<Phone> VOICELESS =
      EnumSet.of(Phone.P, Phone.T, Phone.K, Phone.F, Phone.TH);
  private static final int SHORTEST_PART = 4;
  private static final int MOST_KNOWN = 10_000;

  /** Sorted lines of a word and its sounds, which are searched as they are. */
  private final String dictionary =
      new String(SpeechData.bytes("cmudict-en-us.dict"), StandardCharsets.ISO_8859_1);

  private final Map<String, String> corrections = SpeechData.table("sounds.txt");
  private final StressLexicon stresses = new StressLexicon();
  private final Reclaimable<SpellingRules> rules = new Reclaimable<>(SpellingRules::new);

  /** A long script says the same few thousand words over and over. */
  private final Map<String, Pronunciation> known = new ConcurrentHashMap<>();

  private Pronouncer() {}

  boolean knows(String word) {
    return corrections.containsKey(word) || entry(word).isPresent();
  }

  /** Returns the sounds listed for a word in one use, such as {@code record/verb}. */
  Optional<Pronunciation> listed(String key) {
    return Optional.ofNullable(corrections.get(key)).map(Pronunciation::named);
  }

  /** Takes a word in lower case, which may hold apostrophes. */
  Pronunciation of(String word) {
    Pronunciation sounds = known.get(word);
    if (sounds == null) {
      sounds = lookUp(word);
      if (known.size() < MOST_KNOWN) {
        known.put(word, sounds);
      }
    }
    return sounds;
  }

  private Pronunciation lookUp(String word) {
    return listed(word)
        .or(
            () ->
                entry(word)
                    .filter(unused -> !word.contains("."))
                    .map(sounds -> stressed(word, sounds)))
        .orElseGet(() -> unknown(word));
  }

  private Optional<List<Phone>> entry(String word) {
    String key = word + " ";
    int low = 0;
    int high = dictionary.length() - 1;
    while (low < high) {
      int start = dictionary.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
      int end = dictionary.indexOf('\n', start);
      String line = dictionary.substring(start, end);
      if (line.startsWith(key)) {
        return Optional.of(Pronunciation.named(line.substring(key.length())).phones());
      } else if (line.compareTo(key) < 0) {
        low = end + 1;
      } else {
        high = start;
      }
    }
    return Optional.empty();
  }

  private Pronunciation stressed(String word, List<Phone> sounds) {
    List<Integer> vowels = new Pronunciation(sounds, -1, -1).vowels();
    if (vowels.isEmpty()) {
      return new Pronunciation(sounds, -1, -1);
    }
    Pronunciation model = model(word, sounds);
    List<Integer> modelVowels = model.vowels();
    int first = Math.max(0, Math.min(modelVowels.indexOf(model.main()), vowels.size() - 1));
    int main = first;
    for (int fromEnd = 0; fromEnd < Math.min(STRESSING.size(), vowels.size()); fromEnd++) {
      int syllable = vowels.size() - 1 - fromEnd;
      if (STRESSING.get(fromEnd).matcher(word).matches()
          && sounds.get(vowels.get(syllable)) != Phone.AH) {
        main = syllable;
      }
    }
    List<Phone> phones = new ArrayList<>(sounds);
    for (int i = 0; i < vowels.size(); i++) {
      boolean full =
          i == main
              || i == first
              || (i < modelVowels.size()
                  && model.phones().get(modelVowels.get(i)) == Phone.AH
                  && i > 0
                  && word.matches(".*u[^s]+s?"));
      if (!full && phones.get(vowels.get(i)) == Phone.AH) {
        phones.set(vowels.get(i), Phone.AX);
      }
    }
    return new Pronunciation(
        List.copyOf(phones), vowels.get(main), first == main ? -1 : vowels.get(first));
  }

  /** Returns MaryTTS's pronunciation that has most sounds in common with the dictionary's. */
  private Pronunciation model(String word, List<Phone> sounds) {
    String bare = word.replace("'", "");
    return stresses.lookUp(bare).stream()
        .max(
            Comparator.comparingLong(
                each ->
                    each.phones().stream()
                        .filter(phone -> sounds.contains(phone == Phone.AX ? Phone.AH : phone))
                        .count()))
        .orElseGet(() -> rules.get().guess(bare));
  }

  private Pronunciation unknown(String word) {
    Matcher clitic = CLITIC.matcher(word);
    if (clitic.matches() && (clitic.group(2).contains("'") || knows(clitic.group(1)))) {
      return withEnding(of(clitic.group(1)), clitic.group(2));
    }
    // "Sooo" and "nooo" are drawn out in spelling alone.
    for (String shorter :
        List.of(
            word.replaceAll("(.)\\1{2,}", "$1"),
            word.replaceAll("(.)\\1{2,}", "$1$1"),
            word.replace("'", ""))) {
      if (knows(shorter)) {
        return of(shorter);
      }
    }
    for (int cut = word.length() - SHORTEST_PART; cut >= SHORTEST_PART; cut--) {
      if (knows(word.substring(0, cut)) && knows(word.substring(cut))) {
        return of(word.substring(0, cut))
            .plus(of(word.substring(cut)).phones().toArray(Phone[]::new));
      }
    }
    Pronunciation guess = rules.get().guess(word.replace("'", ""));
    return guess.main() >= 0 || guess.vowels().isEmpty()
        ? guess
        : new Pronunciation(guess.phones(), guess.vowels().get(0), -1);
  }

  private static Pronunciation withEnding(Pronunciation stem, String ending) {
    Phone last = stem.phones().isEmpty() ? Phone.AX : stem.phones().get(stem.phones().size() - 1);
    Pronunciation linked = last.isVowel() ? stem : stem.plus(Phone.AX);
    return switch (ending) {
      case "'ll" -> linked.plus(Phone.L);
      case "'d" -> linked.plus(Phone.D);
      case "'ve" -> linked.plus(Phone.V);
      case "'re" -> stem.plus(Phone.ER);
      case "n't" -> linked.plus(Phone.N, Phone.T);
      default ->
          HISSING.contains(last)
              ? stem.plus(Phone.IH, Phone.Z)
              : stem.plus(VOICELESS.contains(last) ? Phone.S : Phone.Z);
    };
  }
}

package dev.toonreel.audio.english;

import dev.toonreel.audio.lips.Phone;
import dev.toonreel.audio.lips.Romanizer;
import dev.toonreel.audio.lips.Syllable.Break;
import dev.toonreel.audio.lips.Word;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Gives each word of a line its sounds, its stress and the pause after it. */
public final class ReadAloud {
  private static final Map<String, String> CLASSES = SpeechData.table("word-classes.txt");
  private static final Pattern ENGLISH = Pattern.compile("[A-Za-z']+");

  /** Capitals that could be read as a word, as "NASA" can and "HTML" cannot. */
  private static final Pattern SAYABLE =
      Pattern.compile("(?:[^aeiou]?[lrh]?|s[ckmnptw])[aeiouy].*[^aeiou].*");

  private static final Pattern FOREIGN_SOUND = Pattern.compile("ch|sh|qu|ll|(.)\\1?");
  private static final double PLAIN = 0.5;

  private final Pronouncer pronouncer = Pronouncer.SHARED.get();
  private final List<Normaliser.Plain> words;
  private final String text;
  private final boolean allCapitals;

  private ReadAloud(String text, Respellings respellings) {
    this.text = text;
    this.words = Normaliser.read(text, respellings);
    this.allCapitals = text.chars().noneMatch(Character::isLowerCase);
  }

  /** Reads English. The last word ends a sentence, and every word has a sound. */
  public static List<SpokenWord> english(String text, Respellings respellings) {
    return new ReadAloud(text, respellings).read(true);
  }

  /** Reads any other language letter by letter, which is near enough to find it in a recording. */
  public static List<SpokenWord> roughly(String text) {
    return new ReadAloud(text, Respellings.NONE).read(false);
  }

  /** Returns those of some words whose letters English does not have. */
  public static List<String> unsayable(List<SpokenWord> words) {
    return words.stream()
        .map(SpokenWord::spelling)
        .filter(word -> !ENGLISH.matcher(unaccented(word)).matches())
        .toList();
  }

  private static String unaccented(String word) {
    return Normalizer.normalize(word, Normalizer.Form.NFKD)
        .replaceAll("\\p{M}", "")
        .replace("ß", "ss")
        .replace('ø', 'o')
        .replace('Ø', 'O')
        .replace("æ", "ae")
        .replace('ł', 'l')
        .replace('Ł', 'L');
  }

  private List<SpokenWord> read(boolean english) {
    NavigableMap<Integer, Integer> typedAt = new TreeMap<>(Map.of(-1, -1));
    int count = 0;
    for (MatchResult typed : Word.in(text)) {
      typedAt.put(typed.start(), count++);
      typedAt.put(typed.end(), -1);
    }
    List<SpokenWord> said = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      Normaliser.Plain word = words.get(i);
      String spelling = unaccented(word.spelling());
      boolean known = english && ENGLISH.matcher(spelling).matches();
      Pronunciation sounds = known ? sounds(spelling, i) : byLetters(spelling);
      said.add(
          new SpokenWord(
              word.spelling(),
              Objects.requireNonNull(typedAt.floorEntry(word.offset())).getValue(),
              sounds.phones().isEmpty() ? Pronunciation.named("AH1") : sounds,
              stress(spelling, i, english),
              word.after()));
    }
    return said;
  }

  private String lower(int index) {
    return index < 0 || index >= words.size()
        ? ""
        : words.get(index).spelling().toLowerCase(Locale.ROOT);
  }

  private boolean is(String kind, String word) {
    return CLASSES.getOrDefault(word, "").contains(kind);
  }

  private Pronunciation sounds(String spelling, int index) {
    String word = spelling.toLowerCase(Locale.ROOT);
    if (isInitials(spelling, index)) {
      return spelledOut(spelling);
    }
    String before = index > 0 && !words.get(index - 1).after().endsPhrase() ? lower(index - 1) : "";
    boolean last = words.get(index).after().endsPhrase();
    List<String> uses = new ArrayList<>();
    if (is("perfect", before)) {
      uses.add("past");
    }
    if (is("verb-next", before)
        || (!is("noun-next", before) && !last && is("object", lower(index + 1)))) {
      uses.add("verb");
    }
    if (!last) {
      uses.add(lower(index + 1).matches("(?!one|u[sn]i?[ei])[aeiou].*") ? "before-vowel" : "weak");
      uses.add("weak");
    }
    return uses.stream()
        .flatMap(use -> pronouncer.listed(word + "/" + use).stream())
        .findFirst()
        .orElseGet(() -> pronouncer.of(word));
  }

  private boolean isInitials(String spelling, int index) {
    String word = spelling.toLowerCase(Locale.ROOT);
    if (spelling.equals("A")) {
      // It is the article at the start of a sentence, unless more letters follow.
      boolean opens = index == 0 || words.get(index - 1).after().endsPhrase() || allCapitals;
      return !opens || words.get(index).after().endsPhrase() || lower(index + 1).length() == 1;
    } else if (!spelling.matches("[A-Z]{2,}(?:'?s)?")) {
      return !word.matches(".*[aeiouy'].*")
          && !pronouncer.knows(word)
          && !word.matches(".*(.)\\1\\1.*");
    } else if (is("initials", word) && is("weak", word)) {
      // "IT" and "US" are words among other capitals.
      return !allCapitals && !inCapitals(index - 1) && !inCapitals(index + 1);
    } else if (is("initials", word) || !spelling.matches(".*[AEIOUY].*")) {
      return !is("word", word);
    }
    String stem = spelling.replaceFirst("'?s$", "").toLowerCase(Locale.ROOT);
    return stem.length() <= 3
        ? !is("word", stem)
            && !is("weak", stem)
            && !(pronouncer.knows(stem)
                && stem.matches(".?[aeiou][a-z]?|[^aeiou]{2}[aeiouy]")
                && !is("initials", stem))
        : !pronouncer.knows(stem) && !SAYABLE.matcher(stem).matches();
  }

  private boolean inCapitals(int index) {
    return !lower(index).isEmpty()
        && words.get(index).spelling().matches("[A-Z']{2,}")
        && pronouncer.knows(lower(index))
        && !is("initials", lower(index));
  }

  /** The last letter takes the stress. */
  private Pronunciation spelledOut(String spelling) {
    boolean plural = spelling.matches("[A-Z]+'?s");
    String letters =
        (plural ? spelling.replaceFirst("'?s$", "") : spelling).toLowerCase(Locale.ROOT);
    Pronunciation all = new Pronunciation(List.of(), -1, -1);
    for (int i = 0; i < letters.length(); i++) {
      Pronunciation letter =
          pronouncer.of(letters.charAt(i) + (plural && i + 1 == letters.length() ? ".'s" : "."));
      int main = all.phones().size() + letter.vowels().get(0);
      all =
          new Pronunciation(
              all.plus(letter.phones().toArray(Phone[]::new)).phones(),
              main,
              i == 1 ? all.main() : all.lesser());
    }
    return all;
  }

  private Pronunciation byLetters(String spelling) {
    List<Phone> phones = new ArrayList<>();
    FOREIGN_SOUND
        .matcher(Romanizer.spell(spelling).toLowerCase(Locale.ROOT))
        .results()
        .forEach(
            letters ->
                pronouncer
                    .listed("/" + letters.group())
                    .or(() -> pronouncer.listed("/" + letters.group().charAt(0)))
                    .ifPresent(sound -> phones.addAll(sound.phones())));
    List<Integer> vowels = new Pronunciation(phones, -1, -1).vowels();
    return new Pronunciation(
        List.copyOf(phones),
        vowels.isEmpty() ? -1 : vowels.get(Math.max(0, vowels.size() - 2)),
        -1);
  }

  /** Capitals, stars and exclamation marks stress a word most, then the end of a phrase. */
  private double stress(String spelling, int index, boolean english) {
    Normaliser.Plain word = words.get(index);
    boolean shouted =
        !allCapitals
            && spelling.matches("[A-Z']{2,}")
            && !isInitials(spelling, index)
            && pronouncer.knows(lower(index))
            && !is("acronym", lower(index));
    if (shouted || (word.offset() > 0 && "*_".indexOf(text.charAt(word.offset() - 1)) >= 0)) {
      return 1;
    }
    int start = index;
    while (start > 0 && !words.get(start - 1).after().endsPhrase() && isWeak(start - 1, english)) {
      start--;
    }
    // A phrase of nothing but weak words, such as "I can", leans on its last.
    boolean alone =
        word.after().endsPhrase() && (start == 0 || words.get(start - 1).after().endsPhrase());
    if (isWeak(index, english) && !alone && !isInitials(spelling, index)) {
      return 0;
    }
    int end = index;
    while (!words.get(end).after().endsPhrase() && isWeak(end + 1, english)) {
      end++;
    }
    Break after = words.get(end).after();
    return after == Break.EXCLAMATION
        ? 0.9
        : PLAIN + 0.02 * Math.min(10, spelling.length()) + (after.endsPhrase() ? 0.12 : 0);
  }

  private boolean isWeak(int index, boolean english) {
    return english ? is("weak", lower(index)) : lower(index).length() <= 3;
  }
}

package dev.toonreel.audio.english;

import dev.toonreel.audio.lips.Phone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sounds of a word.
 *
 * @param main which of them is the vowel with the main stress, or -1
 * @param lesser another stressed vowel, or -1
 */
public record Pronunciation(List<Phone> phones, int main, int lesser) {
  private static final Pattern SAMPA = Pattern.compile("tS|dZ|r=|aU|OI|@U|EI|AI|[A-Za-z{@1']");
  private static final Map<String, Phone> BY_SAMPA =
      Arrays.stream(Phone.values()).collect(Collectors.toMap(Phone::sampa, phone -> phone));

  /** Reads the dictionary's names, with a 1 after the stressed vowel: {@code HH AX L OW1}. */
  static Pronunciation named(String names) {
    List<Phone> phones = new ArrayList<>();
    int main = -1;
    for (String name : names.split(" ", -1)) {
      main = name.endsWith("1") ? phones.size() : main;
      phones.add(Phone.valueOf(name.replace("1", "")));
    }
    return new Pronunciation(List.copyOf(phones), main, -1);
  }

  /** Reads MaryTTS's symbols, where stress is a ' before a syllable or a 1 after its vowel. */
  static Pronunciation sampa(String symbols) {
    List<Phone> phones = new ArrayList<>();
    int main = -1;
    boolean marked = false;
    for (MatchResult symbol : SAMPA.matcher(symbols).results().toList()) {
      Phone phone = BY_SAMPA.get(symbol.group());
      if (phone != null) {
        main = main < 0 && marked && phone.isVowel() ? phones.size() : main;
        phones.add(phone);
      } else if (symbol.group().equals("'")) {
        marked = true;
      } else if (main < 0) {
        main = phones.size() - 1;
      }
    }
    return new Pronunciation(List.copyOf(phones), main, -1);
  }

  /** Returns where the vowels stand among the sounds. */
  public List<Integer> vowels() {
    return IntStream.range(0, phones.size()).filter(i -> phones.get(i).isVowel()).boxed().toList();
  }

  Pronunciation plus(Phone... ending) {
    return new Pronunciation(
        Stream.concat(phones.stream(), Stream.of(ending)).toList(), main, lesser);
  }
}

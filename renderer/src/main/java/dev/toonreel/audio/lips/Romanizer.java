package dev.toonreel.audio.lips;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Spells any text in a to z, spaces and {@code , . ! ?}, roughly as it sounds. Vowels that are sure
 * to be syllables of their own, as in scripts other than Latin, come as the digits 1 to 5.
 */
public final class Romanizer {
  private static final String VOWELS = "aeiou";
  private static final String CONSONANTS = "bdhklmnstwy";

  /** Letters that do not decompose, and alphabets with vowels; a dash marks a silent letter. */
  private static final String LETTERS =
      "æðøþßıłđœαβγδεζηθικλμνξοπρςστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюяієґј";

  private static final String SOUNDS =
      "adotsildo1vgd2z3t3klmnk4prsst3fhp41bvgd2jz3klmn4prst5fhssss-3-25132gy";

  private static final List<String> DIGITS =
      List.of("z4", "w1", "t5", "r3", "f4", "f1", "s3", "s2", "2", "n1");

  /** Scripts whose letters' Unicode names are the syllables that they stand for. */
  private static final Set<UnicodeScript> SYLLABARIES =
      Set.of(
          UnicodeScript.HIRAGANA,
          UnicodeScript.KATAKANA,
          UnicodeScript.ETHIOPIC,
          UnicodeScript.CHEROKEE);

  private final StringBuilder spelt = new StringBuilder();
  private boolean vowelDue = true;

  private Romanizer() {}

  /**
   * Keeps the case of Latin letters. Emoji and symbols are voiced only where there are no words.
   */
  public static String spell(String text) {
    int[] letters = Normalizer.normalize(text, Normalizer.Form.NFKD).codePoints().toArray();
    boolean wordless = Arrays.stream(letters).noneMatch(Character::isLetterOrDigit);
    Romanizer romanizer = new Romanizer();
    for (int i = 0; i < letters.length; i++) {
      int c = letters[i];
      boolean inWord = i > 0 && i + 1 < letters.length && Character.isLetterOrDigit(letters[i - 1]);
      if (inWord && ".,:".indexOf(c) >= 0 && Character.isDigit(letters[i + 1])) {
        continue; // 3.5 and 10:30 hold no pause
      }
      if (Character.isLetterOrDigit(c)) {
        romanizer.letter(c);
      } else if (wordless && Character.getType(c) == Character.OTHER_SYMBOL) {
        romanizer.spelt.append(madeUp(c)).append(madeUp(c + 1)).append(' ');
      } else {
        romanizer.sign(c);
      }
    }
    return romanizer.spelt.toString();
  }

  private void letter(int c) {
    int known = LETTERS.indexOf(Character.toLowerCase(c));
    UnicodeScript script = UnicodeScript.of(c);
    if (Character.isDigit(c)) {
      spelt.append(DIGITS.get(Character.digit(c, 10)));
    } else if (c < 128) {
      spelt.append((char) c);
    } else if (known >= 0) {
      spelt.append(SOUNDS.charAt(known) == '-' ? "" : SOUNDS.charAt(known));
    } else if (script == UnicodeScript.HAN) {
      spelt.append(madeUp(c));
    } else if (Character.getType(c) != Character.MODIFIER_LETTER) {
      byName(c, script);
    }
  }

  /** Most letters are named for their sound: KATAKANA LETTER KA, ARABIC LETTER MEEM. */
  private void byName(int c, UnicodeScript script) {
    String name = String.valueOf(Character.getName(c)).toLowerCase(Locale.ROOT);
    String sound = name.substring(name.lastIndexOf(' ') + 1);
    int vowel = sound.chars().map(VOWELS::indexOf).filter(i -> i >= 0).findFirst().orElse(-1);
    char first = sound.charAt(0);
    String consonant = first >= 'a' && VOWELS.indexOf(first) < 0 ? String.valueOf(first) : "";
    boolean voiced;
    if (script == UnicodeScript.HANGUL) {
      voiced = name.contains("jungseong");
    } else if (SYLLABARIES.contains(script)) {
      voiced = !name.contains("small");
    } else {
      // Such scripts leave vowels out or write them as marks; about every other letter has one.
      voiced = vowelDue;
      vowelDue = !vowelDue;
    }
    spelt.append(consonant).append(voiced && vowel >= 0 ? String.valueOf(vowel + 1) : "");
  }

  private void sign(int c) {
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.FORMAT
        || c == '\''
        || c == '’') {
      return;
    }
    vowelDue = true;
    spelt.append(
        switch (c) {
          case '?', '؟', '‽' -> '?';
          case '!' -> '!';
          case '.', '。', '۔', '।', '።' -> '.';
          case ',', ';', ':', '、', '،', '؛', '—', '–', '(', ')', '\n' -> ',';
          default -> ' ';
        });
  }

  /** Returns a syllable for a sign that does not tell its sound, always the same one. */
  private static String madeUp(int c) {
    int hash = (c * 0x9E3779B1) >>> 8;
    return "" + CONSONANTS.charAt(hash % CONSONANTS.length()) + (hash / 16 % 5 + 1);
  }
}

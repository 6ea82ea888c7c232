package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The signs in a line's wording that tell speech from action, where its layout does not. */
final class Tells {
  /** A span in round or square brackets, or between stars. */
  static final String BRACKET =
      "\\((?:[^()]++|\\([^()]*+\\)){0,20}+\\)|\\[(?:[^\\[\\]]++|\\[[^\\[\\]]*+]){0,20}+]|\\*[^*]++\\*";

  static final Pattern BRACKETED = Pattern.compile(BRACKET);
  static final Pattern BRACKETS = Pattern.compile("(?:(?:" + BRACKET + ")[. ]*+){1,20}+");
  static final String OPENING_QUOTES = "\"“„«「";
  static final String CLOSING_QUOTES = "\"”“»」";

  static final Pattern CAMERA =
      Pattern.compile(
          "(?i)(?:(?:slow|quick|hard|smash|jump|match|cross|time|extreme|the|a) ++){0,2}"
              + "(?:(?:cuts?|dissolves?|wipes?|fades?|flash|iris)(?: back)? (?:to|in|out|up)\\b"
              + "|close[ -]?(?:up|on)\\b|(?:wide|medium|long|two|reaction|establishing|tracking)[ -]shot"
              + "|(?:wide|angle|tight|push in) on\\b|zoom(?:s|ing)? (?:in|out|on|to)\\b"
              + "|(?:pans?|tilts?) (?:to|up|down|left|right|across|over)\\b"
              + "|camera \\p{L}+s\\b|pull back|freeze[ -]frame|split[ -]screen|intercut\\b|back to scene"
              + "|(?:black ?out|curtain|fade|dissolve|crossfade|cut)[.:!]?$)");

  private static final Pattern CUE =
      Pattern.compile(
          "(?i:(?:an? )?(?:(?:long|short|awkward|brief|another|dramatic|stunned|dead) )?(?:beat|pause|silence)\\.?$"
              + "|(?:later|meanwhile|continuous|montage|flashback|end montage)[.:]*$|sfx\\b|exeunt|tableau\\.?$)"
              + "|(?:\\p{Lu}+ ){1,3}LATER[.:]*$|(?:Re-e|E)nter (?:\\p{Lu}|an? \\p{Lu}|the \\p{Lu})|ENTER \\p{L}|(?:Exit|EXIT)(?:\\.?$| \\p{Lu})");
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}']*+");
  private static final Pattern EXCLAIMS = Pattern.compile("[?!？！¿¡]");
  private static final Pattern IN_QUOTES = Pattern.compile("[\"“][^\"“”]{0,300}+[\"”]");
  private static final String SENTENCE_ENDS = ".!?…。！？؟";
  private static final Set<String> TALK = Words.row("tells", "talk");
  private static final Set<String> HANGING = Words.row("tells", "hanging");
  private static final Set<String> VERBS = Words.row("tells", "verb");
  private static final Set<String> ASIDES = Words.row("tells", "aside");
  private static final Set<String> SAYING = Words.row("tells", "say");
  private static final Set<String> MOODS = Words.table("moods").keySet();
  private static final Set<String> PRONOUNS = Set.of("he", "she", "it", "they", "both", "everyone");
  private static final Set<String> ARTICLES = Set.of("the", "a", "an", "his", "her", "their");

  /** No sign is looked for beyond a line's first words. */
  private static final int MOST_WORDS = 40;

  /** How much a line reads like something that happens. */
  enum Likeness {
    NONE,
    SOME,
    STRONG
  }

  private Tells() {}

  /** Returns its first words, in lower case. */
  static List<String> words(Span text) {
    return text.all(WORD)
        .limit(MOST_WORDS)
        .map(word -> word.shape().toLowerCase(Locale.ROOT))
        .toList();
  }

  /** Tells whether words are addressed to someone. What they quote does not count. */
  static boolean talks(Span text) {
    return text.split(IN_QUOTES).stream()
        .anyMatch(part -> part.has(EXCLAIMS) || words(part).stream().anyMatch(TALK::contains));
  }

  static boolean isQuoted(Span text) {
    return text.after(BRACKETS).startsWithAny(OPENING_QUOTES);
  }

  static boolean isCapitals(Span text) {
    String shape = text.shape();
    return shape.chars().anyMatch(Character::isUpperCase)
        && shape.chars().noneMatch(Character::isLowerCase);
  }

  /** Tells whether each of a few words starts with a capital, or has no small form. */
  static boolean isTitled(Span name) {
    String[] words = name.shape().split(" +", -1);
    return words.length <= 4
        && !Character.isLowerCase(name.first())
        && Stream.of(words).allMatch(word -> word.matches("\\P{Ll}.*|and|the|of|de|van|von"));
  }

  static boolean endsSentence(Span text) {
    Span rest = text;
    while (rest.endsWithAny("\"'”»)]*」")) {
      rest = rest.upTo(rest.end() - 1);
    }
    return rest.endsWithAny(SENTENCE_ENDS);
  }

  /** Tells whether a line stops where no sentence can. */
  static boolean hangs(Span text) {
    List<String> last = words(text.from(Math.max(text.start(), text.end() - MOST_WORDS)));
    return text.endsWithAny(",;")
        || (!last.isEmpty()
            && Character.isLetter(text.page().shape().charAt(text.end() - 1))
            && HANGING.contains(last.get(last.size() - 1)));
  }

  /** Tells whether a line is one of the set phrases of the stage or the camera. */
  static boolean isCue(Span text) {
    return text.opensWith(CUE) || text.opensWith(CAMERA);
  }

  static boolean isSaying(String word) {
    return Words.stems(Words.bare(word)).stream().anyMatch(SAYING::contains);
  }

  static boolean isDoing(String word) {
    return (word.endsWith("s") || word.endsWith("ing"))
        && !VERBS.contains(word)
        && Words.stems(word).stream().anyMatch(VERBS::contains);
  }

  /** Tells whether the words of a bracket say what a speaker does, or how it speaks. */
  static boolean isAside(Span text) {
    List<String> words = words(text);
    if (words.isEmpty()) {
      return false;
    }
    String first = words.get(0);
    String second = words.size() > 1 ? words.get(1) : "";
    return isDoing(first)
        || isCue(text)
        || (words.size() <= 3 && words.stream().anyMatch(ASIDES::contains))
        || (first.endsWith("ly")
            && (MOODS.contains(first) || isDoing(second) || second.matches("\\p{L}{2,}[^sui]s")))
        || (second.endsWith("s") && isDoing(second) && !ARTICLES.contains(first) && !talks(text))
        || (words.size() > 2 && first.matches("\\p{L}+[^sui']s") && ARTICLES.contains(second));
  }

  static boolean isMood(Span text) {
    return words(text).stream().anyMatch(MOODS::contains);
  }

  /** Tells whether words say how something is said: a mood, or what is done meanwhile. */
  static boolean isManner(Span text) {
    return isAside(text)
        || isMood(text)
        || words(text).stream().anyMatch(word -> word.endsWith("ly"));
  }

  /** Weighs whether a line opens as "Mara waves" does. */
  static Likeness action(Span text, Predicate<String> isName) {
    List<Span> sentences = text.sentences();
    if (sentences.isEmpty() || talks(sentences.get(0))) {
      return Likeness.NONE;
    } else if (isCue(sentences.get(0))) {
      return Likeness.STRONG;
    }
    List<String> words =
        sentences.get(0).split(BRACKETED).stream()
            .limit(3)
            .flatMap(part -> words(part).stream())
            .toList();
    int named = name(words, 0, isName);
    int next = named > 0 ? named : !words.isEmpty() && PRONOUNS.contains(words.get(0)) ? 1 : 0;
    if (next == 0) {
      // Some other subject: "the door opens", "phone buzzes".
      return words.stream().skip(1).limit(3).anyMatch(word -> word.endsWith("s") && isDoing(word))
          ? Likeness.SOME
          : Likeness.NONE;
    }
    boolean several = words.get(0).matches("they|both");
    while (next < words.size()) {
      String word = words.get(next++);
      if (word.equals("and") && name(words, next, isName) > next) {
        next = name(words, next, isName);
        several = true;
      } else if (several ? VERBS.contains(word) : isDoing(word)) {
        return named > 0 ? Likeness.STRONG : Likeness.SOME;
      } else if (!word.matches("\\p{L}+ly|just|then|all|both|also|still|is|are")) {
        return named > 0 && word.matches("\\p{L}{2,}[^sau']s|\\p{L}{3,}ing")
            ? Likeness.SOME
            : Likeness.NONE;
      }
    }
    return Likeness.NONE;
  }

  /** Returns the index after the longest name that starts at an index, or that index. */
  static int name(List<String> words, int from, Predicate<String> isName) {
    int first = from < words.size() && ARTICLES.contains(words.get(from)) ? from + 1 : from;
    for (int end = Math.min(words.size(), first + 3); end > first; end--) {
      if (isName.test(String.join(" ", words.subList(first, end)))) {
        return end;
      }
    }
    return from;
  }

  static Span inside(Span bracket) {
    return bracket.between(bracket.start() + 1, bracket.end() - 1);
  }

  static boolean isHanging(Span word) {
    return HANGING.contains(word.shape()) && !word.shape().equals("very");
  }
}

package dev.toonreel.audio.english;

import dev.toonreel.audio.lips.Syllable.Break;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Turns what was typed into the plain words that a person would say, with the pauses between them.
 */
final class Normaliser {
  /**
   * A word in letters and apostrophes, in the case in which it was typed.
   *
   * @param offset where in the text it is said to stand
   */
  record Plain(String spelling, int offset, Break after) {}

  private static final Map<String, String> SHORT_FORMS = SpeechData.table("abbreviations.txt");
  private static final Pattern LETTERS =
      Pattern.compile("[\\p{L}\\p{M}\\p{N}&&[^0-9½¼¾]]{1,40}+(?:'[\\p{L}\\p{M}]{1,40}+){0,3}");
  private static final Pattern DOTTED =
      Pattern.compile("(?:[A-Za-z]\\.){1,8}[A-Za-z](?![\\p{L}\\d])");
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?i)(?:https?://)?((?:[\\w+-]{1,64}[.@]){1,8}(?:com|org|net|edu|gov|io|co|uk|de|ai|app|dev|info|example|pdf|exe|zip|txt|docx?)(?:/[\\w/.-]{0,200}\\w)?)\\b");
  private static final Pattern PARTS =
      Pattern.compile(
          "(?<=\\p{Ll}{2})(?=\\p{Lu})|(?<=^\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu}{2})(?=\\p{Lu}\\p{Ll}{2})");
  private static final Pattern EMOTICON = Pattern.compile("(?<=\\s)(?:[:;]-?[()DP]|<3)(?!\\w)");
  private static final Pattern NUMBER_NEXT = Pattern.compile("\\.? ?\\d");
  private static final Pattern SENTENCE_NEXT = Pattern.compile("\\s*+(?:\\p{Lu}|$)");
  private static final Pattern TITLE =
      Pattern.compile("Mrs?|Ms|Dr|Prof|St|Mt|Capt|Sgt|Lt|Col|Gen|Rev|vs|approx|[A-HJ-Z]");

  private static final List<String> ROMAN =
      List.of("I II III IV - VI VII VIII IX - XI XII XIII XIV XV XVI XVII XVIII".split(" "));
  private static final Pattern COUNTED =
      Pattern.compile(
          "(?i)war|act|scene|part|chapter|book|volume|episode|phase|stage|level|type|class|mark|grade|(?-i:\\p{Ll}.*)");

  private final String text;
  private final Respellings respellings;
  private final List<Plain> words = new ArrayList<>();

  private Normaliser(String text, Respellings respellings) {
    this.text = text;
    this.respellings = respellings;
  }

  /** The last word ends a sentence. */
  static List<Plain> read(String text, Respellings respellings) {
    Normaliser reader =
        new Normaliser(
            text.replace('’', '\'').replace('ʼ', '\'').replace('\u00a0', ' '), respellings);
    for (int at = 0; at < text.length(); ) {
      at = reader.readAt(at);
    }
    reader.pause(Break.STOP);
    return reader.words;
  }

  private int readAt(int at) {
    int first = text.codePointAt(at);
    Optional<Rewording> found =
        respellings
            .at(text, at)
            .map(this::respelt)
            .or(() -> match(EMOTICON, at).map(face -> new Rewording("", face.end())))
            .or(() -> match(ADDRESS, at).map(Normaliser::address))
            .or(
                () ->
                    Character.isLetter(first) || first == ' '
                        ? Optional.empty()
                        : Figures.at(text, at))
            .or(() -> match(DOTTED, at).map(this::initials))
            .or(() -> match(LETTERS, at).map(this::word));
    Rewording reading = found.orElseGet(() -> sign(first, at));
    List<String> said =
        Arrays.stream(reading.words().split(" ")).filter(word -> !word.isEmpty()).toList();
    for (int i = 0; i < said.size(); i++) {
      // Spread over the stretch, the words of "$5 million" fall on both of its typed words.
      words.add(
          new Plain(
              said.get(i),
              at + (reading.end() - at - 1) * i / Math.max(1, said.size() - 1),
              Break.WORD));
    }
    return reading.end();
  }

  private Optional<MatchResult> match(Pattern pattern, int at) {
    Matcher matcher = pattern.matcher(text).region(at, text.length()).useTransparentBounds(true);
    return matcher.lookingAt() ? Optional.of(matcher) : Optional.empty();
  }

  /**
   * The capitals of "shiv-AWN" are no initials, and the 's of "Nguyen's" goes with the respelling.
   */
  private Rewording respelt(Rewording name) {
    String ending = text.startsWith("'s", name.end()) ? "'s" : "";
    String spelling =
        name.words().matches(".*\\p{Ll}.*-.*|.*-.*\\p{Ll}.*")
            ? name.words().toLowerCase(Locale.ROOT)
            : name.words();
    return new Rewording(plain(spelling) + ending, name.end() + ending.length());
  }

  private static String plain(String text) {
    return read(text, Respellings.NONE).stream()
        .map(Plain::spelling)
        .collect(Collectors.joining(" "));
  }

  private static Rewording address(MatchResult address) {
    String spaced =
        address
            .group(1)
            .replace("www.", "")
            .replace(".", " dot ")
            .replace("@", " at ")
            .replace("/", " slash ")
            .replace("-", " dash ")
            .replace("_", " underscore ")
            .replaceAll("\\bio\\b", "I O");
    return new Rewording(plain(spaced), address.end());
  }

  private Rewording initials(MatchResult letters) {
    String typed = letters.group();
    String known = SHORT_FORMS.get(typed.toLowerCase(Locale.ROOT) + ".");
    boolean goesOn =
        text.startsWith(".", letters.end())
            && (known != null || !startsSentence(letters.end() + 1));
    return new Rewording(
        known != null ? known : typed.toUpperCase(Locale.ROOT).replace('.', ' '),
        letters.end() + (goesOn ? 1 : 0));
  }

  private Rewording word(MatchResult word) {
    String typed = word.group();
    int end = word.end();
    boolean dotted = text.startsWith(".", end) && !text.startsWith("..", end);
    boolean beforeName = startsSentence(dotted ? end + 1 : end) && end + 2 < text.length();
    boolean afterName =
        !words.isEmpty()
            && words.get(words.size() - 1).after() == Break.WORD
            && words
                .get(words.size() - 1)
                .spelling()
                .matches("\\p{Lu}\\p{Ll}{2,}|.+(?:th|st|nd|rd)");
    if (typed.equals("w") && text.startsWith("/", end)) {
      boolean without = text.startsWith("/o ", end);
      return new Rewording(without ? "without" : "with", end + (without ? 2 : 1));
    } else if (ROMAN.indexOf(typed) > 0 && (afterName || typed.matches("I{2,3}"))) {
      return new Rewording(roman(ROMAN.indexOf(typed) + 1), end);
    } else if (typed.equals("No")
        && dotted
        && !opensPhrase(words.size())
        && match(NUMBER_NEXT, end).isPresent()) {
      return new Rewording("number", end + 1);
    } else if (typed.matches("St|Dr")
        && afterName
        && (!beforeName || (typed.equals("St") && !opensPhrase(words.size() - 1)))) {
      return new Rewording(typed.equals("St") ? "street" : "drive", end);
    }
    String lower = typed.toLowerCase(Locale.ROOT);
    String known = SHORT_FORMS.getOrDefault(typed, dotted ? SHORT_FORMS.get(lower + ".") : null);
    boolean dated =
        Character.isUpperCase(typed.charAt(0))
            && text.substring(Math.max(0, word.start() - 9), word.start())
                .matches(".*\\d(?:st|nd|rd|th)?(?: of)? ");
    if (known == null && (dated || match(NUMBER_NEXT, end).isPresent())) {
      known = SHORT_FORMS.get(lower + "#");
    }
    boolean title = TITLE.matcher(typed).matches() && (known != null || (beforeName && afterName));
    boolean dotIsItsOwn = dotted && (title || (known != null && !beforeName));
    return new Rewording(
        known != null ? known : String.join(" ", PARTS.split(typed, -1)),
        end + (dotIsItsOwn ? 1 : 0));
  }

  /** A ruler is "the eighth", where a war or a chapter is "two". */
  private String roman(int number) {
    boolean counted =
        words.isEmpty() || COUNTED.matcher(words.get(words.size() - 1).spelling()).matches();
    return counted
        ? NumberWords.cardinal(number)
        : "the " + NumberWords.ordinal(String.valueOf(number));
  }

  private boolean opensPhrase(int word) {
    return word == 0 || words.get(word - 1).after().endsPhrase();
  }

  private boolean startsSentence(int at) {
    return match(SENTENCE_NEXT, at).isPresent();
  }

  /** Punctuation pauses, a few signs are words, and the rest, such as emoji, are left out. */
  private Rewording sign(int sign, int at) {
    int end = at + Character.charCount(sign);
    char before = at == 0 ? ' ' : text.charAt(at - 1);
    char after = end == text.length() ? ' ' : text.charAt(end);
    if (before == ' ' && Character.isDigit(after) && "-−.".indexOf(sign) >= 0) {
      return new Rewording(sign == '.' ? "point" : "minus", end);
    }
    pause(
        switch (sign) {
          case '?', '？', '‽' -> Break.QUESTION;
          case '!', '！' -> Break.EXCLAMATION;
          case '.', '…', '。' ->
              startsSentence(end)
                      || (sign != '…'
                          && before != '.'
                          && after != '.'
                          && !Character.isLetter(after))
                  ? Break.STOP
                  : Break.COMMA;
          case ',', ';', ':', '—', '(', ')', '\n', '、', '，' -> Break.COMMA;
          case '-', '–' -> before == ' ' || after == ' ' || after == '-' ? Break.COMMA : Break.WORD;
          default -> Break.WORD;
        });
    boolean hashtag = sign == '#' && Character.isLetter(after);
    return new Rewording(
        hashtag ? "hashtag" : SHORT_FORMS.getOrDefault(Character.toString(sign), ""), end);
  }

  private void pause(Break kind) {
    int last = words.size() - 1;
    if (last >= 0 && kind.compareTo(words.get(last).after()) > 0) {
      words.set(last, new Plain(words.get(last).spelling(), words.get(last).offset(), kind));
    }
  }
}

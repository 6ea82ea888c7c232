package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Screenplay.Heading;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Knows the labels that are headers, and the lines that open a scene, in five languages. */
final class HeaderWords {
  private static final Map<String, String> HEADERS = Words.table("headers");
  private static final Pattern DRESSING =
      Pattern.compile("^(?:the|los|les|die|os) |[^\\p{L}\\p{N}' /&+,]| #?\\d++[a-z]?$");
  private static final Pattern EITHER = Pattern.compile(" ?[/&+,] ?| and ");

  /** A longer label with one of these is about something else: a job title, a font size. */
  private static final Set<Header> ONLY_ALONE =
      EnumSet.of(Header.TITLE, Header.SIZE, Header.STYLE, Header.LANGUAGE, Header.LOGO);

  private static final String NUMBER =
      "(?:#?\\d{1,3}[a-z]?|(?<= )(?:[ivx]{1,6}|one|two|three|four|five|six|seven|eight|nine|ten))\\b";
  private static final String SCENE = "(?:scene|sc\\.|escena|scène|szene|cena)";
  private static final String ACT =
      "(?:act|acte|acto|akt|ato|part|parte|partie|teil|chapter|segment|section)";
  private static final String ORDINAL =
      "(?:first|second|third|fourth|fifth|final|last|opening|closing|next|new|\\d\\.)";
  private static final String BREAK = " *+(?:[-–—:.,|)]++|$|(?=[(\\[]))";
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?iu)(?:(?:"
              + SCENE
              + " *+"
              + NUMBER
              + "(?:"
              + BREAK
              + ")?|(?:"
              + ACT
              + " *+"
              + NUMBER
              + "|"
              + ORDINAL
              + " ++(?:"
              + SCENE
              + "|"
              + ACT
              + "))(?:"
              + BREAK
              + "|(?= ++"
              + SCENE
              + "))|(?:scene|prologue|epilogue|cold open|teaser)(?:\\.?$|\\. ?[-–—]++)) *+){1,2}");
  private static final Pattern SLUG =
      Pattern.compile(
          "(?:\\d{1,3}[A-Z]?[.)]? ++)?(?=(?i:(?:int\\.?/ext|ext\\.?/int|i/e|int|ext)[.: ])|EST[. ]|(?:INTERIOR|EXTERIOR|INNEN|AUSSEN)\\b)");
  private static final Pattern TRAILER =
      Pattern.compile(
          "#[\\w.-]{1,9}#$| {3}\\d{1,3}[A-Z]?$|[(\\[](?:[^()\\[\\]]{0,9}?\\d:\\d\\d|[~\\d –—-]{1,12}(?i:s\\b|sec|min))[^()\\[\\]]{0,20}+[)\\]]:?$");
  private static final Pattern TIMES =
      Pattern.compile("[(\\[][^()\\[\\]]{0,9}?\\d[^()\\[\\]]{0,20}+[)\\]] *+[-–—:]*+");

  private HeaderWords() {}

  private static String key(Span label) {
    return DRESSING
        .matcher(Words.bare(label.before(Tells.BRACKETED).shape()))
        .replaceAll("")
        .strip();
  }

  /**
   * Finds the header that a label is, word for word. Of "Music/SFX" the first counts, but
   * "Scene/Visual" is more than a place.
   */
  static Optional<Header> exact(Span label) {
    if (label.length() > Prefix.LONGEST_NAME) {
      return Optional.empty();
    }
    String key = key(label);
    List<String> parts = List.of(EITHER.split(key, -1));
    boolean all =
        parts.stream().allMatch(part -> HEADERS.containsKey(part) || Namesakes.isNarrator(part));
    return lookUp(key)
        .or(
            () ->
                parts.stream()
                    .filter(part -> all)
                    .flatMap(part -> lookUp(part).stream())
                    .min(Comparator.comparing(header -> header == Header.PLACE)));
  }

  /** Finds the header that a label is, or has in it: "Background music", "Notes for the artist". */
  static Optional<Header> like(Span label) {
    return exact(label)
        .or(
            () ->
                label.length() > Prefix.LONGEST_NAME
                    ? Optional.empty()
                    : byPart(key(label))
                        .map(each -> ONLY_ALONE.contains(each) ? Header.NOTE : each));
  }

  private static Optional<Header> byPart(String key) {
    List<String> words = List.of(key.split("[ /]+", -1));
    return IntStream.range(1, words.size())
        .mapToObj(first -> lookUp(String.join(" ", words.subList(first, words.size()))))
        .flatMap(Optional::stream)
        .findFirst()
        .or(
            () ->
                lookUp(words.get(0))
                    .filter(
                        header ->
                            words.size() > 2
                                || (words.size() == 2 && Tells.isDoing(words.get(1)))));
  }

  private static Optional<Header> lookUp(String key) {
    return Optional.ofNullable(HEADERS.get(key)).map(Header::valueOf);
  }

  static boolean isSlugLine(Span line) {
    return line.opensWith(SLUG);
  }

  /** Reads a line such as "Scene 2: The park (0:30)" or "INT. KITCHEN - NIGHT". */
  static Optional<Heading> scene(Span line) {
    if (!line.opensWith(NUMBERED) && !isSlugLine(line)) {
      return Optional.empty();
    }
    Span words = trimmed(line.after(NUMBERED).after(TIMES).after(SLUG));
    Span bare = words.is(Tells.BRACKETED) ? Tells.inside(words) : words;
    return Optional.of(new Heading(bare, isSlugLine(bare)));
  }

  /** Returns a heading without the number or the times at its end. */
  static Span trimmed(Span heading) {
    return heading.before(TRAILER);
  }
}

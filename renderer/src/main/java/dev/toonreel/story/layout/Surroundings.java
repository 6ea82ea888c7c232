package dev.toonreel.story.layout;

import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a script's title, and the remarks and chat before and after it, from the script itself. */
final class Surroundings {
  private static final Pattern CHAT =
      Pattern.compile(
          "(?i)(?:sure|absolutely|of course|certainly|great|okay|ok|got it|no problem|happy to)[!,.]|(?:here(?:'s| is| are| you go)|below is)\\b"
              + "|let me know|would you like|want me to|feel free|hope (?:this|that|you)|i hope (?:this|that)|if you(?:'d| would)? (?:like|want|need)|do you want|i can (?:also )?(?:make|adjust|write|add|turn)");
  private static final Pattern OFFER =
      Pattern.compile("(?i)(?:would you like|(?:do you )?want) (?:me to|another)|let me know if");
  private static final Pattern ABOUT_ITSELF =
      Pattern.compile(
          "(?i)\\b(?:script|sketch|skit|screenplay|draft|version|episode|transcript|video|explainer|read-aloud|runtime|ages|grade|\\d+s ?[/|,]|(?:like|about|max) \\d+s|captions|transcribed|recorded|9:16|16:9|secs?|seconds?|minutes?|an? (?:\\S+ ){0,3}(?:play|story|comedy|fable|tale))\\b|^(?:written )?by\\b");
  private static final Pattern END =
      Pattern.compile(
          "(?i)(?:the )?end(?: of (?:the )?\\p{L}++(?: \\d++)?)?[.!]?(?: [-–—])?|finis\\.?|fin\\.?|ende\\.?|fim\\.?|act drop\\.?");
  private static final Pattern TITLE_LEAD =
      Pattern.compile(
          "(?i)(?:[\\p{L}\\d -]{0,40}(?:script|title|sketch|skit|storyboard)) *+[:–—] *+(?=\\S)");
  private static final Pattern TITLE_TAIL =
      Pattern.compile(
          "\\([^()]*+\\)$|(?<=[\"”]) *+[-–—] | [-–—] (?i:(?:first |rough )?(?:draft|notes from))\\b");
  private static final Pattern AFTERTHOUGHT =
      Pattern.compile(
          "(?i)\\b(?:(?:how (?:to|should (?:it|this|we|i))|could|maybe) end\\b|(?:needs?|better|funnier|different) (?:an? )?(?:ending|punchline)|transcribed (?:by|with|automatically)|end t?here$|lmk\\b|thoughts\\?|too (?:long|much|dark)\\?)");
  private static final Pattern SETTING =
      Pattern.compile(
          "(?i)[^,]{3,40}+, (?:at |late |early )?(?:night|day|morning|afternoon|evening|dusk|dawn|sunset|\\d+ ?[ap]m)\\.?");
  private static final Pattern TIMED = Pattern.compile("\\W?\\d\\d?:\\d\\d ?[-–—]");
  private static final int LONGEST_TITLE = 12;

  private final List<ScriptRow> rows;
  private final boolean told;
  private final int firstSpeech;
  private final int lastSpeech;

  /** Nothing before this row happens: a title, a cast list or the first scene is still to come. */
  private final int start;

  private final int title;
  private boolean closed;
  private boolean aside;

  Surroundings(List<ScriptRow> rows, Evidence evidence, Layout layout, Predicate<String> isName) {
    this.rows = rows;
    this.told = layout == Layout.PROSE;
    int last =
        IntStream.range(1, rows.size())
            .filter(i -> told && rows.get(i).text().is(END))
            .max()
            .orElse(rows.size());
    int[] speeches =
        IntStream.range(0, last)
            .filter(
                i ->
                    told
                        ? isTold(rows.get(i))
                            && evidence.labels(i).stream()
                                .noneMatch(
                                    label ->
                                        label.isMarked()
                                            && HeaderWords.like(label.name()).isPresent()
                                            && !HeaderRows.isStoryText(label))
                        : evidence.speaker(i).isPresent() || rows.get(i).time().isPresent())
            .toArray();
    firstSpeech =
        speeches.length > 0
            ? speeches[0]
            : IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).is(Sort.CELL))
                .findFirst()
                .orElse(0);
    lastSpeech = speeches.length == 0 ? rows.size() : speeches[speeches.length - 1];
    int opening = 0;
    boolean titled = false;
    boolean scene = false;
    boolean begun = false;
    for (int i = 0; i < firstSpeech; i++) {
      ScriptRow row = rows.get(i);
      boolean isTitle =
          !scene
              && !begun
              && evidence.labels(i).stream()
                  .anyMatch(
                      label ->
                          label.isMarked()
                              && HeaderWords.exact(label.name()).equals(Optional.of(Header.TITLE)));
      boolean opensScene =
          row.is(Sort.SCENE)
              || HeaderWords.scene(
                      row.text().is(Tells.BRACKETED) ? Tells.inside(row.text()) : row.text())
                  .isPresent();
      opening = (!scene && (isTitle || opensScene)) || (row.is(Sort.CAST) && !scene) ? i : opening;
      scene |= opensScene;
      titled |= isTitle;
      begun |= row.is(Sort.CELL);
    }
    title = titled ? -1 : title(evidence, isName);
    start = Math.max(opening, title);
  }

  private static boolean isTold(ScriptRow row) {
    return row.is(Sort.TEXT, Sort.ITEM)
        && !row.text().is(Tells.BRACKETS)
        && !isChat(row)
        && ((Tells.endsSentence(row.text()) && Tells.words(row.text()).size() > 2)
            || Tells.words(row.text()).size() > 9);
  }

  private static boolean isChat(ScriptRow row) {
    return row.text().opensWith(CHAT)
        && (row.text().has(ABOUT_ITSELF)
            || row.text().endsWithAny(":")
            || row.text().opensWith(OFFER));
  }

  /** The first heading is the title, or else a short first line that is nothing else. */
  private int title(Evidence evidence, Predicate<String> isName) {
    int bare = -1;
    boolean first = true;
    for (int i = 0; i < firstSpeech; i++) {
      ScriptRow row = rows.get(i);
      Span text = row.text();
      if (HeaderWords.scene(text).isPresent() || row.is(Sort.CAST, Sort.SCENE)) {
        break;
      } else if (row.is(Sort.HEADING, Sort.CENTRED)) {
        return HeaderWords.exact(text).isPresent() || text.opensWith(TIMED) ? bare : i;
      } else if (first
          && !row.is(Sort.RULE, Sort.NOTE)
          && !text.opensWith(CHAT)
          && !text.endsWithAny(":")) {
        boolean header =
            evidence.labels(i).stream()
                .anyMatch(
                    label ->
                        (HeaderWords.exact(label.name()).isPresent()
                                || (label.isMarked() && ColonScore.isCredit(label)))
                            && !text.opensWith(TITLE_LEAD)
                            && !label.name().endsWithAny("0123456789"));
        boolean fits =
            row.is(Sort.TEXT)
                && Tells.words(text).size() <= LONGEST_TITLE
                && !text.startsWithAny("([*")
                && (!text.endsWithAny(".,")
                    || (Tells.isCapitals(text)
                        && Tells.words(text).size() > 1
                        && evidence.speaker(i).isEmpty()))
                && (Tells.isTitled(text)
                    || Tells.action(text, isName) != Likeness.STRONG
                    || (!rows.get(i + 1).opens()
                        && rows.get(i + 1).text().has(ABOUT_ITSELF)
                        && i + 1 < firstSpeech))
                && !Tells.isCue(text);
        bare = fits && !header ? i : -1;
        first = false;
      }
    }
    return bare;
  }

  Optional<Span> title(int index) {
    Span text = rows.get(index).text();
    return index == title
        ? Optional.of(text.after(TITLE_LEAD).before(TITLE_TAIL))
            .map(words -> words.isEmpty() ? text : words)
        : Optional.empty();
  }

  /**
   * Notes a rule, or a heading that opens no scene, and tells whether it lies outside the script.
   */
  boolean passes(int index) {
    ScriptRow row = rows.get(index);
    closed = index > lastSpeech;
    aside =
        !told
            && row.is(Sort.HEADING)
            && HeaderWords.like(row.text()).equals(Optional.of(Header.NOTE));
    return closed || aside || index < start;
  }

  void openScene() {
    closed = false;
    aside = false;
  }

  /** Tells whether a row only says that the script is over, or is its writer's afterthought. */
  boolean ends(int index) {
    Span text = rows.get(index).text();
    boolean ends =
        index > firstSpeech && (text.is(END) || (index > lastSpeech && text.has(AFTERTHOUGHT)));
    closed |= ends && index > lastSpeech;
    return ends;
  }

  boolean isClosed() {
    return closed;
  }

  boolean isOutside(int index) {
    return closed || index < firstSpeech || index > lastSpeech;
  }

  /** Tells whether a row with no label is a remark about the script. */
  boolean isRemark(int index, Likeness action) {
    ScriptRow row = rows.get(index);
    Span text = row.text();
    boolean bracketed = text.startsWithAny("([*");
    Span words = text.is(Tells.BRACKETED) ? Tells.inside(text) : text;
    if (words.opensWith(Tells.CAMERA)) {
      return false;
    } else if (index < firstSpeech) {
      boolean underTitle =
          index > 0
              && (index - 1 == title || (!row.opens() && index - 2 == title && index - 1 != start));
      boolean acts = action != Likeness.NONE;
      return isChat(row)
          || (index < start && !(bracketed && acts && !underTitle))
          || (aside && !bracketed)
          || (!acts
              && ((words.has(ABOUT_ITSELF) && (underTitle || !bracketed))
                  || (!bracketed
                      && !row.is(Sort.ITEM)
                      && (Tells.talks(text)
                          || (underTitle && !row.opens() && !text.is(SETTING))))));
    } else if (index > lastSpeech || (told && index == lastSpeech)) {
      boolean chat =
          row.opens()
              && (words.opensWith(CHAT)
                  && (!told || closed || words.has(ABOUT_ITSELF) || words.opensWith(OFFER)));
      closed |= chat;
      return chat
          || (closed && (!bracketed || words.has(ABOUT_ITSELF) || Tells.talks(words)))
          || (!told
              && bracketed
              && row.opens()
              && action == Likeness.NONE
              && words.endsWithAny("?"));
    }
    return aside && !bracketed && action == Likeness.NONE;
  }

  /** Tells whether no labelled speech comes after a row. */
  boolean isAfter(int index) {
    return index > lastSpeech;
  }

  /**
   * Tells whether a row comes after the first speech, with no rule or heading that closed the
   * script.
   */
  boolean hasBegun(int index) {
    return index > firstSpeech && !closed && !aside;
  }
}

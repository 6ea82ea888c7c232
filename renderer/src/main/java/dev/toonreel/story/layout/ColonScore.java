package dev.toonreel.story.layout;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Weighs a label with a colon that is no regular speaker's. Zero or more makes a speaker of it. */
final class ColonScore {
  static final int NEVER = -9;

  private static final Set<String> CREDITS = Words.row("labels", "credit");
  private static final Set<String> CREW = Words.row("labels", "crew");
  private static final Pattern NAMES =
      Pattern.compile("\\p{Lu}\\S*+(?: (?:\\P{Ll}|and |de |van |von ).*|$)");
  private static final Pattern SERIAL =
      Pattern.compile(
          "(?:reel|short|clip|skit|sketch|ad|spot|post|ep|tiktok|joke|story|gag) #?\\d+");
  private static final Pattern NUMBERED = Pattern.compile("character \\d+");

  /** No rule or heading is looked for further above a row. */
  private static final int LOOK_BACK = 40;

  private final LabelIndex index;
  private final Regulars regulars;
  private final NavigableSet<Integer> speeches;
  private final int at;
  private final ScriptRow row;
  private final Prefix label;
  private final String key;
  private final Span words;
  private final boolean talks;

  /** Whether it stands before the script's speeches, or right beside one. */
  private final boolean before;

  private final boolean beside;

  private ColonScore(LabelIndex index, Regulars regulars, LabelIndex.Use use) {
    this.index = index;
    this.regulars = regulars;
    speeches = regulars.rows();
    at = use.row();
    row = index.row(at);
    label = use.label();
    key = use.key();
    words = use.words();
    talks = Tells.talks(words) || Tells.isQuoted(label.rest().isEmpty() ? words : label.rest());
    before = at < (speeches.isEmpty() ? index.firstScene : speeches.first());
    beside = speeches.contains(at - 1) || speeches.contains(at + 1);
  }

  static int of(LabelIndex index, Regulars regulars, LabelIndex.Use use) {
    ColonScore score = new ColonScore(index, regulars, use);
    return score.row.is(Sort.CELL) || LabelIndex.isSentence(use.label()) || score.isHeader()
        ? NEVER
        : score.forItsWords() + score.forItsName() + score.forItsPlace() + score.asCredit();
  }

  static boolean isCredit(Prefix label) {
    return CREDITS.contains(Words.bare(label.key())) || CREW.contains(Words.bare(label.key()));
  }

  private static int when(boolean sign, int weight) {
    return sign ? weight : 0;
  }

  private boolean isHeader() {
    Optional<Header> header = HeaderWords.like(label.name());
    if (header.isEmpty() || NUMBERED.matcher(key).matches()) {
      return false;
    }
    if (talks && isCharacter(header.get())) {
      return false;
    }
    boolean mayBeName = talks && header.get().compareTo(Header.PART) >= 0;
    return HeaderWords.exact(label.name()).isPresent()
        ? !(mayBeName && index.isAddressed(key))
        : !(mayBeName && index.uses(key).size() > 1) && !index.isAddressed(key);
  }

  /** A logo may be a mascot, a Budget may have moods, and a Hook who takes turns is a pirate. */
  private boolean isCharacter(Header header) {
    return switch (header) {
      case LOGO -> true;
      case CHART -> words.shape().chars().noneMatch(Character::isDigit);
      case NOTE -> label.brackets().stream().anyMatch(Tells::isMood);
      case PART -> key.equals("hook") && takesTurns();
      case CAMERA ->
          key.equals("camera")
              && takesTurns()
              && index
                  .firstUses(key)
                  .noneMatch(use -> Tells.isCue(use.words()) || Tells.isQuoted(use.words()));
      default -> false;
    };
  }

  private boolean takesTurns() {
    return index.uses(key).size() > 1
        && index.goesOn(at)
        && !index.heads(at + 1)
        && index.labels(at + 1).stream().anyMatch(Prefix::isMarked);
  }

  private int forItsWords() {
    boolean bracket =
        label.rest().opensWith(Tells.BRACKETED)
            || label.brackets().stream().anyMatch(each -> !Character.isDigit(each.first()));
    boolean ended = Tells.endsSentence(words);
    // Radio scripts set what is not said in capitals.
    boolean technical = !talks && !ended && Tells.isCapitals(words) && !regulars.speechInCapitals();
    return when(talks, 2)
        + when(bracket, 2)
        + (ended ? 1 : when(regulars.isPunctuated(), -1))
        + when(technical, -2)
        + when(words.isEmpty(), -2);
  }

  private int forItsName() {
    boolean mentioned = index.isMentioned(key);
    boolean capitals = Tells.isCapitals(label.name());
    // Where most captions have no name, a colon in one is part of its words.
    boolean inCaption =
        row.isCaption()
            && !mentioned
            && (index.share(Prefix::isMarked) < 0.6 || Character.isLowerCase(words.first()));
    boolean unusual =
        !regulars.uses(Form.COLON)
            && (!regulars.isEmpty() || index.share(Prefix::isMarked) <= 0.25);
    return when(mentioned, 1)
        + when(hasNumberedKin(), 4)
        + when(!capitals && inCaption, -5)
        + when(!capitals && regulars.namesInCapitals(), -3)
        + when(!capitals && unusual, -4)
        + when(
            !talks
                && label.brackets().isEmpty()
                && index.uses(key).size() == 1
                && !mentioned
                && !regulars.uses(Form.COLON)
                && index.namesAbove() > 1,
            -4)
        + when(isPhrase(3) && !Epithets.isPerson(label.name()), -2)
        + when(isPhrase(2) && !mentioned && !talks && !Epithets.isPerson(label.name()), -3)
        + when(isStray() && !talks && isEntry(), -2)
        + when(
            isStray()
                && !talks
                && !Tells.endsSentence(words)
                && index.hasCastList()
                && !isSomeone(),
            -3)
        + when(isStray() && !talks && !regulars.isEmpty() && isNotion(), -3)
        + when(
            index.uses(key).size() == 1
                && !talks
                && isPhrase(2)
                && Tells.action(words, regulars::has) != Tells.Likeness.NONE
                && !isSomeone()
                && WordNet.NOUNS.isA(key.substring(key.lastIndexOf(' ') + 1), "abstract entity"),
            -4);
  }

  /** Where a Cell 2 speaks, so does a Cell 1. */
  private boolean hasNumberedKin() {
    String stem = key.replaceFirst("\\d$", "");
    return !stem.equals(key)
        && IntStream.rangeClosed(1, 9).anyMatch(number -> regulars.has(stem + number));
  }

  /** Tells whether nothing else in the script vouches for it. */
  private boolean isStray() {
    return index.uses(key).size() == 1
        && !index.isMentioned(key)
        && label.brackets().isEmpty()
        && !label.rest().opensWith(Tells.BRACKETED);
  }

  /** Tells whether it is a word, such as Stat, for nothing that could be drawn. */
  private boolean isNotion() {
    return !Epithets.isGivenName(key) && WordNet.NOUNS.isOnly(key, "abstract entity");
  }

  private boolean isSomeone() {
    return Stream.of(key.split(" ", -1)).anyMatch(Epithets::isGivenName)
        || Epithets.isSomeone(label.name())
        || Things.named(key).isPresent();
  }

  /** Tells whether its words are set as a list's are: a gloss, or a phrase among sentences. */
  private boolean isEntry() {
    return !Tells.endsSentence(words)
        && (words.shape().contains(" = ")
            || (regulars.isPunctuated() && Character.isLowerCase(words.first())));
  }

  /**
   * Tells whether it is so many words or more, not written as a name is, nor as "Omar's
   * conscience".
   */
  private boolean isPhrase(int least) {
    return !Tells.isTitled(label.name())
        && Tells.words(label.name()).size() >= least
        && !regulars.has(key.replaceFirst("'s .*", ""));
  }

  private int forItsPlace() {
    boolean last = speeches.ceiling(at) == null;
    return when(beside || (!before && !last), 1)
        + when(isAmongHeaders(), -3)
        + when(isTitle(), -6)
        + when(
            isStray()
                && !speeches.isEmpty()
                && Translations.isQuotation(row)
                && !Translations.isQuotation(index.row(speeches.first())),
            -4)
        + when(!before && last && row.opens() && isPhrase(2) && regulars.isPunctuated(), -3)
        + when(last && !speeches.isEmpty() && isSetOff(speeches.last()), -5)
        + when(!row.opens() && at > 0 && Tells.hangs(index.row(at - 1).text()), -2);
  }

  /** Tells whether it is a heading above speeches that are none: "# Acme: Where did it go?" */
  private boolean isTitle() {
    return isSerial()
        || (at == 0 && isStray() && !Tells.endsSentence(words) && !regulars.isEmpty() && isNotion())
        || ((before || (speeches.isEmpty() && at < 2))
            && row.is(Sort.HEADING)
            && !label.rest().isEmpty()
            && (speeches.isEmpty() || !index.row(speeches.first()).is(Sort.HEADING)));
  }

  /** "Reel 14:" on the first line numbers the script. */
  private boolean isSerial() {
    return at == 0 && index.uses(key).size() == 1 && SERIAL.matcher(key).matches();
  }

  private boolean isAmongHeaders() {
    return before
        && (at < index.firstScene
            || (index.hasHeaders && !(beside && index.goesOn(at)) && !row.opens()));
  }

  /** Tells whether a rule, or a heading that opens no scene, lies between it and a row above. */
  private boolean isSetOff(int above) {
    for (int i = at - 1; i > above && i > at - LOOK_BACK; i--) {
      ScriptRow between = index.row(i);
      if (between.is(Sort.RULE, Sort.HEADING)) {
        return HeaderWords.scene(between.text()).isEmpty()
            && (between.is(Sort.RULE)
                || row.is(Sort.ITEM)
                || isPhrase(2)
                || Sections.namesTask(between.text()));
      }
    }
    return false;
  }

  /** "Host: Ann Lee" is a credit at the top, where "Host: Welcome." is a line. */
  private int asCredit() {
    boolean ended = Tells.endsSentence(words);
    boolean opensTalk =
        (before && beside && ended && row.opens())
            || (CREW.contains(key) && !words.is(NAMES) && !isAmongHeaders());
    return when(
        isCredit(label) && (before || !talks) && !opensTalk, ended && !isAmongHeaders() ? -1 : -4);
  }
}

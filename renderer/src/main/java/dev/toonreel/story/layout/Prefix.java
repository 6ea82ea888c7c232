package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The start of a row, where it looks like a speaker's name or a header. Whether it is one is
 * decided from the whole script.
 *
 * @param rest what follows it in the row
 */
record Prefix(Form form, Span name, List<Span> brackets, Span rest) {
  static final int LONGEST_NAME = 70;

  private static final int MOST_WORDS = 5;
  private static final String NAME =
      "((?:" + Span.SHORTENED + "|[^.:;()\\[\\]*\"“”«»!?…<>=|。\\n]){1," + LONGEST_NAME + "}?)";
  private static final String BRACKETS = "((?: *+(?:" + Tells.BRACKET + ")){0,4}+)";
  private static final String ASIDES = BRACKETS + " *+";
  private static final Pattern LETTERED =
      Pattern.compile("(?=.*[\\p{L}\\p{So}])[\\p{L}\\p{N}\\p{So}].*");
  private static final Pattern DASHED = Pattern.compile(" -|- |--|[–—]");
  private static final Pattern MANNER =
      Pattern.compile(
          " (?=to (?:the )?(?:camera|cam|audience|(?:him|her)self)$)|, ++(?!and )(?=\\p{Ll}++$|(?:to|in|on|over|through|as|under|with|from|off|still|almost|very|en|con|com|mit|zu|à|al|\\p{Ll}+(?:ly|ing)) )| (?=(?:V\\.?O|O\\.?S|CONT'D)\\.?$)");
  private static final Pattern AGAIN =
      Pattern.compile(
          "(?i)(?:(?:also|meanwhile),?|from(?= .* to everyone$)|sot ?[-–]) ?(?<=[ -])(?=\\p{L})");
  private static final Pattern AT_ONCE =
      Pattern.compile("(?i),? (?:to everyone|together|in unison|at once|simultaneously)$");
  private static final Pattern VOICE = Pattern.compile("(?i)(?<=\\p{L})'s (?=voice$)");
  private static final Pattern SAYS =
      Pattern.compile(
          " (?=(?:\\p{L}+ly )?(\\p{Ll}+(?:s|ed|aid))(?: \\p{L}+ly| out| back| to .*)?,?$)");

  /** The ways to set a name off from its words, in the order in which they are tried. */
  enum Form {
    /** The markup leaves no doubt. */
    GIVEN(""),
    COLON(NAME + ASIDES + "(?<!\\d(?=:\\d\\d)):(?!//)(?::|-(?= ))?"),
    TAG("[\\[<]" + NAME + ASIDES + "[\\]>] *+:?(?= *+[^\\s\\[])"),
    DASH(NAME + ASIDES + "(?:--++>?|->|[–—]|(?<=[ )])-|-(?= )|[;=]>?|>++)"),
    QUOTE(NAME + ASIDES + "(?:(?=[" + Tells.OPENING_QUOTES + "])|(?<=\\) )(?=\\p{L}))"),
    DOT(
        "([QA](?=\\. )|\\p{Lu}{2,12}+ \\p{Lu}(?=\\. ++(?:[\\[(]|\\p{Lu}[\\p{Ll}' ,]))|"
            + NAME.substring(1)
            + ASIDES
            + "\\.(?<!\\b(?i:mrs?|ms|dr|prof|st|capt|sgt)\\.)(?: ?[-–—]++|(?= |$))"),
    ALONE(NAME + ASIDES + "\\^?$"),
    /** Only capitals or a wide gap set it off. */
    RUN(
        "((?:"
            + Span.SHORTENED
            + "|[\\p{Lu}\\d' -]){2,30}?(?<=[\\p{Lu}\\d])|[^ :]{1,20}+(?: [^ :]{1,20}+)?(?=  ))"
            + BRACKETS
            + " ++(?=\\p{Lu}[\\p{Ll}']|[IOA]\\b|[¿¡]|(?<=  )\\S)");

    private final Pattern pattern;

    Form(String pattern) {
      this.pattern = Pattern.compile(pattern);
    }

    /** Most rows lack a form's sign, which is far quicker to find than its pattern. */
    private boolean mayBeIn(Span line) {
      String signs =
          switch (this) {
            case COLON -> ":";
            case DASH -> "-–—;=>";
            case QUOTE -> Tells.OPENING_QUOTES + ")";
            default -> "";
          };
      return signs.isEmpty() || line.shape().chars().anyMatch(each -> signs.indexOf(each) >= 0);
    }
  }

  /** Returns each way to read a row's start as a label, the likeliest first. */
  static List<Prefix> of(ScriptRow row) {
    return readings(row).toList();
  }

  static Optional<Prefix> likeliest(ScriptRow row) {
    return readings(row).findFirst();
  }

  private static Stream<Prefix> readings(ScriptRow row) {
    return switch (row.sort()) {
      case NAMED -> Stream.of(given(row.name(), row.text()));
      case CELL ->
          Stream.of(
              new Prefix(Form.COLON, row.name().before(Tells.BRACKETED), List.of(), row.text()));
      case TEXT, ITEM, HEADING ->
          Stream.of(Form.values()).skip(1).flatMap(form -> read(form, row.text()).stream());
      default -> Stream.empty();
    };
  }

  private static Prefix given(Span name, Span words) {
    Span bare = name.endsWithAny(":") ? name.upTo(name.end() - 1) : name;
    return read(Form.ALONE, bare)
        .map(label -> new Prefix(Form.GIVEN, label.name(), label.brackets(), words))
        .orElse(new Prefix(Form.GIVEN, bare, List.of(), words));
  }

  static Optional<Prefix> read(Form form, Span line) {
    Matcher label = line.matcher(form.pattern);
    if (!form.mayBeIn(line) || !label.lookingAt()) {
      return Optional.empty();
    }
    Span name = line.group(label, 1);
    name = name.endsWithAny("^") ? name.upTo(name.end() - 1) : name;
    name = form == Form.COLON ? name.after(AGAIN).before(AT_ONCE) : name;
    List<Span> brackets = new ArrayList<>();
    Matcher says = name.matcher(SAYS);
    if ((form == Form.COLON || form == Form.QUOTE || (form == Form.DASH && !Tells.isTitled(name)))
        && says.find()
        && Tells.isSaying(says.group(1))
        && !name.shape().matches("(?i)(?:i|you|s?he|it|we|they) .*")) {
      if (!says.group(1).matches("says|said|asks|asked|goes|replies|replied|answers|adds")) {
        brackets.add(name.from(says.end()));
      }
      name = name.upTo(says.start());
    }
    Matcher voice = name.matcher(VOICE);
    if (voice.find()) {
      brackets.add(name.from(voice.end()));
      name = name.upTo(voice.start());
    }
    Matcher manner = name.matcher(MANNER);
    if ((form == Form.COLON
            || Tells.isCapitals(name)
            || (form == Form.DASH && isSaid(line.from(label.end()))))
        && manner.find()
        && (Character.isUpperCase(name.first())
            || !manner.group().startsWith(",")
            || Tells.isManner(name.from(manner.end())))) {
      brackets.add(name.from(manner.end()));
      name = name.upTo(manner.start());
    }
    line.group(label, 2).all(Tells.BRACKETED).map(Tells::inside).forEach(brackets::add);
    boolean fits =
        name.is(LETTERED)
            && !name.has(DASHED)
            && Namesakes.parts(name).stream()
                .allMatch(part -> Tells.words(part).size() <= MOST_WORDS);
    return fits
        ? Optional.of(new Prefix(form, name, List.copyOf(brackets), line.from(label.end())))
        : Optional.empty();
  }

  private static boolean isSaid(Span words) {
    return Tells.isQuoted(words) || Tells.talks(words) || Tells.endsSentence(words);
  }

  /** Returns what all spellings of its name have in common. */
  String key() {
    return Namesakes.key(name);
  }

  /** Tells whether its form alone says that it is a label of some kind. */
  boolean isMarked() {
    return form == Form.GIVEN || form == Form.COLON;
  }

  /** Tells whether it is set as a screenplay sets a speaker. */
  boolean isNameInCapitals() {
    return form == Form.ALONE && Tells.isCapitals(name);
  }
}

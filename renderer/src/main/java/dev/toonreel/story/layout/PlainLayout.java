package dev.toonreel.story.layout;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Names;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Heading;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Vocabulary;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the plain layout. It knows brackets and colons, and nothing of what the words mean. */
final class PlainLayout {
  private static final Pattern COMMENT = Pattern.compile("#(?!\\d)|//|[-=*_]{3,}+$");
  private static final Pattern LABEL =
      Pattern.compile("([^:()\\[\\]]++)(?:[(\\[]([^()\\[\\]]*+)[)\\]] *+)?:");
  private static final Pattern NAME =
      Pattern.compile(
          "(?=.*[\\p{L}\\p{So}])[\\p{L}\\p{N}\\p{So}][\\p{L}\\p{M}\\p{N}\\p{So} .'&_・·-]*+");
  private static final Pattern TIME_OR_ADDRESS = Pattern.compile("\\d:\\d|.://");
  private static final Pattern BRACKET = Pattern.compile("\\(([^()]*+)\\)|\\[([^\\[\\]]*+)]");
  private static final Pattern SENTENCE_END = Pattern.compile("[.!?…。！？؟][\"'”»)]*+$");
  private static final Pattern TO_SQUARE = Pattern.compile("([^\\]]*+)]\\.?");
  private static final Pattern TO_ROUND = Pattern.compile("([^)]*+)\\)");
  private static final int MOST_WORDS = 4;
  private static final int LONGEST_NAME = 60;

  private final Page page;
  private final CastList cast;
  private final Diagnostics diagnostics;
  private final List<Element> elements = new ArrayList<>();
  private final List<Span> speakers = new ArrayList<>();
  private final List<Span> wrapped = new ArrayList<>();
  private boolean strays;
  private int next = 1;

  /**
   * A reading, with what another layout might read otherwise.
   *
   * @param speakers each label that was taken for someone outside the cast list
   * @param wrapped each line that was taken to carry on the one above
   * @param strays whether a line or a member of the cast fitted nowhere
   */
  record Attempt(Screenplay play, List<Span> speakers, List<Span> wrapped, boolean strays) {}

  private PlainLayout(Page page, CastList cast, Diagnostics diagnostics) {
    this.page = page;
    this.cast = cast;
    this.diagnostics = diagnostics;
  }

  /** Reads a script; a name that is in the cast counts as one whatever it looks like. */
  static Attempt read(
      Page page,
      Vocabulary vocabulary,
      Function<Span, Optional<String>> fullNames,
      Diagnostics diagnostics) {
    CastList cast = new CastList(vocabulary, fullNames, diagnostics);
    // The cast list may stand anywhere, and decides which lines have a speaker: so two passes.
    Diagnostics unheard = new Diagnostics();
    for (Element element :
        new PlainLayout(page, new CastList(vocabulary, fullNames, unheard), unheard).elements()) {
      if (element instanceof Cue cue
          && cue.header() == Header.CAST
          && !CastRows.isFile(cue.value())) {
        cast.read(cue.value());
      }
    }
    PlainLayout layout = new PlainLayout(page, cast, diagnostics);
    List<Element> elements = layout.elements();
    elements.removeIf(
        each ->
            each instanceof Cue cue
                && cue.header() == Header.CAST
                && !cue.value().isEmpty()
                && !CastRows.isFile(cue.value()));
    return new Attempt(
        new Screenplay(Layout.PLAIN, cast.company, elements),
        layout.speakers,
        layout.wrapped,
        layout.strays || cast.garbled);
  }

  private List<Element> elements() {
    while (next <= page.source().lineCount()) {
      Span line = take();
      if (!line.isEmpty() && isBlank(line) && !line.startsWithAny("-=*_")) {
        elements.add(new Screenplay.Note(line));
      }
      for (Span rest = line; !isBlank(rest); rest = element(rest)) {
        line.between(line.start(), rest.start()).bounded();
      }
    }
    return elements;
  }

  private Span peek() {
    return page.line(next);
  }

  private Span take() {
    return page.line(next++);
  }

  private static boolean isBlank(Span line) {
    return line.isEmpty() || line.matcher(COMMENT).lookingAt();
  }

  /** Reads the element that a line starts, and returns what is left of its last line. */
  private Span element(Span line) {
    if (elements.size() >= Limits.STEPS) {
      throw InputException.of("limit", line.at(), "the script is past the limit of 200,000 steps");
    }
    if (isDirection(line)) {
      return direction(line);
    }
    Matcher label = line.matcher(LABEL);
    if (label.lookingAt() && isLabel(line, label)) {
      labelled(line, label);
    } else {
      strays = true;
      diagnostics.warning(
          "no-speaker",
          line.at(),
          "this line has no speaker, so it is shown as a caption",
          "start it with a name and a colon or with Caption:, or put a direction in [ ]");
      elements.add(new Cue(Header.CAPTION, line, wrappedText(line, line)));
    }
    return line.from(line.end());
  }

  private static boolean isDirection(Span line) {
    return line.startsWithAny("[") || line.matcher(BRACKET).matches();
  }

  private Span direction(Span first) {
    char closer = first.startsWithAny("[") ? ']' : ')';
    Pattern toCloser = closer == ']' ? TO_SQUARE : TO_ROUND;
    Span line = first;
    while (!line.matcher(toCloser).lookingAt() && continues(first, peek())) {
      line = take();
    }
    Matcher closed = line.matcher(toCloser);
    boolean ends = closed.lookingAt();
    if (!ends) {
      String fix = "end the direction with " + closer;
      diagnostics.warning("open-bracket", first.at(), "this bracket is never closed", fix);
    }
    elements.add(
        new Direction(first.between(first.start() + 1, ends ? closed.end(1) : line.end())));
    return line.from(ends ? closed.end() : line.end());
  }

  private boolean isLabel(Span line, Matcher label) {
    Span name = line.group(label, 1);
    return cast.lists(name)
        || (name.length() <= LONGEST_NAME
            && name.matcher(NAME).matches()
            && name.shape().split(" +", -1).length <= MOST_WORDS
            && !line.from(label.end() - 2).matcher(TIME_OR_ADDRESS).lookingAt());
  }

  private void labelled(Span line, Matcher label) {
    Span name = line.group(label, 1);
    Span rest = line.from(label.end());
    Optional<Header> header =
        Header.named(name.shape()).filter(each -> !each.yieldsToCast() || !cast.lists(name));
    List<Span> brackets =
        new ArrayList<>(label.start(2) < 0 ? List.of() : List.of(line.group(label, 2)));
    if (header.isPresent()) {
      String why = "a header takes no bracket, so this is left out";
      brackets.forEach(each -> diagnostics.warning("not-understood", each.at(), why));
      Span value =
          header.get() == Header.CAPTION ? wrappedText(line, rest) : wrappedValue(line, rest);
      boolean opens = header.get() == Header.PLACE && !value.isEmpty();
      elements.add(opens ? new Heading(value.bounded(), true) : new Cue(header.get(), name, value));
      return;
    }
    Span text = wrappedText(line, rest);
    // An empty bracket ends the brackets, so that the words themselves can start with one.
    boolean more = true;
    while (more && text.startsWithAny("([")) {
      Matcher bracket = text.matcher(BRACKET);
      if (!bracket.lookingAt()) {
        String why = "this bracket is never closed, so it is spoken";
        diagnostics.warning("open-bracket", text.at(), why, "close it before the words");
        break;
      }
      Span inside = text.between(text.start() + 1, bracket.end() - 1);
      name.through(inside).bounded();
      brackets.add(inside);
      more = !inside.isEmpty();
      text = text.from(bracket.end());
    }
    if (text.isEmpty() && brackets.stream().allMatch(Span::isEmpty)) {
      diagnostics.warning(
          "empty-line", name.at(), Names.quoted(name.name()) + " has nothing to say here");
    }
    if (!cast.lists(name)) {
      speakers.add(name);
    }
    elements.add(Speech.of(List.of(cast.speaker(name)), List.copyOf(brackets), text));
  }

  /** Returns words to be said or shown, with the lines below that carry them on. */
  private Span wrappedText(Span first, Span start) {
    Span text = start;
    Span above = start;
    while (continues(first, peek()) || (text.isEmpty() && peek().startsWithAny("("))) {
      Span line = take();
      if (!isIndented(line, first) && above.matcher(SENTENCE_END).find()) {
        diagnostics.warning(
            "no-speaker",
            line.at(),
            "this line has no speaker, so it carries on the line above",
            "indent it if that is right; else start it with a name and a colon, or put a direction in [ ]");
      }
      wrapped.add(line);
      text = text.through(line);
      above = line;
    }
    return text;
  }

  /** Returns a header's value, which wraps only where that is plain to see. */
  private Span wrappedValue(Span first, Span start) {
    Span value = start;
    while (continues(first, peek())
        && (start.isEmpty() || value.endsWithAny(",") || isIndented(peek(), first))) {
      value = value.through(take());
    }
    return value;
  }

  /** Tells whether a line starts nothing of its own. */
  private boolean continues(Span first, Span line) {
    if (isBlank(line) || isDirection(line)) {
      return false;
    }
    Matcher label = line.matcher(LABEL);
    if (!label.lookingAt() || !isLabel(line, label)) {
      return true;
    }
    // Wrapped prose such as "one thing: …" is told from a new speaker by its small letter.
    Span name = line.group(label, 1);
    return name.shape().contains(" ")
        && Character.isLowerCase(name.first())
        && Character.isUpperCase(first.first())
        && !cast.lists(name);
  }

  private static boolean isIndented(Span line, Span first) {
    return line.at().column() > first.at().column();
  }
}

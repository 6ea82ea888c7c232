package dev.toonreel.story.script;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a script into passages. It knows brackets and colons, and nothing of what the words mean.
 */
final class PassageReader {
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

  private final Span all;
  private final Predicate<Span> inCast;
  private final Diagnostics diagnostics;
  private final List<Passage> passages = new ArrayList<>();
  private int next;

  private PassageReader(Page page, Predicate<Span> inCast, Diagnostics diagnostics) {
    this.all = new Span(page, 0, page.shape().length());
    this.inCast = inCast;
    this.diagnostics = diagnostics;
  }

  /** Reads a script; a name that is in the cast counts as one whatever it looks like. */
  static List<Passage> read(Page page, Predicate<Span> inCast, Diagnostics diagnostics) {
    PassageReader reader = new PassageReader(page, inCast, diagnostics);
    while (reader.next < reader.all.end()) {
      Span line = reader.take();
      Span rest = line;
      while (!isBlank(rest)) {
        line.between(line.start(), rest.start()).bounded();
        rest = reader.passage(rest);
      }
    }
    return reader.passages;
  }

  private Span peek() {
    return all.between(Math.min(next, all.end()), lineEnd());
  }

  private Span take() {
    Span line = peek();
    next = lineEnd() + 1;
    return line;
  }

  private int lineEnd() {
    int end = all.page().shape().indexOf('\n', next);
    return end < 0 ? all.end() : end;
  }

  private static boolean isBlank(Span line) {
    return line.isEmpty() || line.matcher(COMMENT).lookingAt();
  }

  /** Reads the passage that a line starts, and returns what is left of its last line. */
  private Span passage(Span line) {
    if (passages.size() == Limits.STEPS) {
      throw InputException.of("limit", line.at(), "the script is past the limit of 200,000 steps");
    }
    if (isDirection(line)) {
      return direction(line);
    }
    Matcher label = line.matcher(LABEL);
    if (label.lookingAt() && isLabel(line, label)) {
      labelled(line, label);
    } else {
      diagnostics.warning(
          "no-speaker",
          line.at(),
          "this line has no speaker, so it is shown as a caption",
          "start it with a name and a colon or with Caption:, or put a direction in [ ]");
      passages.add(new Passage.Heading(Header.CAPTION, line, wrappedText(line, line)));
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
    if (!closed.lookingAt()) {
      diagnostics.warning(
          "open-bracket",
          first.at(),
          "this bracket is never closed",
          "end the direction with " + closer);
      passages.add(new Passage.Direction(first.between(first.start() + 1, line.end())));
      return line.from(line.end());
    }
    passages.add(new Passage.Direction(first.between(first.start() + 1, closed.end(1))));
    return line.from(closed.end());
  }

  private boolean isLabel(Span line, Matcher label) {
    Span name = line.group(label, 1);
    if (name.length() <= LONGEST_NAME && isName(name.shape())) {
      return !line.from(label.end() - 2).matcher(TIME_OR_ADDRESS).lookingAt() || inCast.test(name);
    }
    return inCast.test(name);
  }

  private static boolean isName(String shape) {
    return NAME.matcher(shape).matches() && shape.split(" +", -1).length <= MOST_WORDS;
  }

  private void labelled(Span line, Matcher label) {
    Span name = line.group(label, 1);
    Span rest = line.from(label.end());
    Optional<Header> header =
        Header.named(name.shape()).filter(each -> !each.yieldsToCast() || !inCast.test(name));
    List<Span> brackets = new ArrayList<>();
    if (label.start(2) >= 0) {
      brackets.add(line.group(label, 2));
    }
    if (header.isPresent()) {
      brackets.forEach(
          each ->
              diagnostics.warning(
                  "not-understood", each.at(), "a header takes no bracket, so this is left out"));
      passages.add(
          new Passage.Heading(
              header.get(),
              name,
              header.get() == Header.CAPTION ? wrappedText(line, rest) : wrappedValue(line, rest)));
      return;
    }
    Span text = wrappedText(line, rest);
    // An empty bracket ends the brackets, so that the words themselves can start with one.
    boolean more = true;
    while (more && text.startsWithAny("([")) {
      Matcher bracket = text.matcher(BRACKET);
      if (!bracket.lookingAt()) {
        diagnostics.warning(
            "open-bracket",
            text.at(),
            "this bracket is never closed, so it is spoken",
            "close it before the words");
        break;
      }
      Span inside = text.between(text.start() + 1, bracket.end() - 1);
      name.through(inside).bounded();
      brackets.add(inside);
      more = !inside.isEmpty();
      text = text.from(bracket.end());
    }
    passages.add(new Passage.Speech(name, List.copyOf(brackets), text));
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
        && Character.isLowerCase(initial(name))
        && Character.isUpperCase(initial(first))
        && !inCast.test(name);
  }

  private static char initial(Span line) {
    return line.page().shape().charAt(line.start());
  }

  private static boolean isIndented(Span line, Span first) {
    return line.at().column() > first.at().column();
  }
}

package dev.toonreel.story.screenplay;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A stretch of a script, which may run over several lines. Its indexes are the page's. */
public record Span(Page page, int start, int end) {
  /** Any run of space, but for the no-break space that French sets beside its punctuation. */
  private static final Pattern SPACE =
      Pattern.compile("(?![\u00a0\u202f][?!:;»]|(?<=«)[\u00a0\u202f])[\\p{Z}\\p{Cc}]++");

  /** The full stops that end no sentence: those of titles and initials. */
  public static final String SHORTENED =
      "\\b(?iu:mrs?|ms|mx|dr|dra|prof|st|sra?|jr|srta|mme|mlle|capt|sgt|lt|col|gen|rev|det|hr|fr|vs|int|ext|\\p{L})\\.";

  private static final Pattern SENTENCE_GAP =
      Pattern.compile(
          "(?=\\s)(?<=[.!?]|[.!?][\"”'])(?<!" + SHORTENED + "|\\.\\.|\\b\\d\\.)\\s++|(?<=[。！？])");

  private static final String TOO_LONG =
      "this is past the limit of 2,000 characters for a line's directions, its brackets or a member of the cast";
  private static final Pattern IN_QUOTES = Pattern.compile("[\"'“‘„](.+)[\"'”’“]");

  public Location at() {
    return page.source().at(start);
  }

  public boolean isEmpty() {
    return start == end;
  }

  public int length() {
    return end - start;
  }

  public String shape() {
    return page.shape().subSequence(start, end).toString();
  }

  /** Returns the first character of its shape; a space if it is empty. */
  public char first() {
    return isEmpty() ? ' ' : page.shape().charAt(start);
  }

  public boolean startsWithAny(String characters) {
    return characters.indexOf(first()) >= 0;
  }

  public boolean endsWithAny(String characters) {
    return !isEmpty() && characters.indexOf(page.shape().charAt(end - 1)) >= 0;
  }

  /** Returns a matcher on the shape, whose indexes suit {@link #between}. */
  public Matcher matcher(Pattern pattern) {
    return pattern.matcher(page.shape()).region(start, end);
  }

  /** Returns another stretch of the page, without the space at its ends. */
  public Span between(int from, int to) {
    int first = from;
    int last = Math.max(from, to);
    while (first < last && page.shape().charAt(first) <= ' ') {
      first++;
    }
    while (first < last && page.shape().charAt(last - 1) <= ' ') {
      last--;
    }
    return new Span(page, first, last);
  }

  public Span group(Matcher matcher, int group) {
    return between(matcher.start(group), matcher.end(group));
  }

  /** Returns this stretch if it is short enough to be read word by word. */
  public Span bounded() {
    if (length() > Limits.DIRECTION_CHARACTERS) {
      throw InputException.of("limit", at(), TOO_LONG);
    }
    return this;
  }

  public Span from(int index) {
    return between(index, end);
  }

  public Span upTo(int index) {
    return between(start, index);
  }

  /** Returns the empty stretch at its end. */
  public Span none() {
    return new Span(page, end, end);
  }

  public boolean is(Pattern pattern) {
    return matcher(pattern).matches();
  }

  public boolean opensWith(Pattern pattern) {
    return matcher(pattern).lookingAt();
  }

  public boolean has(Pattern pattern) {
    return matcher(pattern).find();
  }

  /** Returns what is left once a pattern is taken off its start. */
  public Span after(Pattern pattern) {
    Matcher opening = matcher(pattern);
    return opening.lookingAt() ? from(opening.end()) : this;
  }

  /** Returns what stands before the first match of a pattern. */
  public Span before(Pattern pattern) {
    Matcher found = matcher(pattern);
    return found.find() ? upTo(found.start()) : this;
  }

  /** Returns the stretches between the matches of a pattern, but for empty ones. */
  public List<Span> split(Pattern pattern) {
    List<Span> parts = new ArrayList<>();
    int from = start;
    for (Matcher joint = matcher(pattern); joint.find(); from = joint.end()) {
      parts.add(between(from, joint.start()));
    }
    parts.add(from(from));
    parts.removeIf(Span::isEmpty);
    return parts;
  }

  public List<Span> sentences() {
    return split(SENTENCE_GAP);
  }

  public Span through(Span last) {
    return between(start, last.end);
  }

  /** Returns the stretches that match a pattern, in order. */
  public Stream<Span> all(Pattern pattern) {
    // Matcher.results() would copy the whole page's shape.
    return Stream.iterate(matcher(pattern), Matcher::find, found -> found)
        .map(found -> between(found.start(), found.end()))
        .filter(span -> !span.isEmpty());
  }

  /** Returns the text as typed, on one line with single spaces, and with its names filled. */
  public String text() {
    // An accent that is saved apart from its letter would count towards the reading time.
    return page.fill(Normalizer.normalize(typed(), Normalizer.Form.NFC), this);
  }

  /** Returns the text of a name or a path, which may stand in quotes. */
  public String name() {
    Matcher quoted = IN_QUOTES.matcher(typed());
    return page.fill(quoted.matches() ? quoted.group(1) : typed(), this).strip();
  }

  /** Returns the text on one line, with its names left unfilled. */
  public String typed() {
    return SPACE.matcher(page.typed(start, end)).replaceAll(" ");
  }

  /** Returns the text with its markup. */
  public String raw() {
    return SPACE.matcher(page.source().text().substring(start, end)).replaceAll(" ");
  }
}

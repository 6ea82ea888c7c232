package dev.toonreel.story.screenplay;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A stretch of a script, which may run over several lines. Its indexes are the page's. */
public record Span(Page page, int start, int end) {
  /** Any run of space, but for the no-break space that French sets beside its punctuation. */
  private static final Pattern SPACE =
      Pattern.compile("(?![\u00a0\u202f][?!:;»]|(?<=«)[\u00a0\u202f])[\\p{Z}\\p{Cc}]++");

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
    return page.shape().substring(start, end);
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
    int last = to;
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

  public Span through(Span last) {
    return between(start, last.end);
  }

  /** Returns the stretches that match a pattern, in order. */
  public Stream<Span> all(Pattern pattern) {
    return matcher(pattern)
        .results()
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

  private String typed() {
    return SPACE.matcher(page.source().text().substring(start, end)).replaceAll(" ");
  }
}

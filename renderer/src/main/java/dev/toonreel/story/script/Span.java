package dev.toonreel.story.script;

import dev.toonreel.source.InputException;
import dev.toonreel.source.Limits;
import dev.toonreel.source.Location;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A stretch of a script, which may run over several lines. Its indexes are the page's. */
record Span(Page page, int start, int end) {
  /** Any run of space, but for the no-break space that French sets beside its punctuation. */
  private static final Pattern SPACE =
      Pattern.compile("(?![\u00a0\u202f][?!:;»]|(?<=«)[\u00a0\u202f])[\\p{Z}\\p{Cc}]++");

  private static final Pattern IN_QUOTES = Pattern.compile("[\"'“‘„](.+)[\"'”’“]");

  Location at() {
    return page.source().at(start);
  }

  boolean isEmpty() {
    return start == end;
  }

  int length() {
    return end - start;
  }

  String shape() {
    return page.shape().substring(start, end);
  }

  boolean startsWithAny(String characters) {
    return !isEmpty() && characters.indexOf(page.shape().charAt(start)) >= 0;
  }

  boolean endsWithAny(String characters) {
    return !isEmpty() && characters.indexOf(page.shape().charAt(end - 1)) >= 0;
  }

  /** Returns a matcher on the shape, whose indexes suit {@link #between}. */
  Matcher matcher(Pattern pattern) {
    return pattern.matcher(page.shape()).region(start, end);
  }

  /** Returns another stretch of the page, without the space at its ends. */
  Span between(int from, int to) {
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

  Span group(Matcher matcher, int group) {
    return between(matcher.start(group), matcher.end(group));
  }

  /** Returns this stretch if it is short enough to be read word by word. */
  Span bounded() {
    if (length() > Limits.DIRECTION_CHARACTERS) {
      throw InputException.of(
          "limit",
          at(),
          "this is past the limit of 2,000 characters for a line's directions, its brackets or a member of the cast");
    }
    return this;
  }

  Span from(int index) {
    return between(index, end);
  }

  Span through(Span last) {
    return between(start, last.end);
  }

  /** Returns the stretches that match a pattern, in order. */
  Stream<Span> all(Pattern pattern) {
    return matcher(pattern)
        .results()
        .map(found -> between(found.start(), found.end()))
        .filter(span -> !span.isEmpty());
  }

  /** Returns the text as typed, on one line with single spaces, and with its names filled. */
  String text() {
    // An accent that is saved apart from its letter would count towards the reading time.
    return page.fill(Normalizer.normalize(typed(), Normalizer.Form.NFC), this);
  }

  /** Returns the text of a name or a path, which may stand in quotes. */
  String name() {
    Matcher quoted = IN_QUOTES.matcher(typed());
    return page.fill(quoted.matches() ? quoted.group(1) : typed(), this).strip();
  }

  private String typed() {
    return SPACE.matcher(page.source().text().substring(start, end)).replaceAll(" ");
  }
}

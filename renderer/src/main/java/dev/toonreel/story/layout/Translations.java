package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Prefix.Form;
import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.layout.Tells.Likeness;
import dev.toonreel.story.screenplay.Header;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Cue;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the translations that a language lesson sets under or after its lines. */
final class Translations {
  private static final Set<String> LANGUAGES = Words.row("labels", "language");
  private static final Pattern TRAILING =
      Pattern.compile("(?<=[.!?…。？！\"”»])\\s*+(?:(" + Tells.BRACKET + ")|(?:=|→|->) ++(.++))$");

  private Translations() {}

  /**
   * Finds those that are quoted, or have a language for a label: "EN: Good morning." One alone may
   * be anything.
   */
  static List<ScriptRow> labelled(List<ScriptRow> rows) {
    List<ScriptRow> read = new ArrayList<>();
    for (ScriptRow row : rows) {
      boolean underLine =
          !read.isEmpty()
              && label(read.get(read.size() - 1))
                  .filter(above -> HeaderWords.exact(above.name()).isEmpty())
                  .isPresent();
      read.add(
          label(row)
              .filter(
                  label ->
                      underLine
                          && LANGUAGES.contains(Words.bare(label.key()))
                          && !label.rest().isEmpty())
              .map(label -> row.under(Sort.TRANSLATION, label.name(), label.rest()))
              .orElse(
                  underLine && isQuotedUnder(read.get(read.size() - 1), row)
                      ? row.as(Sort.TRANSLATION)
                      : row));
    }
    return read.stream().filter(row -> row.is(Sort.TRANSLATION)).count() > 1 ? read : rows;
  }

  /** Tells a Markdown quotation right under a whole line of speech. */
  private static boolean isQuotedUnder(ScriptRow above, ScriptRow row) {
    return row.is(Sort.TEXT)
        && !row.opens()
        && isQuotation(row)
        && !isQuotation(above)
        && label(row).isEmpty()
        && Tells.endsSentence(above.text())
        && Tells.endsSentence(row.text())
        && !row.text().is(Tells.BRACKETS);
  }

  static boolean isQuotation(ScriptRow row) {
    return row.text().page().line(row.text().at().line()).startsWithAny(">");
  }

  private static Optional<Prefix> label(ScriptRow row) {
    return row.is(Sort.TEXT, Sort.ITEM) ? Prefix.read(Form.COLON, row.text()) : Optional.empty();
  }

  /**
   * Finds those in brackets or italics. Unlike directions, they follow most lines and talk as lines
   * do.
   */
  static Screenplay bracketed(Screenplay play) {
    List<Element> read = new ArrayList<>();
    List<Span> found = new ArrayList<>();
    Predicate<Span> isSentence =
        words ->
            !Character.isLowerCase(words.first())
                && Tells.action(words, name -> play.cast().find(name).isPresent())
                    != Likeness.STRONG
                && !Tells.isAside(words)
                && Cues.header(words).isEmpty();
    for (Element element : play.elements()) {
      Optional<Span> words = Optional.empty();
      Element kept = null;
      if (element instanceof Speech speech) {
        Matcher trailing = speech.text().matcher(TRAILING);
        if (trailing.find()) {
          words =
              Optional.of(inside(speech.text().group(trailing, trailing.start(1) >= 0 ? 1 : 2)));
          kept = speech.saying(speech.brackets(), speech.text().upTo(trailing.start()));
        }
      } else if (element instanceof Direction below
          && !read.isEmpty()
          && read.get(read.size() - 1) instanceof Speech) {
        words = Optional.of(inside(below.words()));
      }
      Optional<Span> translation = words.filter(isSentence);
      if (translation.isPresent()) {
        Stream.ofNullable(kept).forEach(read::add);
        read.add(new Cue(Header.TRANSLATION, translation.get(), translation.get()));
        found.add(translation.get());
      } else {
        read.add(element);
      }
    }
    boolean lesson =
        found.size() > 1
            && 3L * found.size() >= 2 * play.all(Speech.class).count()
            && 3 * found.stream().filter(Tells::talks).count() >= found.size();
    return lesson ? play.with(read) : play;
  }

  private static Span inside(Span words) {
    return words.is(Tells.BRACKETED) ? Tells.inside(words) : words;
  }
}

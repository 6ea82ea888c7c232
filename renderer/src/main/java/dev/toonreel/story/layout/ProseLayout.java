package dev.toonreel.story.layout;

import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads a told story: gives each quotation to whoever the words beside it name, and the rest to a
 * narrator.
 */
final class ProseLayout {
  private static final Pattern QUOTATION =
      Pattern.compile(
          "\"[^\"]++(?:\"|$)|“[^“”]++(?:”|$)|„[^„“]++“|«[^«»]++»|「[^「」]++」|(?<![\\p{L}\\p{N}.,!?])'(?:[^']++|'(?=\\p{L})){1,40}?(?<=[.,!?…—])'(?!\\p{L})");

  private static final Pattern STOP = Pattern.compile("[.,](?= )");
  private static final String DASHES = "—–";
  private static final Pattern DASHED = Pattern.compile("[—–][^—–]++");
  private static final Pattern AFTER_STOP = Pattern.compile("(?<=[,!?…] )\\p{Ll}++");

  private final Personas speakers;
  private final StoryCast cast;

  ProseLayout(Personas speakers, List<ScriptRow> story) {
    this.speakers = speakers;
    this.cast = new StoryCast(speakers);
    cast.introduce(
        story.stream()
            .filter(row -> row.is(Sort.TEXT))
            .flatMap(row -> row.text().split(QUOTATION).stream())
            .flatMap(told -> told.sentences().stream()),
        story.stream()
            .flatMap(row -> tags(row.text()))
            .filter(tag -> !tag.isWriting())
            .map(SpeechTag::who)
            .filter(who -> !who.isEmpty()),
        story.stream()
            .flatMap(row -> row.text().all(StoryGrammar.WORD))
            .collect(Collectors.groupingBy(Span::shape, Collectors.counting())));
  }

  static boolean isInQuotes(Span text) {
    String shape = text.from(Math.max(text.start(), text.end() - 2000)).shape();
    return shape.chars().filter(c -> c == '"').count() % 2 == 1
        || shape.lastIndexOf('“') > shape.lastIndexOf('”');
  }

  /** Tells whether a line holds words that someone is said to say. */
  boolean speaks(Span line) {
    return tags(line)
        .anyMatch(
            tag ->
                speakers.isName(Namesakes.key(tag.who()))
                    || (!tag.isWriting()
                        && (tag.who().is(StoryGrammar.NO_NAME) || Tells.isTitled(tag.who()))));
  }

  private static Stream<SpeechTag> tags(Span line) {
    return line.all(QUOTATION)
        .flatMap(
            quote ->
                SpeechTag.after(quote, line.from(quote.end()))
                    .or(() -> SpeechTag.before(line.upTo(quote.start())))
                    .stream());
  }

  /** Reads a paragraph; what is not quoted is {@code narrated}, or else a direction. */
  List<Element> read(Span paragraph, boolean narrated) {
    List<Element> elements = new ArrayList<>();
    List<Span> quotes =
        paragraph.startsWithAny(DASHES) ? dashed(paragraph) : paragraph.all(QUOTATION).toList();
    List<Persona> who = List.of();
    int from = paragraph.start();
    for (int i = 0; i < quotes.size(); i++) {
      Span quote = quotes.get(i);
      Span before = paragraph.between(Math.min(from, quote.start()), quote.start());
      Span after =
          paragraph.between(
              quote.end(), i + 1 < quotes.size() ? quotes.get(i + 1).start() : paragraph.end());
      Optional<SpeechTag> leading = SpeechTag.before(before);
      Optional<SpeechTag> tag = leading.or(() -> SpeechTag.after(quote, after));
      boolean standsAlone =
          before.isEmpty()
              || Tells.endsSentence(before)
              || (!who.isEmpty() && before.endsWithAny(","));
      // A sign's words, or one word in quotes, stay in their sentence.
      if ((tag.isEmpty() && !standsAlone) || leading.filter(SpeechTag::isWriting).isPresent()) {
        continue;
      }
      Optional<Span> dropped = tag.filter(SpeechTag::bare).map(SpeechTag::sentence);
      Span told =
          leading.isPresent() && dropped.isPresent() ? before.upTo(dropped.get().start()) : before;
      boolean acted = tell(told, narrated, elements);
      if (tag.isPresent()
          && !tag.get().who().isEmpty()
          && (leading.isEmpty() || dropped.isPresent() || !acted)) {
        who =
            cast.named(
                tag.get().who(),
                quote,
                acted,
                after.from(leading.isEmpty() ? tag.get().sentence().end() : after.start()));
      } else if (who.isEmpty() || tag.isPresent()) {
        who = cast.untagged(quote, acted, after);
      }
      who.forEach(speakers::hear);
      if (leading.isEmpty()
          && tag.isPresent()
          && (i + 1 == quotes.size() || !after.endsWithAny(","))) {
        close(unquoted(quote));
        tag.get().retell();
      }
      elements.add(Speech.of(who, List.of(), unquoted(quote).after(STOP)));
      dropped.ifPresent(sentence -> elements.add(new Note(sentence)));
      from = Math.max(quote.end(), dropped.map(Span::end).orElse(0));
    }
    tell(paragraph.from(Math.min(from, paragraph.end())), narrated, elements);
    return elements;
  }

  /** Speech that opens with a dash lasts until the next dash, or until "dit le renard". */
  private static List<Span> dashed(Span paragraph) {
    List<Span> quotes = new ArrayList<>();
    List<Span> parts = paragraph.all(DASHED).toList();
    for (int i = 0; i < parts.size(); i += 2) {
      Span part = parts.get(i);
      quotes.add(
          part.all(AFTER_STOP)
              .filter(StoryGrammar::isSaying)
              .findFirst()
              .map(verb -> part.upTo(verb.start()))
              .orElse(part));
    }
    return quotes;
  }

  /** The comma that led to a tag would leave a subtitle, and a voice, hanging. */
  private static void close(Span words) {
    if (words.endsWithAny(",")) {
      words.page().replace(words.end() - 1, '.');
    }
  }

  private static Span unquoted(Span quote) {
    return quote.between(
        quote.start() + 1, quote.end() - (quote.endsWithAny(Tells.CLOSING_QUOTES + "'") ? 1 : 0));
  }

  /** Adds what is told, and tells whether someone acts in it. */
  private boolean tell(Span told, boolean narrated, List<Element> elements) {
    Span words = told.after(SpeechTag.MARKS);
    if (Tells.words(words).isEmpty()) {
      return false;
    }
    elements.add(
        narrated
            ? Speech.of(List.of(speakers.narrator(words.at())), List.of(), words)
            : new Direction(words));
    return cast.follow(words);
  }
}

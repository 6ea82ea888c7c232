package dev.toonreel.story.layout;

import dev.toonreel.story.layout.ScriptRow.Sort;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay.Direction;
import dev.toonreel.story.screenplay.Screenplay.Element;
import dev.toonreel.story.screenplay.Screenplay.Note;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a told story: gives each quotation to whoever the words beside it name, and the rest to a
 * narrator.
 */
final class ProseLayout {
  private static final Pattern QUOTATION =
      Pattern.compile(
          "\"[^\"]++(?:\"|$)|“[^“”]++(?:”|$)|„[^„“]++“|«[^«»]++»|「[^「」]++」|(?<![\\p{L}\\p{N}.,!?])'(?:[^']++|'(?=\\p{L})){1,40}?(?<=[.,!?…—])'(?!\\p{L})|^[—–][^—–]++(?=[—–]|$)");
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}'-]*+|[,.;:!?]");
  private static final Pattern MARKS = Pattern.compile("[,.—– ]++");
  private static final Pattern PAST =
      Pattern.compile(
          "\\p{Ll}{2,}ed|was|had|could|would|did|went|came|ran|sat|saw|took|gave|found|got|made|stood|flew|felt|knew|woke|put|held|shook|ate|fell|threw|left|kept");
  private static final Pattern ARTICLE =
      Pattern.compile("(?i)the|an?|his|her|their|its|my|el|la|le|der|die|das|o");
  private static final Pattern NO_NAME =
      Pattern.compile(
          "(?i)he|she|it|they|we|you|i|there|then|this|that|nobody|everyone|everybody|someone|something|nothing|everything|what|who|one|so|but|and|soon|when|all|both|suddenly|finally|at|to|with|from|in|as|again|il|elle|er|sie");
  private static final int LONGEST_TAG = 6;

  private final Personas speakers;

  /** The subjects of the sentences so far, the latest first. */
  private final Deque<Span> subjects = new ArrayDeque<>();

  /** Who a sentence says is speaking, and whether it says nothing else. */
  private record Tag(Span who, Span sentence, boolean bare) {}

  /** Casts those that a story calls by name, and that do something in it. */
  ProseLayout(Personas speakers, List<ScriptRow> story) {
    this.speakers = speakers;
    Map<String, Long> counts =
        story.stream()
            .flatMap(row -> row.text().all(WORD))
            .collect(Collectors.groupingBy(Span::shape, Collectors.counting()));
    for (ScriptRow row : story) {
      for (Span sentence :
          row.is(Sort.TEXT)
              ? row.text().split(QUOTATION).stream()
                  .flatMap(told -> told.sentences().stream())
                  .toList()
              : List.<Span>of()) {
        subject(sentence)
            .filter(
                name ->
                    Tells.isTitled(name)
                        && !name.is(NO_NAME)
                        && !name.opensWith(Pattern.compile("(?:The|An?) ")))
            .filter(
                name ->
                    counts.getOrDefault(last(name).shape(), 0L) > 1
                        && !counts.containsKey(last(name).shape().toLowerCase(Locale.ROOT)))
            .ifPresent(this::cast);
      }
    }
  }

  static boolean isInQuotes(Span text) {
    String shape = text.from(Math.max(text.start(), text.end() - 2000)).shape();
    return shape.chars().filter(c -> c == '"').count() % 2 == 1
        || shape.lastIndexOf('“') > shape.lastIndexOf('”');
  }

  /** Tells whether a line holds words that someone is said to say. */
  boolean speaks(Span line) {
    return line.all(QUOTATION)
        .anyMatch(
            quote ->
                tagAfter(line.from(quote.end()))
                    .or(() -> tagBefore(line.upTo(quote.start())))
                    .filter(
                        tag ->
                            tag.who().is(NO_NAME)
                                ? !tag.who().shape().equalsIgnoreCase("it")
                                : speakers.isName(Namesakes.key(tag.who()))
                                    || (Tells.isTitled(tag.who())
                                        && !tag.who()
                                            .shape()
                                            .matches("(?i)(the )?(sign|note|screen|text).*")))
                    .isPresent());
  }

  /** Reads a paragraph; what is not quoted is {@code narrated}, or else a direction. */
  List<Element> read(Span paragraph, boolean narrated) {
    List<Element> elements = new ArrayList<>();
    List<Span> quotes = paragraph.all(QUOTATION).toList();
    Persona who = null;
    int from = paragraph.start();
    for (int i = 0; i < quotes.size(); i++) {
      Span quote = quotes.get(i);
      Span before = paragraph.between(Math.min(from, quote.start()), quote.start());
      Span after =
          paragraph.between(
              quote.end(), i + 1 < quotes.size() ? quotes.get(i + 1).start() : paragraph.end());
      Optional<Tag> leading = tagBefore(before);
      Optional<Tag> tag = leading.isPresent() ? leading : tagAfter(after);
      Span words =
          quote.between(
              quote.start() + 1,
              quote.endsWithAny(Tells.CLOSING_QUOTES + "'") ? quote.end() - 1 : quote.end());
      // A sign's words, or one word in quotes, stay in their sentence.
      if ((tag.isEmpty()
              && !(before.isEmpty()
                  || Tells.endsSentence(before)
                  || (who != null && before.endsWithAny(","))))
          || leading
              .filter(
                  each -> each.who().shape().matches("(?i).*\\b(?:sign|note|door|label|letter|it)"))
              .isPresent()) {
        continue;
      }
      Span told =
          leading
              .filter(Tag::bare)
              .map(each -> before.upTo(each.sentence().start()))
              .orElse(before);
      tell(told, narrated, elements);
      boolean acted =
          !told.isEmpty()
              && told.sentences().stream().anyMatch(sentence -> subject(sentence).isPresent());
      who =
          tag.isPresent()
              ? named(tag.get().who(), acted)
              : who != null
                  ? who
                  : acted
                      ? named(Objects.requireNonNull(subjects.peek()), true)
                      : speakers
                          .latest(1)
                          .or(() -> other(speakers.latest(0).orElse(null)))
                          .orElseGet(() -> speakers.narrator(quote.at()));
      speakers.hear(who);
      elements.add(Speech.of(List.of(who), List.of(), words));
      tag.filter(Tag::bare).ifPresent(each -> elements.add(new Note(each.sentence())));
      from =
          tag.filter(each -> each.bare() && leading.isEmpty())
              .map(each -> each.sentence().end())
              .orElse(quote.end());
    }
    tell(paragraph.from(Math.min(from, paragraph.end())), narrated, elements);
    return elements;
  }

  private void tell(Span told, boolean narrated, List<Element> elements) {
    Span words = told.after(MARKS);
    if (!Tells.words(words).isEmpty()) {
      words
          .sentences()
          .forEach(
              sentence ->
                  subject(sentence).filter(name -> !name.is(NO_NAME)).ifPresent(subjects::push));
      elements.add(
          narrated
              ? Speech.of(List.of(speakers.narrator(words.at())), List.of(), words)
              : new Direction(words));
    }
  }

  private Optional<Persona> other(@Nullable Persona than) {
    return speakers.company.all().stream()
        .filter(who -> !who.equals(than) && !speakers.company.narrates(who))
        .findFirst();
  }

  /**
   * "She" is who has just acted, else who did not speak last, unless the story calls that one "he".
   */
  private Persona named(Span name, boolean acted) {
    String word = name.shape().toLowerCase(Locale.ROOT);
    if (!name.is(NO_NAME)) {
      return cast(name);
    } else if (word.equals("i")) {
      return speakers.narrator(name.at());
    }
    Company company = speakers.company;
    Company.Pronoun pronoun =
        word.matches("she|elle|sie") ? Company.Pronoun.SHE : Company.Pronoun.HE;
    List<Persona> lately =
        subjects.stream()
            .limit(8)
            .flatMap(subject -> company.find(Namesakes.key(core(subject))).stream())
            .toList();
    Stream<Persona> turns =
        Stream.of(speakers.latest(1), other(speakers.latest(0).orElse(null)), speakers.latest(0))
            .flatMap(Optional::stream);
    Persona who =
        (acted || speakers.latest(0).isEmpty()
                ? Stream.concat(lately.stream(), turns)
                : Stream.concat(turns, lately.stream()))
            .filter(
                each -> !company.narrates(each) && company.pronoun(each).orElse(pronoun) == pronoun)
            .findFirst()
            .orElseGet(
                () -> subjects.isEmpty() ? speakers.narrator(name.at()) : cast(subjects.element()));
    if (word.matches("s?he")) {
      company.call(who, pronoun);
    }
    return who;
  }

  private Persona cast(Span phrase) {
    Span name = core(phrase);
    boolean isNew = !speakers.isName(Namesakes.key(name));
    String key = Namesakes.key(name);
    Persona who =
        speakers.company.all().stream()
            .filter(
                each ->
                    isNew
                        && (Namesakes.isShortFor(key, Words.key(each.name()))
                            || Namesakes.isShortFor(Words.key(each.name()), key)))
            .findFirst()
            .orElseGet(() -> speakers.named(key, name));
    speakers.company.alias(key, who);
    if (isNew && name.start() > phrase.start()) {
      speakers.company.describe(who, phrase);
    }
    return who;
  }

  /** Returns "fox" of "the old fox", and "Red Hen" of "the Red Hen". */
  private static Span core(Span phrase) {
    List<Span> words = phrase.all(WORD).toList();
    Span rest =
        words.size() > 1 && words.get(0).is(ARTICLE) ? phrase.from(words.get(1).start()) : phrase;
    return Tells.isTitled(rest) ? rest : last(rest);
  }

  private static Span last(Span phrase) {
    return phrase.all(WORD).reduce((first, second) -> second).orElse(phrase);
  }

  /** Returns the few words before a sentence's first verb. */
  private static Optional<Span> subject(Span sentence) {
    List<Span> words = sentence.all(WORD).limit(14).toList();
    return IntStream.range(1, words.size())
        .filter(
            i ->
                (words.get(i).is(PAST) && !words.get(i - 1).is(ARTICLE))
                    || isSaying(words.get(i))
                    || (words.get(i).endsWithAny("s") && Tells.isDoing(words.get(i).shape())))
        .mapToObj(i -> phraseBefore(words, i))
        .findFirst()
        .flatMap(each -> each);
  }

  private static boolean isSaying(Span word) {
    return Character.isLowerCase(word.first())
        && !word.shape().endsWith("ing")
        && Tells.isSaying(word.shape());
  }

  private static Optional<Span> phraseBefore(List<Span> words, int verb) {
    int last =
        verb > 1 && words.get(verb - 1).shape().matches("\\p{Ll}+ly|then|just")
            ? verb - 2
            : verb - 1;
    if (!Character.isLetterOrDigit(words.get(last).first())) {
      return Optional.empty();
    }
    int first = last;
    if (Character.isUpperCase(words.get(last).first())) {
      while (first > 0
          && last - first < 3
          && ((Character.isUpperCase(words.get(first - 1).first())
                  && !words.get(first - 1).is(NO_NAME))
              || (first > 1
                  && words
                      .get(first - 2)
                      .through(words.get(first - 1))
                      .shape()
                      .matches(Span.SHORTENED)))) {
        first--;
      }
    } else if (!words.get(last).is(NO_NAME)) {
      first =
          IntStream.iterate(last - 1, i -> i >= 0 && i > last - 4, i -> i - 1)
              .filter(i -> words.get(i).is(ARTICLE))
              .findFirst()
              .orElse(last);
    }
    return Optional.of(words.get(first).through(words.get(last)));
  }

  private static Optional<Tag> tagAfter(Span after) {
    Span sentence =
        after.upTo(Math.min(after.end(), after.start() + 400)).after(MARKS).sentences().stream()
            .findFirst()
            .orElse(after);
    List<Span> words = sentence.all(WORD).limit(14).toList();
    int verb =
        IntStream.range(0, Math.min(words.size(), 5))
            .filter(i -> isSaying(words.get(i)))
            .findFirst()
            .orElse(-1);
    Optional<Span> who =
        verb < 0 || words.size() < 2
            ? Optional.empty()
            : verb > 0
                ? phraseBefore(words, verb).filter(name -> name.start() == sentence.start())
                : Optional.of(phraseAfter(words));
    return who.map(name -> new Tag(name, sentence, isBare(sentence, name)));
  }

  private static Span phraseAfter(List<Span> words) {
    boolean article = words.get(1).is(ARTICLE) && words.size() > 2;
    int last = article ? 2 : 1;
    while (last + 1 < words.size()
        && last < 4
        && (Character.isUpperCase(words.get(last + 1).first())
            || words.get(last).through(words.get(last + 1)).shape().matches(Span.SHORTENED)
            || (article
                && Character.isLetter(words.get(last + 1).first())
                && !words.get(last + 1).is(NO_NAME)
                && !words.get(last + 1).shape().matches(".*(?:ly|ing)|while|on|of|for|who")))) {
      last++;
    }
    return words.get(1).through(words.get(last));
  }

  private static Optional<Tag> tagBefore(Span before) {
    if (!before.endsWithAny(",:")
        && !isSaying(last(before.from(Math.max(before.start(), before.end() - 20))))) {
      return Optional.empty();
    }
    List<Span> sentences = before.from(Math.max(before.start(), before.end() - 400)).sentences();
    Span sentence = sentences.get(sentences.size() - 1);
    return sentence.all(WORD).anyMatch(ProseLayout::isSaying)
            && Character.isUpperCase(sentence.first())
        ? subject(sentence).map(name -> new Tag(name, sentence, isBare(sentence, name)))
        : Optional.empty();
  }

  /** The picture shows who speaks, so "said the fox softly" is left out; anything more is told. */
  private static boolean isBare(Span sentence, Span who) {
    int count = Tells.words(sentence).size();
    return count <= LONGEST_TAG && count - Tells.words(who).size() <= 2;
  }
}

package dev.toonreel.story.direction;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.place.Spot;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.Vocabulary;
import dev.toonreel.story.words.WordList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the picture for a noun: a user's prop, a thing, or the nearest that there is. */
final class Likenesses {
  /** A prop's picture, and whether it shows what the words say. */
  record Picture(String image, boolean exact, boolean portable) {}

  private final PhraseBook book;
  private final Library library;
  private final Vocabulary vocabulary;

  /** What stands in for a thing that has no picture, by what WordNet says that it is a kind of. */
  private static final List<Map.Entry<String, String>> STAND_INS =
      List.of(
          Map.entry("written communication", "paper"),
          Map.entry("document", "paper"),
          Map.entry("representation", "paper"),
          Map.entry("conveyance", ""),
          Map.entry("instrumentality", "box"),
          Map.entry("food", "box"),
          Map.entry("commodity", "box"));

  private final Map<String, Optional<Picture>> pictures = new HashMap<>();

  Likenesses(PhraseBook book, Library library, Vocabulary vocabulary) {
    this.book = book;
    this.library = library;
    this.vocabulary = vocabulary;
  }

  /** A "candy bar" is no bar. */
  static boolean isCompound(String text) {
    String two = text.replaceFirst("^.* (?=\\S+ \\S+$)", "");
    return two.contains(" ") && Things.named(two).filter(Thing::portable).isPresent();
  }

  /** "A cloud icon" is a cloud. */
  Optional<Picture> picture(Nominal words) {
    if (words.is(WordList.LIKENESSES)
        && words.text().contains(" ")
        && !words.text().contains(" of ")) {
      return picture(
          new Nominal(
              words.link(), words.linkLists(), words.words().subList(0, words.words().size() - 1)));
    }
    return words.is(Part.OPEN)
            && !Nouns.isUs(words)
            && words.whole().filter(whole -> whole.is(WordList.GROUND)).isEmpty()
        ? pictures.computeIfAbsent(words.text(), text -> find(text, words.head().key()))
        : Optional.empty();
  }

  private Optional<Picture> find(String text, String head) {
    return Stream.of(text, head)
        .flatMap(each -> vocabulary.prop(each).stream())
        .filter(id -> library.find(Kind.PROP, id).filter(Pack::builtIn).isEmpty())
        .findFirst()
        .map(own -> new Picture(own, true, true))
        .or(
            () ->
                thing(text, head)
                    .map(
                        match ->
                            new Picture(
                                match.thing().id(),
                                match.exact(),
                                match.thing().portable()
                                    && (Spot.Kind.called(head).isEmpty() || isCompound(text)))))
        .or(() -> vocabulary.prop(head).map(id -> new Picture(id, true, false)));
  }

  /** A "shoebox of receipts" is a box, and a "spoonful" a spoon. */
  private Optional<Things.Match> thing(String text, String head) {
    String one = head.replaceFirst("(?:ful)?s?$", "");
    Optional<Things.Match> compound =
        IntStream.range(0, one.length())
            .mapToObj(one::substring)
            .filter(
                ending ->
                    ending.length() < head.length() - 2
                        && (ending.equals(one) || book.has(WordList.COMPOUNDS, ending))
                        && !book.has(WordList.PORTIONS, head))
            .flatMap(ending -> Things.named(ending).stream())
            .findFirst()
            .map(thing -> new Things.Match(thing, false));
    return compound
        .filter(
            any ->
                Things.find(head).filter(Things.Match::exact).isEmpty()
                    && Things.named(head).isEmpty())
        .or(() -> Things.in(text))
        // WordNet makes a person of a soul.
        .filter(match -> !match.thing().id().equals("person"));
  }

  /** Returns a sheet of paper or a box, for a noun that has no picture. */
  static Optional<Picture> standIn(String noun) {
    return STAND_INS.stream()
        .filter(kind -> WordNet.NOUNS.isA(noun, kind.getKey()))
        .findFirst()
        .filter(kind -> !kind.getValue().isEmpty())
        .map(kind -> new Picture(kind.getValue(), false, true));
  }
}

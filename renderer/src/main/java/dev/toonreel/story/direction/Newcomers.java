package dev.toonreel.story.direction;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.source.Limits;
import dev.toonreel.story.grammar.Clause;
import dev.toonreel.story.grammar.Clause.Mode;
import dev.toonreel.story.grammar.Grammar;
import dev.toonreel.story.grammar.Lexeme;
import dev.toonreel.story.grammar.Lexeme.Part;
import dev.toonreel.story.grammar.Nominal;
import dev.toonreel.story.screenplay.Company;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Screenplay;
import dev.toonreel.story.screenplay.Screenplay.Speech;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Layout;
import dev.toonreel.story.words.Meaning;
import dev.toonreel.story.words.Meaning.Sense;
import dev.toonreel.story.words.PhraseBook;
import dev.toonreel.story.words.WordList;
import dev.toonreel.story.words.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to the cast those who only appear in directions: "A waiter brings the bill." */
public final class Newcomers {
  private static final Set<String> GIVEN = Words.table("given-names").keySet();
  private static final Set<String> ANIMALS = Words.table("animals").keySet();

  /** A letter three times over is a noise, such as "brrr". */
  private static final Pattern DRAWN_OUT = Pattern.compile("(\\p{L})\\1\\1");

  /** More than this would crowd the stage with passers-by. */
  private static final int MOST = 24;

  private final Company company;
  private final PhraseBook book;
  private final Library library;
  private final Set<String> described = new HashSet<>();
  private final Set<Persona> met = new HashSet<>();
  private Grammar grammar;
  private int added;

  private Newcomers(Company company, PhraseBook book, Library library) {
    this.company = company;
    this.book = book;
    this.library = library;
    this.grammar = new Grammar(book, new CastNames(company, book)::find);
    company
        .all()
        .forEach(
            who ->
                company
                    .description(who)
                    .forEach(words -> Referents.nouns(words.text()).forEach(described::add)));
    // "The doctor" is Dr. Lee, and "two sheep" are Head Sheep and Rookie Sheep.
    Set<String> kinds = new HashSet<>();
    for (Persona who : company.all()) {
      String name = Words.key(who.name());
      String last = name.replaceFirst(" \\d+$", "").replaceFirst(".* ", "");
      if (!kinds.add(last)) {
        described.add(last);
      }
      Optional.of(name.replaceFirst("[. ].*", ""))
          .filter(first -> book.has(WordList.TITLES, first))
          .map(book::usual)
          .ifPresent(described::add);
    }
  }

  /** Tells whether anyone was added. */
  public static boolean cast(Screenplay play, PhraseBook book, Library library) {
    Newcomers newcomers = new Newcomers(play.cast(), book, library);
    List<Screenplay.Element> elements = play.elements();
    for (int i = 0; i < elements.size(); i++) {
      Persona next =
          elements.subList(i + 1, Math.min(elements.size(), i + 3)).stream()
              .filter(Speech.class::isInstance)
              .map(each -> ((Speech) each).who().get(0))
              .findFirst()
              .orElse(null);
      if (elements.get(i) instanceof Screenplay.Direction direction) {
        newcomers.read(direction.words(), next);
      } else if (elements.get(i) instanceof Speech speech
          && play.layout() == Layout.PROSE
          && play.cast().narrates(speech.who().get(0))) {
        newcomers.read(speech.text(), null);
      } else if (elements.get(i) instanceof Speech speech) {
        newcomers.met.addAll(speech.who());
      }
    }
    return newcomers.added > 0;
  }

  private void read(Span words, @Nullable Persona next) {
    for (Span sentence : words.sentences()) {
      List<Nominal> subjects = List.of();
      for (Clause clause :
          sentence.length() > Limits.DIRECTION_CHARACTERS
              ? List.<Clause>of()
              : grammar.read(sentence)) {
        clause.words().forEach(word -> Optional.ofNullable(word.who()).ifPresent(met::add));
        subjects =
            clause.subjects().isEmpty() && !clause.is(Mode.RELATIVE) && !clause.is(Mode.PARTICIPLE)
                ? subjects
                : clause.subjects();
        boolean passive = clause.is(Mode.PASSIVE) && clause.linked("by").findAny().isPresent();
        // A name in capitals introduces someone, whatever is said of them.
        boolean introduced =
            subjects.stream()
                .anyMatch(
                    each ->
                        each.isBare()
                            && GIVEN.contains(each.head().key())
                            && each.span().text().matches("\\p{Lu}{3,}")
                            && !sentence.text().matches("[^\\p{Ll}]*"));
        if (added < MOST && (introduced || acts(passive ? clause.active() : clause))) {
          (passive ? clause.linked("by") : subjects.stream())
              .filter(
                  subject -> subject.is(Part.OPEN) && company.find(subject.head().key()).isEmpty())
              .forEach(subject -> consider(subject, clause, next));
        }
      }
    }
  }

  /** A dog that only barks, or is only heard in the distance, need not be seen. */
  private boolean acts(Clause clause) {
    Set<String> beside = clause.stems();
    beside.addAll(clause.objects().findAny().isPresent() ? PhraseBook.OBJECTS : Set.of());
    return !clause.is(Mode.UNREAL)
        && !clause.is(Mode.PASSIVE)
        && !clause.mentions(WordList.FAR)
        && (!clause.verb().equals("be")
            || clause.is(Mode.INVERTED)
            || clause.linked(WordList.FOUND_AT).findAny().isPresent())
        && book.deed(clause.verb(), beside)
            .or(
                () ->
                    Optional.of(Meaning.of(Sense.ENTER, ""))
                        .filter(any -> clause.hasParticle("in")))
            .filter(
                meaning ->
                    !meaning.is(Sense.SOUND, Sense.SKIP)
                        && !(meaning.is(Sense.DOES, Sense.MOOD)
                            && book.isNoise(clause.verb())
                            && clause.objects().findAny().isEmpty()))
            .isPresent();
  }

  private void consider(Nominal subject, Clause clause, @Nullable Persona next) {
    String noun = subject.head().key();
    boolean article =
        subject.opensWith(Part.ARTICLE, Part.INDEFINITE, Part.POSSESSIVE, Part.HER, Part.OWNER);
    boolean anyone = subject.is(WordList.ANYONE);
    if (described.contains(noun)
        || subject.mentions(WordList.NOBODY)
        || (anyone && subject.opensWith(Part.ARTICLE) && !met.isEmpty())) {
      return;
    } else if (anyone && next != null && !met.contains(next) && !company.narrates(next)) {
      company.alias(noun, next);
    } else if (anyone
        || (!article && subject.words().size() <= 2 && isName(subject.head()))
        || isCreature(subject, clause)) {
      Span name = article ? subject.head().span() : subject.span();
      String text = name.text().toLowerCase(Locale.ROOT);
      Persona who =
          company.add(
              Stream.of(text.split(" ", -1))
                  .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                  .collect(Collectors.joining(" ")),
              name.at());
      if (article && subject.words().size() > 2) {
        company.describe(who, subject.span());
      }
      met.add(who);
      added++;
    } else {
      return;
    }
    grammar = new Grammar(book, new CastNames(company, book)::find);
  }

  private static boolean isName(Lexeme word) {
    return (Character.isUpperCase(word.span().first())
            || (GIVEN.contains(word.key()) && WordNet.VERBS.bases(word.key()).isEmpty()))
        && Things.named(word.key()).isEmpty()
        && (GIVEN.contains(word.key())
            || (word.key().matches("\\p{L}{3,}")
                && Stream.of(WordNet.values()).allMatch(part -> part.bases(word.key()).isEmpty())
                && !word.isIn(WordList.NO_NAMES)
                && !DRAWN_OUT.matcher(word.key()).find()));
  }

  /** A printer is a person to WordNet, and a moth that flutters by is only a thing that appears. */
  private boolean isCreature(Nominal subject, Clause clause) {
    String noun = subject.head().key();
    Optional<Thing> thing = Things.named(noun);
    // A mouse that clicks is a computer's.
    if (subject.head().isPlural()
        || (noun.equals("mouse")
            && (clause.hasVerb(WordList.AIMLESS) || book.isNoise(clause.verb()))
            && !clause.hasParticle(WordList.FRONTED))) {
      return false;
    }
    return library.wardrobe().role(noun).isPresent()
        || ANIMALS.contains(noun)
        || library.find(Kind.BODY, noun).isPresent()
        || (thing.isPresent()
            ? thing.get().alive()
                && book.event(clause.verb(), Set.of())
                    .filter(meaning -> meaning.is(Sense.APPEAR))
                    .isEmpty()
            : WordNet.NOUNS.isA(noun, "person")
                && WordNet.OBJECTS.bases(noun).stream()
                    .noneMatch(base -> WordNet.OBJECTS.isA(base, "artifact")));
  }
}

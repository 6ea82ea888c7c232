package dev.toonreel.story.layout;

import dev.toonreel.story.layout.Mentions.Mention;
import dev.toonreel.story.screenplay.Company.Pronoun;
import dev.toonreel.story.screenplay.Persona;
import dev.toonreel.story.screenplay.Span;
import dev.toonreel.story.words.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps track of who a told story is about at each point, and so of who says its next words. */
final class StoryCast {
  private static final Pattern ARTICLE = Pattern.compile("(?:The|An?) ");
  private static final Pattern PRONOUN = Pattern.compile("(?i)s?he|they|il|elle|er|sie");

  /** After these the subject follows its verb: "Along came a spider". */
  private static final Pattern INVERTED =
      Pattern.compile("(?i)(?:\\b(?:there|along|up|out|in|down|then) \\p{Ll}+ |^once .* there )");

  private static final Pattern CALLED =
      Pattern.compile(
          "^\\p{Lu}[\\p{L}. ]{1,24}?(?=[,!])|(?<=, )\\p{Lu}[\\p{L}. ]{1,24}?(?=[,.!?]|$)");
  private static final Pattern ENDS_IN_A = Pattern.compile("\\p{Lu}\\p{Ll}+a");
  private static final int MOST_REMEMBERED = 8;
  private static final int MOST_WORDS = 60;

  private final Personas speakers;
  private final Mentions mentions;
  private final Map<String, Pronoun> pronouns = new HashMap<>();

  /** Those who were last the subject of a sentence or spoke, then any who were only named. */
  private List<Mention> lately = List.of();

  /** Who the last sentence about anyone was about. */
  private List<Mention> topic = List.of();

  /** Those who have spoken, the latest first. */
  private List<Mention> heard = List.of();

  /** Whether someone has acted since the last words were said. */
  private boolean told;

  /** Who the last words called by name. */
  private Optional<Mention> addressed = Optional.empty();

  StoryCast(Personas speakers) {
    this.speakers = speakers;
    this.mentions = new Mentions(speakers::isName);
  }

  /**
   * Casts those that a story calls by name, and that do something in it.
   *
   * @param counts how often each word stands in it, as typed
   */
  void introduce(Stream<Span> sentences, Stream<Span> tagged, Map<String, Long> counts) {
    tagged.filter(who -> !who.is(StoryGrammar.NO_NAME) && !isVoice(who)).forEach(mentions::speaks);
    sentences
        .flatMap(sentence -> StoryGrammar.subject(sentence).stream())
        .filter(
            name ->
                Tells.isTitled(name) && !name.is(StoryGrammar.NO_NAME) && !name.opensWith(ARTICLE))
        .filter(
            name -> {
              String word = StoryGrammar.last(name).shape();
              return counts.getOrDefault(word, 0L) > 1
                  && !counts.containsKey(word.toLowerCase(Locale.ROOT));
            })
        .forEach(this::cast);
  }

  /** Notes who some told sentences are about, and tells whether anyone is. */
  boolean follow(Span words) {
    boolean acted = false;
    for (Span sentence : words.sentences()) {
      List<Span> all = words(sentence);
      List<Mention> named = mentions.in(all);
      List<Mention> subjects = subjects(sentence, all, named);
      lately =
          merged(
              subjects,
              Stream.of(lately.stream().limit(2), named.stream(), lately.stream())
                  .flatMap(each -> each)
                  .toList());
      topic = subjects.isEmpty() ? topic : subjects;
      if (lately.size() == 1 && subjects.size() == 1) {
        Pronouns.own(sentence).ifPresent(own -> pronouns.putIfAbsent(subjects.get(0).key(), own));
      }
      acted |= !subjects.isEmpty();
    }
    told |= acted;
    return acted;
  }

  private static List<Mention> merged(List<Mention> first, List<Mention> rest) {
    Set<String> keys = new HashSet<>();
    return Stream.concat(first.stream(), rest.stream())
        .filter(each -> keys.add(each.key()))
        .limit(MOST_REMEMBERED)
        .toList();
  }

  /** Returns those who stand before the first verb that has anyone before it. */
  private List<Mention> subjects(Span sentence, List<Span> words, List<Mention> named) {
    List<Mention> found = new ArrayList<>();
    boolean objects = false;
    for (int i = 0; i < words.size(); i++) {
      int at = i;
      Span word = words.get(i);
      Optional<Mention> mention = named.stream().filter(each -> each.first() == at).findFirst();
      if (mention.isPresent()) {
        if (found.isEmpty()
            ? !objects || sentence.upTo(word.start() + 1).has(INVERTED)
            : words.get(i - 1).shape().equals("and")) {
          found.add(mention.get());
        }
        i = mention.get().last();
      } else if (found.isEmpty() && word.is(PRONOUN)) {
        return meant(word, merged(topic, lately));
      } else if (StoryGrammar.isVerb(words, i)) {
        if (!found.isEmpty()) {
          break;
        }
        objects = true;
      } else if (word.startsWithAny(",;") || word.shape().matches("when|and|but|until|so")) {
        objects = false;
      }
    }
    return found;
  }

  /** Returns the first of some that a pronoun can mean, and from then on calls it so. */
  private List<Mention> meant(Span word, List<Mention> candidates) {
    String key = Words.key(word.shape());
    if (key.equals("they")) {
      return topic.size() > 1 ? topic : candidates.stream().limit(2).toList();
    }
    Optional<Pronoun> pronoun =
        key.matches("she|elle|sie")
            ? Optional.of(Pronoun.SHE)
            : key.matches("he|il|er") ? Optional.of(Pronoun.HE) : Optional.empty();
    List<Mention> fitting =
        candidates.stream()
            .filter(each -> pronoun(each).isEmpty() || pronoun(each).equals(pronoun))
            .toList();
    // Unless someone has just acted, one who is already called so beats a guess.
    Optional<Mention> who =
        fitting.stream()
            .filter(
                each ->
                    !told
                        && pronoun(each).isPresent()
                        && heard.stream().limit(1).noneMatch(last -> last.key().equals(each.key())))
            .findFirst()
            .or(() -> fitting.stream().findFirst());
    who.ifPresent(each -> pronoun.ifPresent(called -> pronouns.put(each.key(), called)));
    return who.stream().toList();
  }

  private Optional<Pronoun> pronoun(Mention who) {
    return Optional.ofNullable(pronouns.get(who.key()))
        .or(
            () ->
                Pronouns.of(
                    Tells.words(who.phrase()).stream()
                        .filter(word -> !word.matches("his|her"))
                        .toList()))
        .or(() -> Optional.of(Pronoun.SHE).filter(she -> who.phrase().is(ENDS_IN_A)));
  }

  /**
   * Returns who says words that have a tag.
   *
   * @param acted whether someone has just acted in this paragraph
   * @param after the rest of the paragraph
   */
  List<Persona> named(Span name, Span quote, boolean acted, Span after) {
    if (name.shape().matches("(?i)i|we")) {
      return say(List.of(), quote);
    }
    if (isVoice(name)) {
      // "… said a tiny voice. It was a star."
      return say(
          mentions.in(words(after)).stream()
              .filter(each -> heard.stream().noneMatch(other -> other.key().equals(each.key())))
              .findFirst()
              .map(List::of)
              .orElse(List.of(mentions.of(name))),
          quote);
    }
    return say(
        name.is(StoryGrammar.NO_NAME)
            ? meant(name, likeliest(quote, acted))
            : List.of(mentions.of(name)),
        quote);
  }

  private static List<Span> words(Span text) {
    return text.all(StoryGrammar.WORD).limit(MOST_WORDS).toList();
  }

  private static boolean isVoice(Span name) {
    return StoryGrammar.last(name).shape().equals("voice");
  }

  /** Words with no tag are those of whoever acts beside them, else of the one whose turn it is. */
  List<Persona> untagged(Span quote, boolean acted, Span after) {
    List<Mention> acting =
        acted
            ? topic
            : after.sentences().stream()
                .limit(1)
                .flatMap(
                    sentence -> {
                      List<Span> words = words(sentence);
                      return subjects(sentence, words, mentions.in(words)).stream();
                    })
                .toList();
    return say(
        unaddressed(merged(acting, likeliest(quote, false)), quote).stream().limit(1).toList(),
        quote);
  }

  /** Orders everyone by how likely it is to speak now. */
  private List<Mention> likeliest(Span quote, boolean acted) {
    List<Mention> last = heard.stream().limit(1).toList();
    List<Mention> others =
        merged(addressed.stream().toList(), merged(heard, lately)).stream()
            .filter(each -> last.stream().noneMatch(spoke -> spoke.key().equals(each.key())))
            .toList();
    return unaddressed(
        merged(acted || told || heard.isEmpty() ? topic : List.of(), merged(others, last)), quote);
  }

  /** Nobody calls themselves by name. */
  private List<Mention> unaddressed(List<Mention> some, Span quote) {
    Optional<Mention> called = called(quote);
    return some.stream()
        .filter(each -> called.filter(other -> other.key().equals(each.key())).isEmpty())
        .toList();
  }

  /** Finds who is called by name in some words: "Dad, how long?" */
  private Optional<Mention> called(Span quote) {
    return quote
        .between(quote.start() + 1, quote.end())
        .all(CALLED)
        .limit(4)
        .map(Namesakes::key)
        .flatMap(key -> merged(heard, lately).stream().filter(each -> each.key().equals(key)))
        .findFirst();
  }

  private List<Persona> say(List<Mention> who, Span quote) {
    told = false;
    addressed = called(quote);
    if (who.isEmpty()) {
      return List.of(speakers.narrator(quote.at()));
    }
    heard = merged(who, heard);
    lately = merged(who, lately);
    topic = who;
    List<Persona> cast = new ArrayList<>();
    for (Mention each : who) {
      Persona persona = cast(each.phrase());
      Optional.ofNullable(pronouns.get(each.key()))
          .ifPresent(pronoun -> speakers.company.call(persona, pronoun));
      cast.add(persona);
    }
    return cast.stream().distinct().toList();
  }

  private Persona cast(Span phrase) {
    Span name = StoryGrammar.core(phrase);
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
}

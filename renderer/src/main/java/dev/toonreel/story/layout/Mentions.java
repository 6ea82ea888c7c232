package dev.toonreel.story.layout;

import dev.toonreel.library.lexicon.WordNet;
import dev.toonreel.story.screenplay.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the people and animals that a story's sentences name, whether or not they ever speak. */
final class Mentions {
  private static final Pattern OWNER = Pattern.compile("'s$");
  private static final Pattern ANYONE =
      Pattern.compile("(?i)the (?:old |young )?(?:man|woman|lady|fellow)");
  private static final Pattern LINK = Pattern.compile("named|called|,");

  /** A noun stands at most so far after its article. */
  private static final int REACH = 4;

  /** Someone as a sentence names it, from its first word up to its last. */
  record Mention(String key, Span phrase, int first, int last) {}

  private final Predicate<String> isName;
  private final Set<String> speaking = new HashSet<>();
  private final Map<String, Boolean> living = new HashMap<>();

  /** The nouns that stand for a name: the giraffe of "Otis the giraffe". */
  private final Map<String, Mention> bearers = new HashMap<>();

  private final Set<String> brought = new HashSet<>();
  private @Nullable Mention lastStranger;

  Mentions(Predicate<String> isName) {
    this.isName = isName;
  }

  /** Notes that someone is said to speak, which makes a figure even of a teapot. */
  void speaks(Span who) {
    speaking.add(key(who));
  }

  private static String key(Span phrase) {
    return Namesakes.key(StoryGrammar.core(phrase));
  }

  /** Returns the figure that a whole phrase names. */
  Mention of(Span phrase) {
    Mention mention = new Mention(key(phrase), phrase, 0, 0);
    stranger(mention);
    return bearers.getOrDefault(mention.key(), mention);
  }

  List<Mention> in(List<Span> words) {
    List<Mention> found = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      int at = i;
      Optional<Mention> mention = name(words, at).or(() -> noun(words, at));
      if (mention.isPresent()) {
        add(mention.get(), found, words);
        i = mention.get().last();
      }
    }
    return found;
  }

  /** "Otis the giraffe" and "a frog named Pip" are one figure each. */
  private void add(Mention mention, List<Mention> found, List<Span> words) {
    Mention before = found.isEmpty() ? null : found.get(found.size() - 1);
    if (before != null
        && isProper(before)
        && !isProper(mention)
        && mention.first() == before.last() + 1
        && words.get(mention.first()).shape().equals("the")
        && !words.get(before.last()).has(OWNER)) {
      bearers.putIfAbsent(mention.key(), before);
    } else if (before != null
        && !isProper(before)
        && isProper(mention)
        && !speaking.contains(before.key())
        && (mention.first() == before.last() + 1
            || (mention.first() == before.last() + 2
                && words.get(before.last() + 1).is(LINK)
                && before.first() == 0)
            || words.get(mention.first() - 1).shape().matches("named|called"))) {
      bearers.putIfAbsent(before.key(), mention);
      found.set(
          found.size() - 1,
          new Mention(mention.key(), mention.phrase(), before.first(), mention.last()));
    } else {
      stranger(mention);
      Mention meant =
          speaking.contains(mention.key()) ? mention : bearers.getOrDefault(mention.key(), mention);
      found.add(new Mention(meant.key(), meant.phrase(), mention.first(), mention.last()));
    }
  }

  /**
   * "The man" is the traveller or the customer who was last named, unless a man was brought in as
   * such.
   */
  private void stranger(Mention mention) {
    if (isProper(mention) || !isPerson(mention.key())) {
      return;
    }
    if (lastStranger != null && !brought.contains(mention.key()) && mention.phrase().is(ANYONE)) {
      bearers.putIfAbsent(mention.key(), lastStranger);
      speaking.remove(mention.key());
    } else {
      brought.add(mention.key());
      lastStranger = Pronouns.of(List.of(mention.key())).isEmpty() ? mention : lastStranger;
    }
  }

  private static boolean isProper(Mention mention) {
    return Tells.isTitled(mention.phrase())
        && !mention.phrase().all(StoryGrammar.WORD).limit(1).allMatch(StoryGrammar::isArticle);
  }

  private Optional<Mention> name(List<Span> words, int first) {
    Span opening = words.get(first);
    if (!Character.isUpperCase(opening.first())
        || opening.is(StoryGrammar.NO_NAME)
        || StoryGrammar.isArticle(opening)) {
      return Optional.empty();
    }
    for (int last = Math.min(words.size() - 1, first + 3); last >= first; last--) {
      Span name = opening.through(words.get(last)).before(OWNER);
      String key = Namesakes.key(name);
      if (Character.isUpperCase(words.get(last).first())
          && (isName.test(key)
              || speaking.contains(key)
              || (last == first
                  && Epithets.isGivenName(key)
                  && (first > 0 || WordNet.VERBS.bases(key).isEmpty())))) {
        return Optional.of(new Mention(key, name, first, last));
      }
    }
    return Optional.empty();
  }

  private Optional<Mention> noun(List<Span> words, int article) {
    for (int last = article + 1;
        StoryGrammar.isArticle(words.get(article))
            && last < Math.min(words.size(), article + 1 + REACH);
        last++) {
      Span noun = words.get(last).before(OWNER);
      if (!Character.isLetter(noun.first())
          || noun.is(StoryGrammar.NO_NAME)
          || StoryGrammar.isArticle(noun)
          || Tells.isHanging(noun)) {
        break;
      }
      boolean heads =
          last + 1 == words.size()
              || !Character.isLetter(words.get(last + 1).first())
              || StoryGrammar.isVerb(words, last + 1)
              || WordNet.ADJECTIVES.bases(noun.shape()).isEmpty();
      // A clock that "cleared her throat" is someone.
      boolean owns =
          article == 0
              && last + 3 < words.size()
              && StoryGrammar.isVerb(words, last + 1)
              && words.get(last + 2).shape().matches("his|her")
              && WordNet.NOUNS.isA(words.get(last + 3).shape(), "body part");
      if (heads && (owns || isFigure(noun))) {
        Span phrase = words.get(article).through(noun);
        return Optional.of(new Mention(key(phrase), phrase, article, last));
      } else if (last > article + 1 && StoryGrammar.isVerb(words, last)) {
        break;
      }
    }
    return Optional.empty();
  }

  private static boolean isPerson(String noun) {
    return WordNet.NOUNS.isA(noun, "person");
  }

  private boolean isFigure(Span noun) {
    String key = Namesakes.key(noun);
    return speaking.contains(key)
        || living.computeIfAbsent(
            key,
            word ->
                WordNet.NOUNS.bases(word).contains(word)
                    && (isPerson(word) || Epithets.isCreature(noun)));
  }
}

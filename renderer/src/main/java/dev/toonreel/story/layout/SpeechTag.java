package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Page;
import dev.toonreel.story.screenplay.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The sentence beside a quotation that tells who says it.
 *
 * @param bare whether it tells nothing else
 */
record SpeechTag(Span who, Span sentence, boolean bare) {
  /** What is left of a sentence's punctuation once a quotation is taken out. */
  static final Pattern MARKS = Pattern.compile("[,.—– ]++");

  private static final Pattern AND = Pattern.compile(",? and (?:then )?(?=\\p{L})");
  private static final Pattern SUBJECT =
      Pattern.compile(
          "\\p{Lu}|(?:s?he|it|they|the|an?|his|her|their|every\\p{L}*+|off|away|up|down|out) ");
  private static final int LONGEST_BARE = 6;

  /** No tag is looked for further from its quotation, in characters. */
  private static final int REACH = 400;

  /** Finds the tag that words start with: "asked the fox", "Mia said". */
  static Optional<SpeechTag> after(Span quote, Span after) {
    // Where the quotation's sentence goes on, any verb tells how it was said: "tooted the train".
    boolean goesOn =
        quote.upTo(quote.end() - 1).endsWithAny(",")
            || (Character.isLowerCase(after.after(MARKS).first())
                && quote.upTo(quote.end() - 1).endsWithAny("!?"))
            || after.startsWithAny("—");
    Span sentence =
        after.upTo(Math.min(after.end(), after.start() + REACH)).after(MARKS).sentences().stream()
            .findFirst()
            .orElse(after);
    List<Span> words = sentence.all(StoryGrammar.WORD).limit(14).toList();
    int verb =
        IntStream.range(0, Math.min(words.size(), 5))
            .filter(
                i ->
                    StoryGrammar.isSaying(words.get(i))
                        || (goesOn
                            && StoryGrammar.isPast(words.get(i))
                            && !words.get(i).shape().matches("was|were|had")))
            .findFirst()
            .orElse(-1);
    if (verb < 0 || words.size() < 2 || (verb == 0 && !Character.isLetter(words.get(1).first()))) {
      return Optional.empty();
    }
    Optional<Span> who =
        verb > 0
            ? StoryGrammar.phraseBefore(words, verb)
                .filter(name -> name.start() == sentence.start())
            : Optional.of(StoryGrammar.phraseAfter(words));
    return who.map(name -> of(name, sentence));
  }

  /** Finds the tag that words end with: "The fox looked up and said,". */
  static Optional<SpeechTag> before(Span before) {
    if (!before.endsWithAny(",:")
        && !StoryGrammar.isSaying(
            StoryGrammar.last(before.from(Math.max(before.start(), before.end() - 20))))) {
      return Optional.empty();
    }
    List<Span> sentences = before.from(Math.max(before.start(), before.end() - REACH)).sentences();
    Span sentence = sentences.get(sentences.size() - 1);
    return sentence.all(StoryGrammar.WORD).anyMatch(StoryGrammar::isSaying)
            && Character.isUpperCase(sentence.first())
        ? Optional.of(of(StoryGrammar.subject(sentence).orElse(sentence.none()), sentence))
        : Optional.empty();
  }

  /** The picture shows who speaks, so "said the fox softly" is left out; anything more is told. */
  private static SpeechTag of(Span who, Span sentence) {
    int count = Tells.words(sentence).size();
    return new SpeechTag(
        who,
        sentence,
        count <= LONGEST_BARE && !sentence.has(AND) && count - Tells.words(who).size() <= 2);
  }

  /**
   * Takes the saying out of a tag that goes on to tell more, so that "he cried, and he laughed" and
   * "cried he, and laughed" are both told as "He laughed".
   */
  void retell() {
    Matcher joint = sentence.matcher(AND);
    if (bare
        || !joint.find()
        || joint.start() < who.end()
        || !of(who, sentence.upTo(joint.start())).bare()) {
      return;
    }
    Page page = sentence.page();
    Span rest = sentence.from(joint.end());
    boolean ownSubject = rest.opensWith(SUBJECT);
    page.erase(sentence.start(), ownSubject ? who.end() : who.start());
    page.erase(who.end(), joint.end() - 1);
    Span first = ownSubject ? rest : who;
    page.replace(first.start(), Character.toUpperCase(first.first()));
  }

  /** Tells whether it is a thing's, whose words are written and not said. */
  boolean isWriting() {
    return who.shape().matches("(?is).*\\b(?:sign|note|door|label|letter|screen|text|it)");
  }
}

package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Span;
import java.util.List;
import java.util.Optional;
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

  private static final int LONGEST_BARE = 6;

  /** No tag is looked for further from its quotation, in characters. */
  private static final int REACH = 400;

  /** Finds the tag that words start with: "asked the fox", "Mia said". */
  static Optional<SpeechTag> after(Span after) {
    Span sentence =
        after.upTo(Math.min(after.end(), after.start() + REACH)).after(MARKS).sentences().stream()
            .findFirst()
            .orElse(after);
    List<Span> words = sentence.all(StoryGrammar.WORD).limit(14).toList();
    int verb =
        IntStream.range(0, Math.min(words.size(), 5))
            .filter(i -> StoryGrammar.isSaying(words.get(i)))
            .findFirst()
            .orElse(-1);
    if (verb < 0 || words.size() < 2) {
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
        ? StoryGrammar.subject(sentence).map(name -> of(name, sentence))
        : Optional.empty();
  }

  /** The picture shows who speaks, so "said the fox softly" is left out; anything more is told. */
  private static SpeechTag of(Span who, Span sentence) {
    int count = Tells.words(sentence).size();
    return new SpeechTag(
        who, sentence, count <= LONGEST_BARE && count - Tells.words(who).size() <= 2);
  }

  /** Tells whether it is a thing's, whose words are written and not said. */
  boolean isWriting() {
    return who.shape().matches("(?is).*\\b(?:sign|note|door|label|letter|screen|text|it)");
  }
}

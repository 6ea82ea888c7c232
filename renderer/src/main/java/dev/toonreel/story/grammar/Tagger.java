package dev.toonreel.story.grammar;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTaggerME;
import org.jspecify.annotations.Nullable;

/**
 * Tells verbs from nouns where neither the phrase book nor the word order does. Its model is loaded
 * then.
 */
final class Tagger {
  private @Nullable POSTaggerME tagger;
  private List<Lexeme> tagged = List.of();
  private String[] tags = {};

  private static final class Model {
    static final POSModel ENGLISH = read();

    private static POSModel read() {
      try (InputStream file =
          Objects.requireNonNull(
              Tagger.class.getResourceAsStream("/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin"))) {
        return new POSModel(file);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  boolean isVerb(List<Lexeme> words, int index) {
    if (!words.equals(tagged)) {
      tagger = tagger == null ? new POSTaggerME(Model.ENGLISH) : tagger;
      tagged = words;
      // The model takes what follows a name for more of the name, but knows what follows a pronoun.
      tags =
          tagger.tag(
              words.stream()
                  .map(word -> word.is(Lexeme.Part.NAME) ? "she" : word.key())
                  .toArray(String[]::new));
    }
    return tags[index].equals("VERB");
  }
}

package dev.toonreel.library.lexicon;

import static dev.toonreel.library.lexicon.WordNet.ADJECTIVES;
import static dev.toonreel.library.lexicon.WordNet.NOUNS;
import static dev.toonreel.library.lexicon.WordNet.OBJECTS;
import static dev.toonreel.library.lexicon.WordNet.VERBS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class WordNetTest {
  @Test
  void findsBaseForms() {
    assertThat(NOUNS.bases("Mice")).containsExactly("mouse");
    assertThat(NOUNS.bases("coffee-mugs")).containsExactly("coffee mug");
    assertThat(NOUNS.bases("T-shirts")).containsExactly("t shirt");
    assertThat(VERBS.bases("ran")).containsExactly("run");
    assertThat(ADJECTIVES.bases("happier")).containsExactly("happy");
  }

  @Test
  void knowsNothingOfOtherText() {
    for (String text : List.of("", " ", "zzyzx", "purple mugs", "☕", "a b c d e f g h i j k")) {
      assertThat(NOUNS.bases(text)).as(text).isEmpty();
      assertThat(NOUNS.nearest(text, List.of("mug"))).as(text).isEmpty();
    }
  }

  @Test
  void givesSynonymsAndKinds() {
    assertThat(NOUNS.synonyms("sofas")).contains("couch");
    assertThat(NOUNS.kinds("espresso")).containsSubsequence("coffee", "beverage");
    assertThat(NOUNS.isA("plumber", "person")).isTrue();
    assertThat(NOUNS.isA("hammer", "person")).isFalse();
  }

  @Test
  void objectsLeaveOutWhatCannotBeDrawn() {
    assertThat(NOUNS.synonyms("mug")).contains("fool");
    assertThat(OBJECTS.synonyms("mug")).contains("mug").doesNotContain("fool");
  }

  @Test
  void findsTheNearestKnownWord() {
    assertThat(NOUNS.nearest("couches", List.of("chair", "Sofa")))
        .contains(new WordNet.Near("Sofa", 0));
    assertThat(NOUNS.nearest("espresso", List.of("tea", "coffee", "beverage")))
        .contains(new WordNet.Near("coffee", 1));
    assertThat(VERBS.nearest("ambled", List.of("run", "walk", "eat")))
        .contains(new WordNet.Near("walk", 1));
    assertThat(ADJECTIVES.nearest("irate", List.of("happy", "angry")))
        .contains(new WordNet.Near("angry", 1));
    assertThat(NOUNS.nearest("justice", List.of("spoon"))).isEmpty();
  }
}

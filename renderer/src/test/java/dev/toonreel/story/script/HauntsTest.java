package dev.toonreel.story.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Node;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HauntsTest {
  @ParameterizedTest
  @CsvSource({
    "Barista, Tom, Hello., cafe",
    "Shark, Crab, Hello., underwater",
    "Ana, Tom, The client moved the deadline., office",
    "Ana, Tom, What a deadline., meadow",
    "Fish, Tom, Hello., meadow"
  })
  void aScriptWithNoPlaceIsSetWhereItsCastBelongs(
      String first, String second, String words, String place) {
    Node scene =
        Adapted.of("Style: story\n%s: %s\n%s: Yes.\n".formatted(first, words, second)).scene();
    assertThat(
            scene.entries().stream()
                .filter(key -> key.name().equals("place"))
                .map(key -> key.value().name())
                .findFirst()
                .orElse("meadow"))
        .isEqualTo(place);
  }
}

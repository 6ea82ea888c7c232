package dev.toonreel.stage.graphics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.audio.lips.Word;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Location;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PagerTest {
  private static final List<String> WORDS =
      List.of(
          "the",
          "and",
          "of",
          "extraordinary",
          "cat,",
          "went",
          "home.",
          "我们今天",
          "🎉",
          "x".repeat(60),
          "with\n");

  private static List<Line> pages(String text, String translation) {
    return Pager.USUAL.pages(new Line(2, 12, null, text, translation, null, Location.CALL));
  }

  private static String prose(Random random) {
    return random
        .ints(1 + random.nextInt(60), 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" "))
        .strip();
  }

  @Test
  void breaksAtPhrases() {
    assertThat(
            pages(
                "If an email is urgent, secret and about money, stop and check it. Dr. Okafor will be glad to look at the message with you.",
                ""))
        .extracting(Line::text)
        .containsExactly(
            "If an email is urgent, secret\nand about money, stop and check it.",
            "Dr. Okafor will be glad to look\nat the message with you.");
  }

  @Test
  void aTranslationIsPagedInStepWithItsSpeech() {
    assertThat(
            pages(
                "Buenos días, señora Ortega. ¿Cuánto cuestan hoy las manzanas?",
                "Good morning, Mrs. Ortega. How much are the apples today?"))
        .extracting(Line::withTranslation)
        .containsExactly(
            "Buenos días, señora Ortega.\nGood morning, Mrs. Ortega.",
            "¿Cuánto cuestan hoy las manzanas?\nHow much are the apples today?");
  }

  @Test
  void aPageComesWithItsFirstWord() {
    Line line =
        Scenes.load(
                "cast: {a: person}\nscript: [{wait: 1}, {who: a, say: 'This first sentence is long enough to need a page. Then comes another one that needs a page as well.'}]")
            .performance()
            .lines()
            .get(0);
    Word then =
        line.words().stream().filter(word -> word.text().equals("Then")).findFirst().orElseThrow();
    assertThat(Pager.USUAL.pages(line))
        .extracting(Line::start)
        .containsExactly(1.0, 1 + then.start());
  }

  @Property(seed = "19", tries = 300)
  void pagesHoldTwoShortLinesAndLoseNothing(@ForAll long seed, @ForAll boolean translated) {
    Random random = new Random(seed);
    String text = prose(random);
    List<Line> pages = pages(text, translated ? prose(random) : "");
    double time = 2;
    for (Line page : pages) {
      assertThat(page.withTranslation().lines())
          .hasSizeBetween(1, 2)
          .allMatch(line -> line.length() <= 42);
      assertThat(page.start()).isEqualTo(time).isLessThan(page.end());
      time = page.end();
    }
    assertThat(time).isEqualTo(12);
    if (!translated) {
      assertThat(pages.stream().map(Line::text).collect(Collectors.joining()))
          .isEqualToIgnoringWhitespace(text);
    }
  }
}

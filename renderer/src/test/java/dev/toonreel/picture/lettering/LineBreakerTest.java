package dev.toonreel.picture.lettering;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LineBreakerTest {
  private static List<String> wrap(String text, double ems) {
    return new Galley(text, Fonts.shipped(), Fonts.TEXT).set(1, ems, 1e6).lines();
  }

  @Test
  void linesAreBalanced() {
    assertThat(wrap("ten ten ten ten ten ten", 9)).containsExactly("ten ten ten", "ten ten ten");
  }

  @Test
  void newlinesOfEveryKindBreak() {
    assertThat(wrap(" one\r\ntwo\n\nthree\u2028four\tfive\n", 40))
        .containsExactly("one", "two", "", "three", "four five");
  }

  @Test
  void onlyAWordThatCannotFitIsBroken() {
    assertThat(wrap("a wonderful " + "m".repeat(20), 6))
        .contains("a wonderful")
        .hasSizeGreaterThan(3);
    assertThat(wrap("a extraordinarily b", 7.5)).contains("extraordinarily");
  }

  @Test
  void japaneseLinesNeverStartWithClosingPunctuation() {
    for (int ems = 4; ems < 12; ems++) {
      assertThat(wrap("今日は、とても良い天気ですね。「散歩」に行きましょう！", ems))
          .allSatisfy(line -> assertThat(line).doesNotMatch("^[、。」！].*"));
    }
  }

  @Test
  void koreanBreaksAtSpacesAndThaiBetweenWords() {
    assertThat(wrap("안녕하세요 여러분", 6)).containsExactly("안녕하세요", "여러분");
    assertThat(wrap("ภาษาประเทศ", 4)).containsExactly("ภาษา", "ประเทศ");
  }

  @Property(seed = "4", tries = 150)
  void wrappingLosesNothingAndKeepsToTheWidth(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 30) int ems) {
    List<String> parts =
        List.of(
            " ",
            " ",
            "  ",
            "\n",
            "word",
            "a",
            "well-known",
            "W".repeat(25),
            "مَرْحَبًا",
            "שלום",
            "天気",
            "です。",
            "👩‍🚀",
            "x\u0301",
            "12:30",
            "(",
            ")",
            "\u00a0",
            "\u200f",
            "ที่นี่");
    Random random = new Random(seed);
    String text =
        random
            .ints(random.nextInt(30), 0, parts.size())
            .mapToObj(parts::get)
            .collect(Collectors.joining());
    TextBlock block = new Galley(text, Fonts.shipped(), Fonts.TEXT).set(1, ems, 1e6);
    assertThat(String.join("", block.lines()).replaceAll("\\s", ""))
        .isEqualTo(text.replaceAll("\\s", ""));
    assertThat(block.width()).isLessThanOrEqualTo(ems);
    // A broken Arabic word takes wider final forms; a bubble's padding has room for that.
    assertThat(block.outline().getBounds2D().getWidth()).isLessThan(block.width() + 1.3);
  }
}

package dev.toonreel.picture.lettering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.text.AttributedString;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapingTest {
  private static Paragraph paragraph(String text) {
    return Paragraph.split(text, Fonts.shipped(), Fonts.TEXT).get(0);
  }

  private static List<String> leftToRight(String text) {
    return paragraph(text).visualRuns(0, text.length()).stream()
        .map(run -> text.substring(run.start(), run.end()).strip())
        .filter(part -> !part.isEmpty())
        .toList();
  }

  @Test
  void arabicWithLatinAndDigitsIsInBidiOrder() {
    assertThat(leftToRight("مرحبا Noor كيف")).containsExactly("كيف", "Noor", "مرحبا");
    assertThat(leftToRight("Say مرحبا 123 كيف now"))
        .containsExactly("Say", "كيف", "123", "مرحبا", "now");
  }

  @Test
  void wrappedArabicIsAsWideAsItWasMeasured() {
    Galley galley =
        new Galley("مرحبا Noor، كيف حالك اليوم؟ أنت تعرف بيت صديقي", Fonts.shipped(), Fonts.TEXT);
    for (int ems = 4; ems < 16; ems++) {
      TextBlock block = galley.set(1, ems, 100);
      assertThat(block.outline().getBounds2D().getWidth()).isCloseTo(block.width(), within(0.25));
    }
  }

  @Test
  void arabicLettersJoin() {
    Paragraph word = paragraph("سسس");
    GlyphVector glyphs = word.runs().get(0).shape(word.text());
    // Final, medial and initial forms, with the first letter on the right.
    assertThat(glyphs.getGlyphCodes(0, 3, null)).doesNotHaveDuplicates();
    assertThat(glyphs.getGlyphCharIndices(0, 3, null)).containsExactly(2, 1, 0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"مرحبا Noor (كيف) حالك؟", "He said שלום (עולם) 42 times!", "नमस्ते दुनिया"})
  void aLineMatchesJavasOwnLayout(String text) {
    Paragraph paragraph = paragraph(text);
    AttributedString styled = new AttributedString(text);
    paragraph
        .runs()
        .forEach(
            run ->
                styled.addAttribute(
                    TextAttribute.FONT, run.typeface().font(), run.start(), run.end()));
    TextLayout layout = new TextLayout(styled.getIterator(), Run.UNHINTED);
    Shape theirs =
        layout.getOutline(AffineTransform.getTranslateInstance(-layout.getAdvance() / 2, 0));
    Shape ours =
        new SetLine(paragraph, 0, text.length(), 0)
            .shaped()
            .letters()
            .createTransformedShape(AffineTransform.getScaleInstance(Typeface.EM, Typeface.EM));
    int ink = 0;
    int different = 0;
    for (double x = -500; x < 500; x += 5) {
      for (double y = -60; y < 20; y += 7) {
        boolean expected = theirs.contains(x, y);
        ink += expected ? 1 : 0;
        different += expected == ours.contains(x, y) ? 0 : 1;
      }
    }
    assertThat(different).isLessThan(ink / 20);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "🎉",
        "❤️",
        "👍🏽",
        "🇯🇵",
        "1️⃣",
        "👩‍🚀",
        "👨‍👩‍👧",
        "🏳️‍🌈",
        "👩🏽‍💻",
        "❤️‍🔥"
      })
  void anEmojiSequenceIsOnePicture(String emoji) {
    Lettering lettering = new Lettering(Fonts.shipped(), 1080, 1920);
    TextBlock one = lettering.caption(emoji);
    assertThat(one.width() / one.size()).isBetween(1.0, 1.5);
    assertThat(one.drawing(Color.BLACK).bounds().getWidth() / one.size()).isBetween(0.7, 1.5);
    assertThat(lettering.caption(emoji.repeat(40)).lines())
        .hasSizeGreaterThan(1)
        .allSatisfy(line -> assertThat(line.replace(emoji, "")).isEmpty());
  }

  @Test
  void emojiAreInColourAndBetweenTheirNeighbours() {
    TextBlock text = new Lettering(Fonts.shipped(), 1080, 1920).caption("M🍎M");
    Set<Color> colours = new HashSet<>();
    var unused =
        text.emoji()
            .recolored(
                colour -> {
                  colours.add(colour);
                  return colour;
                });

    assertThat(colours)
        .anyMatch(colour -> colour.getRed() > 2 * colour.getGreen() && colour.getRed() > 200);
    assertThat(text.emoji().bounds().getCenterX()).isCloseTo(0, within(3.0));
    assertThat(text.outline().intersects(text.emoji().bounds())).isFalse();
  }
}

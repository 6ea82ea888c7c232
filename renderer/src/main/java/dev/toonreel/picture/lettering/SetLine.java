package dev.toonreel.picture.lettering;

import dev.toonreel.picture.emoji.EmojiSet;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * One line of a paragraph. Its shapes have one unit to the em, and the middle of the baseline at
 * the origin.
 *
 * @param width in ems
 */
record SetLine(Paragraph paragraph, int start, int end, double width) {
  /** A colour emoji's side, and its middle's height above the baseline, in ems. */
  private static final double EMOJI_SIDE = 1.2;

  private static final double EMOJI_RISE = 0.34;

  /** Its letters, and the colour emoji between them. */
  record Shaped(Path2D letters, List<Emoji> emoji) {}

  /** An emoji of the colour set, and where its square goes. */
  record Emoji(String name, AffineTransform placing) {}

  String text() {
    return paragraph.text().substring(start, end);
  }

  Shaped shaped() {
    Path2D.Float letters = new Path2D.Float();
    List<Emoji> emoji = new ArrayList<>();
    float x = 0;
    for (Run whole : paragraph.visualRuns(start, end)) {
      for (Run run : pieces(whole)) {
        GlyphVector glyphs = run.shape(paragraph.text());
        float advance = (float) glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
        Optional<String> name =
            run.typeface() == Fonts.EMOJI
                ? EmojiSet.nameOf(paragraph.text().substring(run.start(), run.end()))
                : Optional.empty();
        if (name.isPresent()) {
          emoji.add(new Emoji(name.get(), square((x + advance / 2) / Typeface.EM)));
        } else {
          letters.append(glyphs.getOutline(x, 0), false);
        }
        x += advance;
      }
    }
    double scale = 1 / Typeface.EM;
    double left = -x / 2 * scale;
    letters.transform(new AffineTransform(scale, 0, 0, scale, left, 0));
    emoji.forEach(
        each -> each.placing().preConcatenate(AffineTransform.getTranslateInstance(left, 0)));
    return new Shaped(letters, emoji);
  }

  private static AffineTransform square(double middle) {
    double scale = EMOJI_SIDE / EmojiSet.SIDE;
    return new AffineTransform(
        scale, 0, 0, scale, middle - EMOJI_SIDE / 2, -EMOJI_RISE - EMOJI_SIDE / 2);
  }

  /** Returns a run of emoji as one run for each, from left to right, and any other run whole. */
  private List<Run> pieces(Run run) {
    if (run.typeface() != Fonts.EMOJI) {
      return List.of(run);
    }
    List<Run> pieces = new ArrayList<>();
    Matcher grapheme = Characters.GRAPHEME.matcher(paragraph.text()).region(run.start(), run.end());
    while (grapheme.find()) {
      pieces.add(
          run.level() % 2 == 0 ? pieces.size() : 0, run.within(grapheme.start(), grapheme.end()));
    }
    return pieces;
  }
}

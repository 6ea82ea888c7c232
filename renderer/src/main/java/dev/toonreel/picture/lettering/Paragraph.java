package dev.toonreel.picture.lettering;

import java.awt.font.GlyphVector;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;

/**
 * Text without newlines, cut into runs. Its first letter decides its direction.
 *
 * @param runs in reading order
 */
record Paragraph(String text, List<Run> runs) {
  /** Cuts text at its newlines, and chooses its fonts. */
  static List<Paragraph> split(String text, Fonts fonts, Typeface preferred) {
    String tidy = Characters.tidy(text);
    FontChoice choice = new FontChoice(fonts, preferred, tidy);
    List<Paragraph> paragraphs = new ArrayList<>();
    for (String line : tidy.split("\n", -1)) {
      paragraphs.add(of(line.strip(), choice));
    }
    return paragraphs;
  }

  private static Paragraph of(String text, FontChoice choice) {
    Bidi bidi = new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
    List<Run> runs = new ArrayList<>();
    Matcher grapheme = Characters.GRAPHEME.matcher(text);
    while (grapheme.find()) {
      Typeface typeface = choice.next(grapheme.group());
      int level = bidi.getLevelAt(grapheme.start());
      int start = grapheme.start();
      int last = runs.size() - 1;
      if (last >= 0 && runs.get(last).typeface() == typeface && runs.get(last).level() == level) {
        start = runs.remove(last).start();
      }
      runs.add(new Run(start, grapheme.end(), typeface, level));
    }
    return new Paragraph(text, List.copyOf(runs));
  }

  /** Returns, for each offset up to the text's length, the width in ems of all before it. */
  double[] measure() {
    double[] reach = new double[text.length() + 1];
    for (Run run : runs) {
      GlyphVector glyphs = run.shape(text);
      int count = glyphs.getNumGlyphs();
      float[] positions = glyphs.getGlyphPositions(0, count + 1, null);
      // Right to left, a mark comes before its letter, and its offset must not count as an advance.
      for (int i = count - 1; i >= 0 && run.level() % 2 == 1; i--) {
        positions[2 * i] = Math.min(positions[2 * i], positions[2 * i + 2]);
      }
      for (int i = 0; i < count; i++) {
        double advance = positions[2 * i + 2] - (i == 0 ? 0 : positions[2 * i]);
        reach[run.start() + glyphs.getGlyphCharIndex(i) + 1] += advance / Typeface.EM;
      }
    }
    for (int i = 1; i < reach.length; i++) {
      reach[i] += reach[i - 1];
    }
    return reach;
  }

  /** Returns the runs of a part of the text, from left to right. */
  List<Run> visualRuns(int start, int end) {
    Run[] parts =
        runs.stream()
            .map(run -> run.within(start, end))
            .filter(run -> run.start() < run.end())
            .toArray(Run[]::new);
    byte[] levels = new byte[parts.length];
    for (int i = 0; i < parts.length; i++) {
      levels[i] = (byte) parts[i].level();
    }
    if (parts.length > 1) {
      Bidi.reorderVisually(levels, 0, parts, 0, parts.length);
    }
    return List.of(parts);
  }
}

package dev.toonreel.picture.lettering;

import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;

/**
 * One line of a paragraph.
 *
 * @param width in ems
 */
record SetLine(Paragraph paragraph, int start, int end, double width) {
  String text() {
    return paragraph.text().substring(start, end);
  }

  /** Returns its letters, one unit to the em, with the middle of the baseline at the origin. */
  Path2D outline() {
    Path2D.Float outline = new Path2D.Float();
    float x = 0;
    for (Run run : paragraph.visualRuns(start, end)) {
      GlyphVector glyphs = run.shape(paragraph.text());
      outline.append(glyphs.getOutline(x, 0), false);
      x += (float) glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
    }
    double scale = 1 / Typeface.EM;
    outline.transform(new AffineTransform(scale, 0, 0, scale, -x / 2 * scale, 0));
    return outline;
  }
}

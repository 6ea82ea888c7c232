package dev.toonreel.render.studio;

import dev.toonreel.render.paint.ContactSheet;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Location;
import java.awt.image.BufferedImage;
import java.util.function.DoubleFunction;

/** Paints a film at even steps of time on one sheet. */
public final class ContactSheets {
  private ContactSheets() {}

  public static BufferedImage of(
      Production production, Stretch stretch, double every, boolean overlay) {
    if (!(every > 0)) {
      throw InputException.of(
          "out-of-range", Location.CALL, "the time between pictures must be above 0");
    }
    long count = Math.max(1, (long) Math.ceil(stretch.seconds() / every - 1e-6));
    ContactSheet sheet = new ContactSheet(count, production.size());
    DoubleFunction<BufferedImage> pass = production.footage(sheet.cell(), overlay).stills();
    for (long i = 0; i < count; i++) {
      double time = production.rate().timeOf(stretch.firstFrame()) + i * every;
      sheet.add(pass.apply(time), ContactSheet.timeStamp(time));
    }
    return sheet.image();
  }
}

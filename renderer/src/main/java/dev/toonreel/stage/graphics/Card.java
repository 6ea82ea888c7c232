package dev.toonreel.stage.graphics;

import dev.toonreel.source.Location;
import dev.toonreel.stage.frame.Graphic;

/**
 * A title, a banner or a label, and when it shows.
 *
 * @param detail a label's second line; may be empty
 * @param who the id of the actor whom a label names; may be empty
 */
public record Card(
    Graphic.Kind kind,
    double start,
    double end,
    String text,
    String detail,
    String who,
    Location at) {
  public Card(Graphic.Kind kind, double start, double end, String text, Location at) {
    this(kind, start, end, text, "", "", at);
  }

  public String words() {
    return detail.isBlank() ? text : text + "\n" + detail;
  }

  Card during(double from, double to) {
    return new Card(kind, from, to, text, detail, who, at);
  }
}

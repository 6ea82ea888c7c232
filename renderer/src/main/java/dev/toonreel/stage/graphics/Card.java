package dev.toonreel.stage.graphics;

import dev.toonreel.source.Location;
import dev.toonreel.stage.frame.Graphic;

/**
 * A title, a banner or a label, and when it shows.
 *
 * @param detail a label's second line; may be empty
 * @param who the id of the actor whom a label names; may be empty
 * @param asked whether the script has it, and not only its style
 */
public record Card(
    Graphic.Kind kind,
    double start,
    double end,
    String text,
    String detail,
    String who,
    boolean asked,
    Location at) {
  public Card(Graphic.Kind kind, double start, double end, String text, Location at) {
    this(kind, start, end, text, "", "", true, at);
  }

  public String words() {
    return detail.isBlank() ? text : text + "\n" + detail;
  }

  Card during(double from, double to) {
    return new Card(kind, from, to, text, detail, who, asked, at);
  }

  Card naming(String id) {
    return new Card(kind, start, end, text, detail, id, asked, at);
  }

  HeadlineArt.Form form() {
    return kind == Graphic.Kind.TITLE ? HeadlineArt.Form.TITLE : HeadlineArt.Form.BANNER;
  }
}

package dev.toonreel.story.layout;

import dev.toonreel.story.screenplay.Page;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.commonmark.parser.Parser;

/** Reads the character references of WebVTT and Markdown, by name or by number. */
final class Entities {
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#\\d{1,5}|#[xX]\\p{XDigit}{1,4}|\\w{2,8});");

  private Entities() {}

  /** Returns what a reference stands for, or itself if it is none. */
  private static String sign(String entity) {
    return Parser.builder().build().parse(entity).getFirstChild().getFirstChild()
            instanceof org.commonmark.node.Text text
        ? text.getLiteral()
        : entity;
  }

  static void read(Page page) {
    Map<String, String> signs = new HashMap<>();
    for (MatchResult entity : Italics.found(page, ENTITY)) {
      String sign = signs.computeIfAbsent(entity.group(), Entities::sign);
      if (sign.length() == 1) {
        page.erase(entity.start(), entity.end());
        char character = sign.charAt(0);
        if (Character.getType(character) != Character.FORMAT) {
          page.write(
              entity.start(),
              Character.isSpaceChar(character) || Character.isISOControl(character)
                  ? ' '
                  : character);
        }
      }
    }
  }
}

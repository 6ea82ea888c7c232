package dev.toonreel.tools.catalog;

import java.util.Collection;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A piece of a page. Text gets into one only through {@link #of}, which escapes it. */
record Html(String markup) {
  static final Html NONE = new Html("");

  /** Fills each {@code {}} of our own markup with a piece, a list or stream of pieces, or text. */
  static Html of(String template, Object... values) {
    String[] around = template.split("\\{}", -1);
    if (around.length != values.length + 1) {
      throw new IllegalArgumentException(values.length + " values for " + template);
    }
    StringBuilder markup = new StringBuilder(around[0]);
    for (int i = 0; i < values.length; i++) {
      markup.append(markupOf(values[i])).append(around[i + 1]);
    }
    return new Html(markup.toString());
  }

  /** Fills a template with one value, or gives nothing if the value is empty. */
  static Html ifAny(String template, Object value) {
    String markup = markupOf(value);
    return markup.isEmpty() ? NONE : of(template, new Html(markup));
  }

  private static String markupOf(Object value) {
    if (value instanceof Html html) {
      return html.markup();
    }
    if (value instanceof Collection<?> pieces) {
      return markupOf(pieces.stream());
    }
    if (value instanceof Stream<?> pieces) {
      return pieces.map(Html::markupOf).collect(Collectors.joining());
    }
    return value
        .toString()
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  /**
   * Returns a whole page.
   *
   * @param root the way from the page's folder up to the site's
   */
  static String page(String title, String root, Html content) {
    return of(
            """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>{} · toonreel</title>
            <link rel="stylesheet" href="{}style.css">
            </head>
            <body>
            <nav><a class="brand" href="{}index.html">toonreel</a>{}</nav>
            <main>
            {}
            </main>
            <footer>Every picture and table here was made by playing the packs, with <code>toonreel pack site</code>.</footer>
            </body>
            </html>
            """,
            title,
            root,
            root,
            Stream.of("moves", "bodies", "wardrobe", "places", "props", "voices", "sounds", "music")
                .map(shelf -> of(" <a href=\"{}index.html#{}\">{}</a>", root, shelf, shelf)),
            content)
        .markup();
  }

  /** Returns a pack's id, version, licence and author, and whatever else is given. */
  static Html facts(Listing pack, Html more) {
    return of(
        "<dl class=\"facts\">{}{}{}{}{}{}</dl>\n",
        fact("Id", pack.id()),
        fact("Also called", String.join(", ", pack.aliases())),
        more,
        fact("Version", pack.version()),
        fact("Licence", pack.license().isEmpty() ? "not stated" : pack.license()),
        fact("Author", pack.author().isEmpty() ? "not stated" : pack.author()));
  }

  static Html fact(String name, String value) {
    return value.isEmpty() ? NONE : of("<div><dt>{}</dt><dd>{}</dd></div>", name, value);
  }
}

package dev.toonreel.tools.catalog;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.library.Place;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.View;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The first page: a card for everything that a scene can name. */
record IndexPage(Site site, Library library) {
  private static final Size PLACE = new Size(480, 270);
  private static final Size PROP = new Size(240, 240);
  private static final double PROP_FILL = 0.76;

  /**
   * Lists the page; {@code whole} adds the wardrobe and the voices, which are no packs to choose.
   */
  void add(List<Pack> chosen, AudioCards audio, boolean whole) {
    List<Exhibit> moves = site.mainMoves();
    Html content =
        Html.of(
            "<header><h1>The library</h1><p class=\"lead\">Everything a scene can call by name. Any move plays on any body; open one to see its program, and what changing it does.</p></header>\n{}{}{}{}{}{}{}{}",
            section("moves", moves.stream().map(this::move)),
            section(
                "bodies",
                site.bodies().entrySet().stream()
                    .map(each -> body(each.getKey(), each.getValue()))),
            section("wardrobe", whole ? new WardrobeCards(site, library).all() : Stream.empty()),
            section("places", cards(chosen, Kind.PLACE, this::place)),
            section("props", cards(chosen, Kind.PROP, this::prop)),
            section(
                "voices",
                whole ? Section.VOICES.listings(library).map(audio::voice) : Stream.empty()),
            section("sounds", cards(chosen, Kind.SOUND, audio::sound)),
            section("music", cards(chosen, Kind.MUSIC, audio::music)));
    site.files().text("index.html", () -> Html.page("The library", "", content));
  }

  private static Html section(String name, Stream<Html> cards) {
    Html shown = Html.of("{}", cards);
    return shown.equals(Html.NONE)
        ? shown
        : Html.of(
            "<h2 id=\"{}\" class=\"shelf\">{}</h2>\n<div class=\"cards {}\">\n{}</div>\n",
            name,
            name,
            name,
            shown);
  }

  private Stream<Html> cards(List<Pack> chosen, Kind kind, Function<Listing, Html> card) {
    return chosen.stream()
        .filter(pack -> pack.kind() == kind)
        .flatMap(
            pack ->
                library
                    .inputs()
                    .diagnostics()
                    .attempt(() -> card.apply(Listing.of(pack, library.inputs())))
                    .stream());
  }

  private Html move(Exhibit move) {
    Listing listing = move.listing();
    Html picture =
        Html.of(
            "{}",
            move.shown().stream()
                .limit(1)
                .map(outing -> Site.image(site.gif(outing, List.of()), "", Showreel.SIZE)));
    Stream<Html> variants =
        site.moves().stream()
            .filter(other -> other.isVariantOf(move))
            .map(
                other ->
                    Html.of(
                        " <a href=\"{}\">{}</a>",
                        site.page(Kind.MOVE, other.listing().id()),
                        other.listing().id().substring(listing.id().length() + 1)));
    return card(
        listing,
        linked(site.page(Kind.MOVE, listing.id()), picture, listing),
        Html.ifAny("<p class=\"variants\">Variants:{}</p>", variants));
  }

  private Html body(Listing listing, Body body) {
    Html picture =
        Site.image(new BodyPage(site, listing, body).portrait(View.FRONT), "", BodyPage.PORTRAIT);
    return card(listing, linked(site.page(Kind.BODY, listing.id()), picture, listing), Html.NONE);
  }

  private Html place(Listing listing) {
    Place place = library.place(listing.id(), Location.CALL, PLACE);
    return still(
        Kind.PLACE,
        listing,
        PLACE,
        g -> {
          g.setColor(place.backing());
          g.fillRect(0, 0, PLACE.width(), PLACE.height());
          g.scale(PLACE.stageScale(), PLACE.stageScale());
          place.scenery().forEach(layer -> layer.picture().paint(g));
        });
  }

  private Html prop(Listing listing) {
    Drawing drawing = library.prop(listing.id(), Location.CALL).drawing();
    Rectangle2D box = drawing.bounds();
    double scale =
        PROP_FILL * PROP.width() / Math.max(1, Math.max(box.getWidth(), box.getHeight()));
    return still(
        Kind.PROP,
        listing,
        PROP,
        g -> {
          g.translate(PROP.width() / 2.0, PROP.height() / 2.0);
          g.scale(scale, scale);
          g.translate(-box.getCenterX(), -box.getCenterY());
          drawing.paint(g);
        });
  }

  private Html still(Kind kind, Listing listing, Size size, Consumer<Graphics2D> painter) {
    String path =
        site.files()
            .png(
                site.picture(kind, listing.id(), "still") + ".png",
                () -> {
                  BufferedImage image =
                      new BufferedImage(
                          size.width(), size.height(), BufferedImage.TYPE_INT_ARGB_PRE);
                  Graphics2D g = image.createGraphics();
                  painter.accept(g);
                  g.dispose();
                  return image;
                });
    String credit =
        Stream.of(listing.license(), listing.author())
            .filter(each -> !each.isEmpty())
            .collect(Collectors.joining(" · "));
    return card(
        listing,
        Html.of("{}<h3>{}</h3>", Site.image(path, "", size), listing.name()),
        Html.ifAny("<p class=\"variants\">{}</p>", credit));
  }

  private static Html linked(String page, Html picture, Listing listing) {
    return Html.of("<a href=\"{}\">{}<h3>{}</h3></a>", page, picture, listing.name());
  }

  static Html card(Listing listing, Html head, Html foot) {
    return Html.of(
        "<article>{}{}{}{}{}</article>\n",
        head,
        listing.file().isEmpty() ? Html.NONE : new Html("<span class=\"own\">yours</span>"),
        listing.name().equals(listing.id())
            ? Html.NONE
            : Html.of("<p><code>{}</code></p>", listing.id()),
        Html.ifAny("<p>{}</p>", listing.summary()),
        foot);
  }
}

package dev.toonreel.tools.catalog;

import dev.toonreel.library.Kind;
import dev.toonreel.puppet.move.About;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.source.Names;
import dev.toonreel.source.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The page of one move.
 *
 * @param inFull whether its changes get previews
 */
record MovePage(Site site, Exhibit exhibit, boolean inFull) {
  private static final String ROOT = "../";

  void add() {
    Listing listing = exhibit.listing();
    About about = exhibit.move().info().about();
    Html above =
        Html.of(
            "<header><p class=\"kind\">Move</p><h1>{}</h1>{}</header>\n<div class=\"reel\">{}</div>\n<div class=\"columns\">{}{}</div>\n<h2>The program, line by line</h2>\n{}{}",
            listing.name(),
            Html.ifAny("<p class=\"lead\">{}</p>", listing.summary()),
            exhibit.shown().stream().map(this::preview),
            Html.ifAny("<section><h2>What it is for</h2><p>{}</p></section>", about.purpose()),
            Stream.ofNullable(about.principle())
                .map(
                    principle ->
                        Html.of(
                            "<section><h2>The principle it shows: {}</h2><p>{}</p></section>",
                            principle.name(),
                            principle.text())),
            Html.of("{}{}", ProgramListing.of(exhibit.move()), poses()),
            Html.ifAny(
                "<h2>Try this</h2>\n<div class=\"tries\">{}</div>\n",
                IntStream.range(0, exhibit.tries().size()).mapToObj(this::tried)));
    Html below =
        Html.of(
            "<section><h2>Use it</h2><pre>- {who: ada, does: {}}</pre>{}</section></div>\n{}{}",
            listing.id(),
            downloads(),
            Html.ifAny(
                "<h2>Related moves</h2><p class=\"chips\">{}</p>\n",
                related().map(other -> link(Kind.MOVE, other.listing()))),
            Html.facts(
                listing,
                Html.of("{}{}", Html.fact("Set", listing.set()), Html.fact("Lasts", length()))));
    List<Html> names =
        exhibit.panel().stream().map(outing -> link(Kind.BODY, outing.body())).toList();
    site.files()
        .text(
            site.page(Kind.MOVE, listing.id()),
            () ->
                Html.page(
                    listing.name(),
                    ROOT,
                    Html.of("{}<div class=\"columns\">{}{}", above, worksOn(names), below)));
  }

  private Html preview(Exhibit.Outing outing) {
    Optional<Exhibit> variant =
        site.move(outing.played()).filter(played -> !played.listing().equals(exhibit.listing()));
    return Html.of(
        "<figure>{}<figcaption>{}{}</figcaption></figure>\n",
        image(
            site.gif(outing, List.of()), exhibit.listing().name() + " on " + outing.body().name()),
        link(Kind.BODY, outing.body()),
        variant.stream()
            .map(
                played ->
                    Html.of(
                        " <small><a href=\"{}\">{}</a></small>",
                        ROOT + site.page(Kind.MOVE, played.listing().id()),
                        played.listing().id())));
  }

  private Html tried(int number) {
    Exhibit.Tried tried = exhibit.tries().get(number);
    About.Try change = tried.change();

    List<Html> edits = new ArrayList<>();
    change
        .with()
        .forEach(
            (name, value) ->
                edits.add(
                    edit(
                        name,
                        Names.find(name, exhibit.move().params().keySet())
                            .map(exhibit.move().params()::get)
                            .map(Numbers::text)
                            .orElse(""),
                        Numbers.text(value))));
    if (change.line() > 0) {
      edits.add(edit("line " + change.line(), change.replace(), change.by()));
    }
    return Html.of(
        "<article>{}<p>{}</p>{}</article>\n",
        inFull ? pair(tried, number) : Html.NONE,
        change.text(),
        edits);
  }

  private Html pair(Exhibit.Tried tried, int number) {
    String changed =
        site.files()
            .add(
                site.picture(Kind.MOVE, exhibit.listing().id(), "try-" + (number + 1)) + ".gif",
                file -> Showreel.write(tried.act(), exhibit.compared(), file));
    return Html.of(
        "<div class=\"pair\"><figure>{}<figcaption>As written</figcaption></figure><figure>{}<figcaption>Changed</figcaption></figure></div>",
        image(site.gif(exhibit.model().orElseThrow(), List.of()), "The move as written"),
        image(changed, tried.change().text()));
  }

  private static Html edit(String where, String old, String fresh) {
    return Html.of("<p class=\"edit\">{}: <del>{}</del> → <ins>{}</ins></p>", where, old, fresh);
  }

  /** It paints, so it is left until the page is made. */
  private Html worksOn(List<Html> names) {
    List<Html> rows = new ArrayList<>();
    for (Exhibit.Outing outing : exhibit.panel()) {
      WorksOn row = WorksOn.of(outing.body().id(), outing.act());
      String moves = row.moves() ? "yes" : "no";
      rows.add(
          Html.of(
              "<tr><th scope=\"row\">{}</th><td class=\"{}\">{}</td><td>{}</td></tr>\n",
              names.get(rows.size()),
              moves,
              moves,
              String.join(", ", row.parts())));
    }
    return Html.of(
        "<section><h2>Works on</h2><p>Found by playing the move on these bodies and comparing the pictures; <code>toonreel pack works-on</code> tries them all.</p>\n<table><thead><tr><th>Body</th><th>Moves?</th><th>What moves</th></tr></thead><tbody>\n{}</tbody></table></section>",
        rows);
  }

  private Html downloads() {
    Move move = exhibit.move();
    String slug = site.slug(Kind.MOVE, exhibit.listing().id());
    // So deep that a site inside a pack folder does not add its copies to the library.
    String path = "files/moves/" + slug + "/" + slug;
    return Html.of(
        "<p class=\"chips\"><a href=\"{}\" download>The pack file (JSON)</a><a href=\"{}\" download>The program (text)</a></p>",
        ROOT + site.files().text(path + ".json", () -> MoveFiles.json(move)),
        ROOT + site.files().text(path + ".move", () -> MoveFiles.text(move)));
  }

  private Stream<Exhibit> related() {
    return Stream.concat(
            exhibit.move().info().about().related().stream()
                .flatMap(name -> site.move(name).stream()),
            site.moves().stream()
                .filter(other -> other.isVariantOf(exhibit) || exhibit.isVariantOf(other)))
        .distinct();
  }

  private String length() {
    return exhibit
        .model()
        .map(model -> model.act().take())
        .map(
            take ->
                take.endless() ? "until it is stopped" : Numbers.text(take.duration(), 2) + " s")
        .orElse("");
  }

  private Html link(Kind kind, Listing pack) {
    return Html.of("<a href=\"{}\">{}</a>", ROOT + site.page(kind, pack.id()), pack.name());
  }

  private static Html image(String path, String description) {
    return Site.image(ROOT + path, description, Showreel.SIZE);
  }

  private Html poses() {
    return Html.ifAny("<h2>Its poses</h2><pre>{}</pre>\n", exhibit.move().info().poses().text());
  }
}

package dev.toonreel.tools.catalog;

import dev.toonreel.RenderOptions;
import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Pack;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.preview.Act;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A static catalogue of a library, which works from disk and holds no scripts. */
final class Site {
  private static final List<String> FONT =
      List.of("Fredoka-SemiBold.ttf", "Fredoka-SemiBold.OFL.txt");

  private final Studio studio;
  private final Library library;
  private final SiteFiles files = new SiteFiles();
  private final Map<Kind, Slugs> slugs = new EnumMap<>(Kind.class);
  private final Map<Listing, Body> bodies = new LinkedHashMap<>();
  private final List<Exhibit> moves = new ArrayList<>();

  private Site(Studio studio, Library library) {
    this.studio = studio;
    this.library = library;
  }

  /**
   * Writes the catalogue into a folder, whose other files stay, and returns its first page.
   *
   * @param only the packs to show, by id or alias; empty for all. If no body is among them, all are
   *     shown, since moves need one.
   * @throws InputException with the faults of every pack that cannot be read
   */
  static Path write(
      Studio studio, Library library, List<String> only, Path folder, RenderOptions options)
      throws IOException {
    if (library.inputs().folders().stream()
        .map(Inputs::real)
        .anyMatch(Inputs.real(folder)::equals)) {
      throw InputException.of(
          "overwrites-input",
          Location.CALL,
          folder + " is a pack folder",
          "give the site a folder of its own");
    }
    Site site = new Site(studio, library);
    site.plan(only);
    site.files.write(folder, library.inputs().userFiles(), options);
    return folder.resolve("index.html");
  }

  private void plan(List<String> only) {
    Diagnostics faults = library.inputs().diagnostics();
    List<Pack> chosen = chosen(only);
    List<Pack> named =
        chosen.stream()
            .filter(pack -> !only.isEmpty() && pack.kind() == Kind.BODY)
            .sorted(Comparator.comparingInt(WorksOn::rank))
            .toList();
    for (Pack pack : named.isEmpty() ? WorksOn.bodies(library) : named) {
      faults
          .attempt(() -> library.body(pack.id(), Location.CALL))
          .ifPresent(body -> bodies.put(Listing.of(pack, library.inputs()), body));
    }
    chosen.stream()
        .filter(pack -> pack.kind() == Kind.MOVE)
        .forEach(
            pack ->
                faults
                    .attempt(
                        () ->
                            Exhibit.of(
                                pack,
                                bodies,
                                named.isEmpty()
                                    ? Panel.of(pack, library.move(pack.id(), Location.CALL).info())
                                    : body -> true,
                                library))
                    .ifPresent(moves::add));
    // Models first: theirs are the GIFs that must share a framing with the changes.
    Predicate<Exhibit> inFull = move -> !only.isEmpty() || !move.isBrief();
    moves.stream()
        .filter(inFull)
        .forEach(move -> move.model().ifPresent(model -> gif(model, move.compared())));
    moves.forEach(move -> new MovePage(this, move, inFull.test(move)).add());
    bodies.forEach((listing, body) -> new BodyPage(this, listing, body).add());
    for (String name : FONT) {
      files.add("fonts/" + name, out -> Files.copy(BuiltIns.folder("fonts").resolve(name), out));
    }
    files.add("style.css", Site::copyStyle);
    new IndexPage(this, library).add(chosen, new AudioCards(this, studio, library), only.isEmpty());
    faults.throwIfErrors();
  }

  private List<Pack> chosen(List<String> only) {
    List<Pack> all =
        Stream.of(Kind.values()).flatMap(kind -> library.packs(kind).stream()).toList();
    Set<Pack> named = new HashSet<>();
    for (String name : only) {
      List<Pack> found =
          Stream.of(Kind.values()).flatMap(kind -> library.find(kind, name).stream()).toList();
      if (found.isEmpty()) {
        throw InputException.unknown(
            "pack", name, all.stream().map(Pack::id).toList(), Location.CALL);
      }
      named.addAll(found);
    }
    return all.stream().filter(pack -> only.isEmpty() || named.contains(pack)).toList();
  }

  private static void copyStyle(OutputStream out) throws IOException {
    try (InputStream style = Objects.requireNonNull(Site.class.getResourceAsStream("style.css"))) {
      style.transferTo(out);
    }
  }

  SiteFiles files() {
    return files;
  }

  List<Exhibit> moves() {
    return moves;
  }

  Map<Listing, Body> bodies() {
    return bodies;
  }

  Optional<Exhibit> move(String name) {
    return library
        .find(Kind.MOVE, name)
        .flatMap(
            pack ->
                moves.stream().filter(move -> move.listing().id().equals(pack.id())).findFirst());
  }

  /** Returns the moves that are no variant of another. */
  List<Exhibit> mainMoves() {
    return moves.stream().filter(move -> moves.stream().noneMatch(move::isVariantOf)).toList();
  }

  String slug(Kind kind, String id) {
    return slugs.computeIfAbsent(kind, each -> new Slugs()).of(id);
  }

  String page(Kind kind, String id) {
    return kind.folder() + "/" + slug(kind, id) + ".html";
  }

  /** Returns the path, without an ending, of one of a pack's pictures. */
  String picture(Kind kind, String id, String name) {
    return "pictures/" + kind.word() + "/" + slug(kind, id) + "/" + name;
  }

  /** Lists the GIF of an outing, which every page that shows it shares. */
  String gif(Exhibit.Outing outing, List<Act> beside) {
    String path =
        picture(Kind.MOVE, outing.played(), "on-" + slug(Kind.BODY, outing.body().id())) + ".gif";
    return files.add(path, out -> Showreel.write(outing.act(), beside, out));
  }

  static Html image(String path, String description, Size size) {
    return Html.of(
        "<img src=\"{}\" alt=\"{}\" width=\"{}\" height=\"{}\" loading=\"lazy\">",
        path,
        description,
        size.width(),
        size.height());
  }
}

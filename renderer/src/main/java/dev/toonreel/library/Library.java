package dev.toonreel.library;

import dev.toonreel.audio.clip.Audible;
import dev.toonreel.audio.synth.Recipe;
import dev.toonreel.library.place.Boards;
import dev.toonreel.library.place.Conditions;
import dev.toonreel.library.place.Decor;
import dev.toonreel.library.place.Dressed;
import dev.toonreel.library.thing.Thing;
import dev.toonreel.library.thing.Things;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.picture.svg.ArtFiles;
import dev.toonreel.picture.svg.Artwork;
import dev.toonreel.puppet.move.Move;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.BodyFiles;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds moves, bodies, places and props by name or path. A user's folders are searched first, in
 * the order given, and the built-in packs last. For one load on one thread.
 */
public final class Library {
  private static final Pattern FILE_NAME = Pattern.compile(".+\\.[A-Za-z]\\w{1,4}");

  private final List<PackFolder> folders;
  private final Inputs inputs;
  private final Shelf shelf;
  private @Nullable Wardrobe wardrobe;

  /** Makes a library of the built-in packs alone. */
  public Library(Inputs inputs, Shelf shelf) {
    this(List.of(PackFolder.builtIn(inputs)), inputs, shelf);
  }

  private Library(List<PackFolder> folders, Inputs inputs, Shelf shelf) {
    this.folders = folders;
    this.inputs = inputs;
    this.shelf = shelf;
  }

  /** Returns this library with one more folder, after the user's others. */
  public Library with(Path folder, Location namedAt) {
    List<PackFolder> more = new ArrayList<>(folders);
    more.add(more.size() - 1, PackFolder.of(folder, namedAt, inputs));
    return new Library(List.copyOf(more), inputs, shelf);
  }

  /** Returns this library with a fresh record of files and faults, to be absorbed or dropped. */
  public Library fork() {
    return new Library(folders, inputs.fork(), shelf);
  }

  /**
   * Returns this library with its warnings and errors going nowhere, for a look at a pack that
   * nobody asked to use.
   */
  public Library quiet() {
    return new Library(folders, inputs.fork(), shelf);
  }

  /** Returns what this library reads its files through, and reports its warnings to. */
  public Inputs inputs() {
    return inputs;
  }

  /** Returns every pack of a kind by id, without those that a user's pack has replaced. */
  public List<Pack> packs(Kind kind) {
    Map<String, Pack> byName = new TreeMap<>();
    folders.forEach(
        folder ->
            folder.all(kind).forEach(pack -> byName.putIfAbsent(Names.normal(pack.id()), pack)));
    return List.copyOf(byName.values());
  }

  /** Returns the pack with this id, or the move with this alias. */
  public Optional<Pack> find(Kind kind, String name) {
    Optional<Pack> named = byId(kind, name);
    return kind != Kind.MOVE
        ? named
        : named
            .filter(pack -> !pack.yields())
            .or(() -> aliased(name).flatMap(id -> byId(kind, id)))
            .or(() -> named);
  }

  private Optional<Pack> byId(Kind kind, String id) {
    return folders.stream().flatMap(folder -> folder.find(kind, id).stream()).findFirst();
  }

  /** Returns every alias of a move, as written, with the id that it stands for; a user's first. */
  public Map<String, String> aliases() {
    Map<String, String> all = new LinkedHashMap<>();
    folders.forEach(folder -> folder.aliases().forEach(all::putIfAbsent));
    return all;
  }

  private Optional<String> aliased(String alias) {
    for (PackFolder folder : folders) {
      Optional<String> id = Names.find(alias, folder.aliases().keySet()).map(folder.aliases()::get);
      if (id.isPresent()) {
        return id;
      }
    }
    return Optional.empty();
  }

  /** Reads a move by id, alias or path, whatever body it is for. */
  public Move move(String name, Location at) {
    return readMove(file(Kind.MOVE, name, at), at);
  }

  /** Reads the move that a body of this set plays for a name: its variant, where it has one. */
  public Move move(String name, JointSet set, Location at) {
    String id = isPath(Kind.MOVE, name) ? name : find(Kind.MOVE, name).map(Pack::id).orElse(name);
    return folders.stream()
        .flatMap(
            folder ->
                folder
                    .find(Kind.MOVE, id + "_" + set.id())
                    .or(() -> folder.find(Kind.MOVE, id))
                    .stream())
        .findFirst()
        .map(pack -> readMove(pack.file(), at))
        .orElseGet(() -> move(name, at));
  }

  private Move readMove(Path file, Location at) {
    return shelf.get(Move.class, file, at, inputs, own -> MoveFiles.read(file, at, own));
  }

  /** Reads a body by id or path, in its usual clothes. */
  public Body body(String name, Location at) {
    Body figure = figure(name, at);
    return figure.dresses() ? wardrobe().dress(figure, List.of()) : figure;
  }

  /** Returns the wardrobe, which is read when it is first needed. */
  public Wardrobe wardrobe() {
    if (wardrobe == null) {
      wardrobe = new Wardrobe(listed(Kind.WARDROBE), listed(Kind.ROLE), inputs, shelf);
    }
    return wardrobe;
  }

  /** Reads a body by id or path, with nothing on. */
  public Body figure(String name, Location at) {
    return thing(Kind.BODY, name, at)
        .map(Thing::body)
        .orElseGet(() -> figure(file(Kind.BODY, name, at), at));
  }

  /**
   * Returns another build of a body; {@code average} is the body itself.
   *
   * @throws InputException if it has no such build
   */
  public Body build(Body body, Node name) {
    String build =
        name.oneOf(
            "build", Stream.concat(Stream.of("average"), body.builds().keySet().stream()).toList());
    Path file = body.builds().get(build);
    return file == null ? body : figure(file, name.at());
  }

  /**
   * Returns the files that list several packs each. A user's adds to the built-in one, even of the
   * same name.
   */
  public List<Pack> listed(Kind kind) {
    return folders.stream().flatMap(folder -> folder.all(kind).stream()).toList();
  }

  private Body figure(Path file, Location at) {
    return shelf.get(Body.class, file, at, inputs, own -> BodyFiles.read(file, at, own));
  }

  /** Reads a prop's picture by id or path. */
  public Artwork prop(String name, Location at) {
    return thing(Kind.PROP, name, at)
        .map(Thing::art)
        .orElseGet(() -> artwork(file(Kind.PROP, name, at), at));
  }

  /** Returns the thing that a name stands for, if it is no file's or pack's. */
  public Optional<Thing> thing(Kind kind, String name, Location at) {
    if (isPath(kind, name) || find(kind, name).isPresent()) {
      return Optional.empty();
    }
    Optional<Things.Match> match = Things.find(name);
    match
        .filter(each -> !each.exact())
        .ifPresent(
            near ->
                inputs
                    .diagnostics()
                    .warning(
                        "near-thing",
                        at,
                        "there is no picture of "
                            + Names.quoted(name)
                            + ", so "
                            + Names.quoted(near.thing().id())
                            + " stands in",
                        "name that, or a picture of your own"));
    return match.map(Things.Match::thing);
  }

  /** Reads a place as it is drawn, for a picture with the usual ground. */
  public Place place(String name, Location at, Size size) {
    return place(name, at, Boards.of(size), Conditions.USUAL);
  }

  /** Reads a place by id or path, or makes one of a colour, and fits it to the stage. */
  public Place place(String name, Location at, Boards boards, Conditions conditions) {
    Optional<Color> colour =
        find(Kind.PLACE, name).isPresent() ? Optional.empty() : Colors.parse(name);
    if (colour.isPresent()) {
      return new Place(name, colour.get(), SolidLook.STONE);
    }
    Path file = file(Kind.PLACE, name, at);
    if (!Names.ending(file).equals("json")) {
      return Places.covering(name, artwork(file, at), boards, conditions);
    }
    PlacePack pack = placePack(file, at);
    Artwork art = artwork(pack.svg(), pack.svgAt());
    for (String layer : Dressed.missing(art, pack.layers())) {
      inputs
          .diagnostics()
          .warning(
              "unknown-layer",
              pack.svgAt(),
              "the picture has no layer " + Names.quoted(layer),
              "name one so, or take it out of layers");
    }
    return Places.toScale(name, art, pack, boards, conditions);
  }

  /** Returns a place with props standing at its back as scenery. */
  public Place decorated(Place place, List<String> props, Location at, Boards boards) {
    List<Drawing> things =
        props.stream()
            .map(
                name ->
                    thing(Kind.PROP, name, at)
                        .map(thing -> thing.enlarged(Decor.LARGEST))
                        .orElseGet(() -> prop(name, at))
                        .drawing())
            .toList();
    return place.with(Decor.of(things, boards, place.light()));
  }

  /** Reads a place's JSON file, without its artwork. */
  public PlacePack placePack(Path file, Location at) {
    return shelf.get(PlacePack.class, file, at, inputs, own -> PlacePack.read(file, at, own));
  }

  /** Reads the recipe of a sound or of music. */
  public Audible recipe(Path file, Location at) {
    return shelf.get(Audible.class, file, at, inputs, own -> Recipe.read(file, at, own));
  }

  private Artwork artwork(Path file, Location at) {
    return shelf.get(Artwork.class, file, at, inputs, own -> ArtFiles.read(file, at, own));
  }

  /** Returns the file that an id or a path stands for. */
  public Path file(Kind kind, String name, Location at) {
    if (isPath(kind, name)) {
      if (name.matches("(?i)[a-z][a-z0-9+.-]+://.*")) {
        throw InputException.of(
            "network", at, "nothing is fetched from a network", "save the file, and name its path");
      }
      return Inputs.resolve(name, at);
    }
    return find(kind, name).orElseThrow(() -> unknown(kind, name, at)).file();
  }

  private InputException unknown(Kind kind, String name, Location at) {
    List<String> known = new ArrayList<>(packs(kind).stream().map(Pack::id).toList());
    if (kind == Kind.PLACE) {
      known.add("transparent");
    }
    if ((kind == Kind.PROP || kind == Kind.BODY) && Names.nearest(name, known).isEmpty()) {
      Things.in(name)
          .map(match -> match.thing().id())
          .or(() -> Names.nearest(name, Things.all().keySet()))
          .ifPresent(known::add);
    }
    return InputException.unknown(kind.word(), name, known, at);
  }

  /** Tells whether a name stands for a file rather than for a pack's id. */
  public boolean isPath(Kind kind, String name) {
    return (name.contains("/") || name.contains("\\") || FILE_NAME.matcher(name).matches())
        && byId(kind, name).isEmpty();
  }
}

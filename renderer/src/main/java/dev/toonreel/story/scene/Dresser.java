package dev.toonreel.story.scene;

import dev.toonreel.library.Library;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Key;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import dev.toonreel.story.looks.Designer;
import dev.toonreel.story.looks.Look;
import dev.toonreel.story.step.Wear;
import java.awt.Color;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the keys that say how a member of the cast looks: {@code looks}, {@code build}, {@code
 * wears} and {@code colors}.
 */
public final class Dresser {
  private final Library library;
  private final Diagnostics diagnostics;
  private final Designer designer;

  /** Whether the scene's voice is {@code auto}, so that a look may choose one. */
  private final boolean speaks;

  /** Makes one for one cast, whose scene has this voice. */
  public Dresser(Library library, Node usualVoice) {
    this.library = library;
    this.diagnostics = library.inputs().diagnostics();
    this.designer = new Designer(library);
    this.speaks =
        (usualVoice instanceof Node.Scalar voice && Names.normal(voice.value()).equals("auto"));
  }

  /** Returns the names of the keys that a member of the cast may have. */
  public static List<String> keys() {
    return Key.names(CastReader.KEYS);
  }

  /** Tells whether a name is that of a shared cast's file. */
  public static boolean isCastFile(String name) {
    return name.matches("(?is).*\\.cast\\.ya?ml");
  }

  /** Returns the members of a cast: a mapping, or the name of a file that holds one. */
  public static List<Node.Entry> members(Node cast, Library library) {
    Node members = cast;
    if (cast instanceof Node.Scalar file
        && !file.isNull()
        && Names.normal(file.value()).matches(".*\\.(ya?ml|json)")) {
      members =
          Trees.read(
              library.inputs().text(Inputs.resolve(file.name(), file.at()), file.at()),
              library.inputs().diagnostics());
      // The file may hold the members alone, or stand as they do in a scene.
      members = value(members, "cast").filter(Node.Mapping.class::isInstance).orElse(members);
    }
    return members.entries().stream()
        .map(entry -> new Node.Entry(entry.key(), spelledOut(entry.value())))
        .toList();
  }

  /** Reads {@code rex: dog} as {@code rex: {body: dog}}. */
  private static Node spelledOut(Node value) {
    return value instanceof Node.Scalar body && !body.isNull()
        ? new Node.Mapping(
            List.of(new Node.Entry(new Node.Scalar("body", false, body.at()), body)), body.at())
        : value;
  }

  /** Returns the value of one of an actor's keys. */
  public static Optional<Node> value(Node actor, String key) {
    return actor.entries().stream()
        .filter(entry -> Names.normal(entry.name()).equals(key))
        .map(Node.Entry::value)
        .findFirst();
  }

  /** Returns an actor's keys, with what its {@code looks} say in place of that key. */
  Node described(String id, Node actor) {
    if (value(actor, "looks").isEmpty()
        || value(actor, "body").filter(Node.Mapping.class::isInstance).isPresent()) {
      return actor;
    }
    return complete(
        actor, design(value(actor, "name").map(Node::text).orElse(id), "", "", actor).look());
  }

  /**
   * Designs someone from words, and from the keys that it is given, its {@code looks} among them.
   */
  public Designer.Design design(String name, String words, String pronoun, Node actor) {
    String all =
        Stream.concat(value(actor, "looks").map(Node::text).stream(), Stream.of(words))
            .collect(Collectors.joining(", "));
    return designer.design(
        new Designer.Brief(
            name,
            all,
            pronoun,
            value(actor, "body"),
            value(actor, "wears").map(this::items),
            actor.at()));
  }

  /**
   * Returns an actor's keys, with those of a look where they are not given. Colours count one by
   * one.
   */
  public Node.Mapping complete(Node given, Look look) {
    Location at = given.at();
    Map<String, Node.Entry> keys = new LinkedHashMap<>();
    BiConsumer<String, Node> put =
        (key, value) -> keys.put(key, new Node.Entry(new Node.Scalar(key, true, at), value));
    Function<String, Node> text = value -> new Node.Scalar(Variables.literal(value), true, at);
    Map<String, String> texts = new LinkedHashMap<>();
    texts.put("body", look.body());
    texts.put("build", look.build());
    texts.put("role", look.role());
    texts.put("mood", look.mood());
    texts.put("voice", speaks && !look.voice().isEmpty() ? "auto:" + look.voice() : "");
    texts.values().removeIf(String::isEmpty);
    texts.forEach((key, value) -> put.accept(key, text.apply(value)));
    if (!look.wears().isEmpty()) {
      put.accept(
          "wears",
          new Node.Sequence(look.wears().stream().map(item -> text.apply(item.id())).toList(), at));
    }
    given.entries().forEach(entry -> keys.put(Names.normal(entry.name()), entry));
    keys.remove("looks");
    Map<String, Node.Entry> colors = new LinkedHashMap<>();
    look.colors()
        .forEach(
            (slot, color) ->
                colors.put(
                    slot, new Node.Entry(new Node.Scalar(slot, true, at), text.apply(color))));
    Optional.ofNullable(keys.get("colors"))
        .ifPresent(
            own ->
                own.value()
                    .entries()
                    .forEach(entry -> colors.put(Names.normal(entry.name()), entry)));
    if (!colors.isEmpty()) {
      put.accept("colors", new Node.Mapping(List.copyOf(colors.values()), at));
    }
    return new Node.Mapping(List.copyOf(keys.values()), at);
  }

  /** Returns an actor's body in its build, with nothing on. */
  public Body figure(Node body, Optional<Node> build) {
    Body figure =
        body instanceof Node.Mapping
            ? PictureReader.read(body, library)
            : library.figure(body.name(), body.at());
    return build.map(name -> library.build(figure, name)).orElse(figure);
  }

  /** Returns a body in an actor's clothes and colours. */
  Body dressed(Body figure, Fields actor) {
    List<WardrobeItem> items =
        actor.get("wears", this::items).orElse(List.of()).stream()
            .filter(item -> Wear.fits(figure, item, actor.at("wears"), diagnostics))
            .toList();
    Body body =
        items.isEmpty() && !figure.dresses()
            ? figure
            : diagnostics.attempt(() -> library.wardrobe().dress(figure, items)).orElse(figure);
    Map<String, Color> colors = new LinkedHashMap<>();
    for (Node.Entry entry : actor.get("colors", Node::entries).orElse(List.of())) {
      Optional<String> slot = diagnostics.attempt(() -> entry.key().oneOf("slot", slots(body)));
      Optional<Color> color = diagnostics.attempt(() -> color(entry.value()));
      if (slot.isPresent() && color.isPresent()) {
        colors.put(slot.get(), color.get());
      }
    }
    return body.recolored(colors);
  }

  /** A colour may be for something that is put on later. */
  private Set<String> slots(Body body) {
    Set<String> slots = new LinkedHashSet<>(body.slots().keySet());
    if (body.dresses()) {
      library.wardrobe().items().forEach(item -> slots.addAll(item.colorSlots()));
    }
    return slots;
  }

  /** Reads a list of items, or their names with commas between. */
  private List<WardrobeItem> items(Node wears) {
    List<Node> names =
        wears instanceof Node.Scalar text && !text.isNull()
            ? Stream.of(text.value().split(",| and "))
                .filter(name -> !name.isBlank())
                .<Node>map(name -> new Node.Scalar(name, true, text.at()))
                .toList()
            : wears.items();
    return names.stream()
        .filter(name -> !name.isNone())
        .flatMap(
            name ->
                diagnostics.attempt(() -> library.wardrobe().item(name.name(), name.at())).stream())
        .toList();
  }

  private static Color color(Node value) {
    return Colors.parse(value.name())
        .orElseThrow(
            () ->
                InputException.of(
                    "bad-color",
                    value.at(),
                    Names.quoted(value.name()) + " is not a colour",
                    "write a CSS colour, such as \"#e8604c\" or tomato"));
  }
}

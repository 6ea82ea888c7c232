package dev.toonreel.tools.catalog;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Pack;
import dev.toonreel.puppet.move.MoveFiles;
import dev.toonreel.puppet.move.MoveInfo;
import dev.toonreel.puppet.rig.WardrobeItem;
import dev.toonreel.source.BuiltIns;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a pack says of itself, read without its program or artwork. Its fields are a promise to
 * scripts; text that the pack leaves out is empty.
 *
 * @param file empty for a built-in pack
 */
public record Listing(
    String kind,
    String id,
    String name,
    String summary,
    List<String> aliases,
    String set,
    String version,
    String license,
    String author,
    String file) {

  /** Lists something built in that is no file of its own, such as a voice. */
  static Listing builtIn(String kind, String id, String summary, List<String> aliases) {
    return new Listing(kind, id, id, summary, aliases, "", "", "", "", "");
  }

  static Listing of(WardrobeItem item) {
    return new Listing(
        "wardrobe",
        item.id(),
        item.id(),
        item.slot().id(),
        item.words(),
        "",
        "",
        "",
        "",
        BuiltIns.holds(item.file()) ? "" : item.file().toString());
  }

  boolean holds(String word) {
    return Stream.concat(Stream.of(id, name, summary), aliases.stream())
            .anyMatch(text -> Names.normal(text).contains(Names.normal(word)))
        || Stream.of(kind, set).anyMatch(Names.normal(word)::equals);
  }

  static Listing of(Pack pack, Inputs inputs) {
    Inputs own = inputs.fork();
    Optional<Listing> read =
        own.diagnostics()
            .attempt(() -> pack.kind() == Kind.MOVE ? ofMove(pack, own) : ofArt(pack, own));
    if (read.isEmpty()) {
      inputs
          .diagnostics()
          .warning(
              "broken-pack",
              Location.CALL,
              pack.file() + " cannot be read",
              "toonreel check tells why");
    }
    return read.orElseGet(() -> of(pack, Map.of(), List.of()));
  }

  private static Listing ofMove(Pack pack, Inputs inputs) {
    MoveInfo info = MoveFiles.info(pack.file(), inputs);
    return of(
        pack,
        Map.of(
            "name",
            info.name(),
            "about",
            info.about().summary(),
            "set",
            info.set(),
            "version",
            info.version(),
            "license",
            info.license(),
            "author",
            info.author()),
        info.aliases());
  }

  private static Listing ofArt(Pack pack, Inputs inputs) {
    Map<String, String> facts = new HashMap<>();
    List<String> words = new ArrayList<>();
    if (Set.of("json", "yaml", "yml").contains(Names.ending(pack.file()))) {
      for (Node.Entry entry :
          Trees.read(inputs.text(pack.file(), Location.CALL), inputs.diagnostics()).entries()) {
        if (entry.value() instanceof Node.Scalar text && !text.isNull()) {
          facts.put(Names.normal(entry.name()), text.value());
        } else if (entry.name().equals("words")) {
          entry.value().items().forEach(word -> words.add(word.text()));
        }
      }
    }
    return of(pack, facts, List.copyOf(words));
  }

  private static Listing of(Pack pack, Map<String, String> facts, List<String> aliases) {
    return new Listing(
        pack.kind().word(),
        pack.id(),
        facts.getOrDefault("name", pack.id()),
        facts.getOrDefault("about", ""),
        aliases,
        facts.getOrDefault("set", ""),
        facts.getOrDefault("version", ""),
        facts.getOrDefault("license", ""),
        facts.getOrDefault("author", ""),
        pack.builtIn() ? "" : pack.file().toString());
  }
}

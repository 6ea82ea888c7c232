package dev.toonreel.tools.convert;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.SoundFinder;
import dev.toonreel.picture.drawing.Colors;
import dev.toonreel.source.FrameRate;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.story.scene.Dresser;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.scene.Variables;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Makes a script's scene play the same from another folder, without the options of this call. */
final class Rehousing {
  private static final Map<String, Kind> PACKS =
      Map.of(
          "body",
          Kind.BODY,
          "place",
          Kind.PLACE,
          "does",
          Kind.MOVE,
          "image",
          Kind.PROP,
          "style",
          Kind.STYLE);
  private static final Set<String> FILES = Set.of("music", "sound");

  private final Library library;
  private final Path from;
  private final Path to;

  /** Takes the folders of the script and of the scene. */
  Rehousing(Library library, Path from, Path to) {
    this.library = library;
    this.from = from;
    this.to = Inputs.real(to);
  }

  Node scene(Node tree, Overrides overrides) {
    Location at = tree.at();
    List<Node.Entry> entries = new ArrayList<>(moved(tree).entries());
    String style = overrides.style();
    if (style != null && library.isPath(Kind.STYLE, style)) {
      // The caller's path starts from the working folder, not from the script's.
      String way = Variables.literal(wayTo(Path.of(style)));
      entries.replaceAll(
          entry ->
              entry.name().equals("style") ? new Node.Entry(entry.key(), text(way, at)) : entry);
    }
    int afterSize = entries.stream().map(Node.Entry::name).toList().indexOf("size") + 1;
    if (!overrides.packs().isEmpty()) {
      List<Node> folders =
          overrides.packs().stream()
              .<Node>map(folder -> text(Variables.literal(wayTo(folder)), at))
              .toList();
      entries.add(afterSize, new Node.Entry(text("packs", at), new Node.Sequence(folders, at)));
    }
    FrameRate rate = overrides.rate();
    if (rate != null) {
      entries.add(
          afterSize, new Node.Entry(text("fps", at), new Node.Scalar(rate.toString(), false, at)));
    }
    return new Node.Mapping(entries, at);
  }

  private Node moved(Node node) {
    if (node instanceof Node.Sequence list) {
      return new Node.Sequence(list.values().stream().map(this::moved).toList(), list.at());
    }
    return node instanceof Node.Mapping mapping
        ? new Node.Mapping(mapping.values().stream().map(this::moved).toList(), mapping.at())
        : node;
  }

  private Node.Entry moved(Node.Entry entry) {
    if (!(entry.value() instanceof Node.Scalar scalar)) {
      return new Node.Entry(entry.key(), moved(entry.value()));
    }
    Kind kind = PACKS.get(entry.name());
    String name = scalar.value();
    boolean isPath =
        kind == null
            ? FILES.contains(entry.name()) && isSoundFile(scalar)
            : library.isPath(kind, name) && Colors.parse(name).isEmpty();
    // A member of a shared cast names its files from that cast's own folder.
    Path base =
        Dresser.isCastFile(scalar.at().source().name()) ? scalar.at().source().folder() : from;
    if (!isPath || Path.of(name).isAbsolute() || wayTo(base).equals(".")) {
      return entry;
    }
    return new Node.Entry(
        entry.key(),
        text(Variables.literal(wayTo(base)) + "/" + name.replaceFirst("^\\./", ""), scalar.at()));
  }

  private boolean isSoundFile(Node.Scalar name) {
    return library.isPath(Kind.SOUND, name.value())
        || new SoundFinder(library).isBeside(name.value(), name.at());
  }

  /** Real paths, since ".." from a linked folder leads to the real one's parent. */
  private String wayTo(Path folder) {
    Path real = Inputs.real(folder);
    Path way = Objects.equals(real.getRoot(), to.getRoot()) ? to.relativize(real) : real;
    return way.toString().isEmpty() ? "." : way.toString().replace(File.separatorChar, '/');
  }

  private static Node.Scalar text(String text, Location at) {
    return new Node.Scalar(text, true, at);
  }
}

package dev.toonreel.puppet.move;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Fields;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.source.Node;
import dev.toonreel.source.SourceText;
import dev.toonreel.source.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads and writes moves in both forms. A reader reports warnings to its diagnostics, and throws
 * {@link InputException} with all of a file's errors.
 */
public final class MoveFiles {
  private static final List<String> PACK_KEYS =
      Stream.concat(MoveInfo.KEYS.stream(), Stream.of("id", "params", "scripts", "$schema"))
          .toList();
  private static final Pattern OPENS_AS_PACK = Pattern.compile("\\s*+\\{");

  private MoveFiles() {}

  /** Reads a JSON pack, or a text move with its sidecar if it has one. */
  public static Move read(Path file, Location namedAt, Inputs inputs) {
    SourceText source = inputs.text(file, namedAt);
    String id = Names.stem(file);
    if (isPack(source)) {
      return parse(source, id, inputs.diagnostics());
    }
    return checked(
        inputs.diagnostics(),
        faults -> {
          MoveInfo info =
              faults.attempt(() -> readSidecar(file, inputs, faults)).orElse(MoveInfo.bare(id));
          return new Move(info, TextReader.read(source, faults));
        });
  }

  /** Reads either form from text; {@code id} serves unless a JSON pack states its own. */
  public static Move parse(SourceText source, String id, Diagnostics diagnostics) {
    return checked(
        diagnostics,
        faults -> {
          if (!isPack(source)) {
            return new Move(MoveInfo.bare(id), TextReader.read(source, faults));
          }
          Fields pack = fields(source, PACK_KEYS, faults);
          return new Move(packInfo(pack, id, faults), MovePackReader.read(pack, faults));
        });
  }

  /** Reads a move's facts alone, without parsing its program. */
  public static MoveInfo info(Path file, Inputs inputs) {
    return checked(
        inputs.diagnostics(),
        faults ->
            Names.ending(file).equals("json")
                ? packInfo(
                    fields(inputs.text(file, Location.CALL), PACK_KEYS, faults),
                    Names.stem(file),
                    faults)
                : readSidecar(file, inputs, faults));
  }

  /** Returns the program as text, which ends with a line end. Comments are not kept. */
  public static String text(Move move) {
    return Printer.print(move.program());
  }

  /** Returns the whole pack as JSON, which ends with a line end. */
  public static String json(Move move) {
    return TreeText.json(PackWriter.pack(move.info(), move.program()));
  }

  /** Returns the YAML that keeps a move's facts beside its text; empty if it states none. */
  public static Optional<String> sidecar(Move move) {
    String yaml = TreeText.yaml(PackWriter.sidecar(move.info()));
    return yaml.equals(TreeText.yaml(PackWriter.sidecar(MoveInfo.bare(move.id()))))
        ? Optional.empty()
        : Optional.of(yaml);
  }

  /** Returns where a text move's sidecar belongs: {@code nod.about.yaml} for {@code nod.move}. */
  public static Path sidecarOf(Path file) {
    return file.resolveSibling(Names.stem(file) + ".about.yaml");
  }

  /** Returns a file and, for a text move, the sidecar that would change it even by appearing. */
  public static Stream<Path> withSidecar(Path file) {
    return Names.ending(file).equals("move") ? Stream.of(file, sidecarOf(file)) : Stream.of(file);
  }

  private static boolean isPack(SourceText source) {
    return source.name().toLowerCase(Locale.ROOT).endsWith(".json")
        || OPENS_AS_PACK.matcher(source.text()).lookingAt();
  }

  private static MoveInfo packInfo(Fields pack, String id, Diagnostics faults) {
    return MoveInfo.read(pack.get("id", Node::name).orElse(id), pack, faults);
  }

  private static MoveInfo readSidecar(Path file, Inputs inputs, Diagnostics faults) {
    Path sidecar = sidecarOf(file);
    if (!Files.exists(sidecar)) {
      return MoveInfo.bare(Names.stem(file));
    }
    SourceText source = inputs.text(sidecar, SourceText.of(file.toString(), "").whole());
    return MoveInfo.read(Names.stem(file), fields(source, MoveInfo.KEYS, faults), faults);
  }

  private static Fields fields(SourceText source, List<String> keys, Diagnostics faults) {
    Node root = Trees.read(source, faults);
    Fields.checkVersion(root);
    return new Fields(root, keys, faults);
  }

  /** Runs a reader on faults of its own, so that another file's errors do not fail this one. */
  static <T> T checked(Diagnostics diagnostics, Function<Diagnostics, T> reader) {
    Diagnostics faults = new Diagnostics();
    Optional<T> read = faults.attempt(() -> reader.apply(faults));
    diagnostics.addAll(faults.list().stream().filter(each -> !each.isError()).toList());
    faults.throwIfErrors();
    return read.orElseThrow();
  }
}

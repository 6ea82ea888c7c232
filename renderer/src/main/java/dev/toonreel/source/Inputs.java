package dev.toonreel.source;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Opens every file that one load needs. It keeps them under the root folder if there is one, bounds
 * their size and remembers them, so that a batch can tell when a clip is stale and no output
 * replaces an input.
 */
public final class Inputs {
  private final @Nullable Path root;
  private final Diagnostics diagnostics = new Diagnostics();
  private final Map<Path, Edition> files = new LinkedHashMap<>();
  private final Set<Path> folders = new LinkedHashSet<>();

  /** Allows any file. */
  public Inputs() {
    this(null);
  }

  /** Allows only files whose real path is under {@code root}, and the built-in packs. */
  public Inputs(@Nullable Path root) {
    if (root != null && !Files.isDirectory(root)) {
      throw InputException.of("missing-file", Location.CALL, "no folder " + root);
    }
    this.root = root == null ? null : real(root);
  }

  public Optional<Path> root() {
    return Optional.ofNullable(root);
  }

  public Diagnostics diagnostics() {
    return diagnostics;
  }

  /** Returns the files asked for so far, as absolute paths; missing ones too. */
  public synchronized Set<Path> files() {
    return new LinkedHashSet<>(files.keySet());
  }

  /** Returns those files, each as it stood before it was first read. */
  public synchronized Map<Path, Edition> editions() {
    return new LinkedHashMap<>(files);
  }

  /** Returns a file that has been saved since it was asked for, if there is one. */
  public Optional<Path> changed() {
    return editions().entrySet().stream()
        .filter(file -> !file.getValue().equals(Edition.of(file.getKey())))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  /** Returns the files asked for so far that are not built in. */
  public Set<Path> userFiles() {
    Set<Path> own = files();
    own.removeIf(BuiltIns::holds);
    return own;
  }

  /** Records a folder that is searched for packs, where a new file could change the load. */
  public synchronized void searched(Path folder) {
    folders.add(folder.toAbsolutePath());
  }

  /** Returns the folders searched so far, as absolute paths; missing ones too. */
  public synchronized Set<Path> folders() {
    return new LinkedHashSet<>(folders);
  }

  /** Returns a fresh record of files and faults under the same root, to be {@link #absorb}ed. */
  public Inputs fork() {
    return new Inputs(root);
  }

  /** Takes over what another load read and found. */
  public void absorb(Inputs other) {
    Map<Path, Edition> theirs = other.editions();
    synchronized (this) {
      theirs.forEach(files::putIfAbsent);
    }
    diagnostics.addAll(other.diagnostics.list());
  }

  /** Returns the path that a file means by a name, which is relative to that file. */
  public static Path resolve(String name, Location at) {
    try {
      return at.source().folder().resolve(name);
    } catch (InvalidPathException e) {
      throw InputException.of("bad-path", at, Names.quoted(name) + " cannot name a file");
    }
  }

  /**
   * Tells whether a path may be read: the caller's own always, one that a file names if in the
   * root.
   */
  public boolean allows(Path path, Location namedAt) {
    return root == null
        || namedAt.equals(Location.CALL)
        || BuiltIns.holds(path)
        || real(path).startsWith(root);
  }

  /** Refuses a path that a file names if it leads out of the root folder, existing or not. */
  public void confine(Path path, Location namedAt) {
    if (!allows(path, namedAt)) {
      throw InputException.of("outside-root", namedAt, path + " is outside the root folder");
    }
  }

  /** Checks and records a file that the caller will open by itself, and returns it. */
  public Path open(Path file, Location namedAt) {
    confine(file, namedAt);
    synchronized (this) {
      files.computeIfAbsent(file.toAbsolutePath(), Edition::of);
    }
    if (Files.isDirectory(file)) {
      throw InputException.of("missing-file", namedAt, file + " is a folder, not a file");
    }
    if (!Files.exists(file)) {
      throw InputException.of("missing-file", namedAt, "no file " + file, nearestFile(file));
    }
    // A pipe or a device that a scene names could block for ever; the caller's own may be one.
    if (!Files.isReadable(file) || (!Files.isRegularFile(file) && !namedAt.equals(Location.CALL))) {
      throw InputException.of("unreadable-file", namedAt, "cannot read " + file);
    }
    return file;
  }

  /** Reads a file of at most {@link Limits#FILE_BYTES}. */
  public byte[] bytes(Path file, Location namedAt) {
    try (InputStream in = Files.newInputStream(open(file, namedAt))) {
      return bounded(in, file.toString(), namedAt);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  /** Reads a text file of at most {@link Limits#FILE_BYTES}. */
  public SourceText text(Path file, Location namedAt) {
    return SourceText.decode(file.toString(), bytes(file, namedAt), file.resolveSibling(""));
  }

  /** Reads text of at most {@link Limits#FILE_BYTES} from a stream, which stays open. */
  public static SourceText text(String name, InputStream in) {
    try {
      return SourceText.decode(name, bounded(in, name, Location.CALL), Path.of(""));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + name + ": " + e.getMessage(), e);
    }
  }

  private static byte[] bounded(InputStream in, String name, Location at) throws IOException {
    byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
    if (bytes.length > Limits.FILE_BYTES) {
      throw InputException.of("limit", at, name + " is past the limit of 32 MB a file");
    }
    return bytes;
  }

  private static @Nullable String nearestFile(Path file) {
    try (Stream<Path> siblings = Files.list(file.toAbsolutePath().resolveSibling(""))) {
      List<String> names =
          siblings.map(each -> String.valueOf(each.getFileName())).sorted().toList();
      return Names.nearest(String.valueOf(file.getFileName()), names)
          .map(nearest -> "did you mean \"" + nearest + "\"?")
          .orElse(null);
    } catch (IOException e) {
      return "there is no folder " + file.resolveSibling("");
    }
  }

  /** Returns where a path really leads, through links, though its last parts may not exist. */
  public static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException e) {
      Path parent = absolute.getParent();
      Path within =
          parent == null ? absolute : real(parent).resolve(absolute.getFileName()).normalize();
      // Going up out of a missing folder, as in new/../link, may come to a link after all.
      return !within.equals(absolute) && Files.exists(within) ? real(within) : within;
    }
  }
}

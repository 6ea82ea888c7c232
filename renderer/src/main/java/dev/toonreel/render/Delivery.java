package dev.toonreel.render;

import dev.toonreel.RenderOptions;
import dev.toonreel.media.Destination;
import dev.toonreel.source.Inputs;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Files that are written out of sight and then appear together, or not at all. Closing it, or the
 * end of the process by SIGINT or SIGTERM, removes whatever was not committed.
 *
 * <pre>{@code
 * try (Delivery delivery = new Delivery()) {
 *   delivery.write(sheet, out -> ...);
 *   delivery.write(index, out -> ...);
 *   delivery.commit();
 * }
 * }</pre>
 */
public final class Delivery implements AutoCloseable {
  private record Move(Destination from, Path target, Path older) {}

  /** By folder. */
  private final Map<Path, Workspace> workspaces = new LinkedHashMap<>();

  private final List<Stream<Move>> moves = new ArrayList<>();
  private final Thread onShutdown = new Thread(this::abandon, "toonreel-tidy");
  private int reserved;
  private boolean abandoned;

  /** Starts an empty delivery. */
  public Delivery() {
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException ending) {
      throw stopped();
    }
  }

  /** Adds a file with its content. A link is followed, and stays a link. */
  public void write(Path target, WholeFile.Content content) throws IOException {
    Outputs.checkFile(target, Set.of());
    Destination destination = reserve(target, 1, only -> Inputs.real(target)).apply(0);
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(destination.file()))) {
      content.writeTo(out);
    } catch (IOException e) {
      throw destination.explain(e);
    }
  }

  /** Adds many files, made side by side on the options' threads; progress counts files. */
  public void writeAll(Map<Path, WholeFile.Content> files, RenderOptions options)
      throws IOException {
    try (Workers workers = new Workers(options.cancelled())) {
      ExecutorService team = workers.team("write", options.threads());
      List<CompletableFuture<?>> jobs = new ArrayList<>();
      files.forEach(
          (target, content) ->
              jobs.add(workers.after(Workers.NOW, team, () -> write(target, content))));
      for (int done = 0; done < jobs.size(); done++) {
        workers.await(jobs.get(done));
        options.progress().update(done + 1, jobs.size());
      }
    }
  }

  /**
   * Adds files of one folder that the caller will write, numbered from 0.
   *
   * @param name what messages call them
   */
  synchronized IntFunction<Destination> reserve(Path name, int count, IntFunction<Path> targets)
      throws IOException {
    Workspace workspace = workspace(targets.apply(0).resolveSibling(""), name.toString());
    String id = ++reserved + "-";
    IntFunction<Destination> files =
        file ->
            new Destination(
                workspace.fresh(id + file), (count == 1 ? name : targets.apply(file)).toString());
    moves.add(
        IntStream.range(0, count)
            .mapToObj(
                file ->
                    new Move(files.apply(file), targets.apply(file), workspace.older(id + file))));
    return files;
  }

  /** Returns numbered temporary files, which last until the delivery is closed. */
  synchronized IntFunction<Destination> scratch() throws IOException {
    Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    String name = "a temporary file in " + folder;
    Workspace workspace = workspace(folder, name);
    String id = ++reserved + "-";
    return file -> new Destination(workspace.fresh(id + file), name);
  }

  private Workspace workspace(Path folder, String name) throws IOException {
    throwIfAbandoned();
    Path real = Inputs.real(folder);
    try {
      Workspace workspace = workspaces.get(real);
      if (workspace == null) {
        workspace = Workspace.in(real);
        workspaces.put(real, workspace);
      }
      return workspace;
    } catch (IOException e) {
      throw new Destination(folder, name).explain(e);
    }
  }

  /** Puts every file in its place. If one cannot be, the older files are all put back. */
  public synchronized void commit() throws IOException {
    throwIfAbandoned();
    Deque<Move> done = new ArrayDeque<>();
    for (Stream<Move> each : moves) {
      for (Move move : each.toList()) {
        try {
          keepOlder(move);
          Files.move(move.from().file(), move.target(), StandardCopyOption.ATOMIC_MOVE);
          done.push(move);
        } catch (IOException e) {
          IOException failure = move.from().explain(e);
          done.forEach(undone -> undo(undone, failure));
          throw failure;
        }
      }
    }
    moves.clear();
  }

  private static void keepOlder(Move move) throws IOException {
    if (!Files.isRegularFile(move.target())) {
      return;
    }
    try {
      // A second name, not a move: the older file stays in place until the new one replaces it.
      Files.createLink(move.older(), move.target());
    } catch (IOException | UnsupportedOperationException noLinks) {
      Files.copy(move.target(), move.older());
    }
    PosixFileAttributeView older =
        Files.getFileAttributeView(move.target(), PosixFileAttributeView.class);
    if (older != null) {
      Set<PosixFilePermission> permissions = older.readAttributes().permissions();
      if (!permissions.equals(Files.getPosixFilePermissions(move.from().file()))) {
        Files.setPosixFilePermissions(move.from().file(), permissions);
      }
    }
  }

  private static void undo(Move move, IOException failure) {
    try {
      if (Files.exists(move.older())) {
        Files.move(move.older(), move.target(), StandardCopyOption.ATOMIC_MOVE);
      } else {
        Files.delete(move.target());
      }
    } catch (IOException e) {
      failure.addSuppressed(e);
    }
  }

  /** Throws {@link CancellationException} once the files are gone because the process is ending. */
  synchronized void throwIfAbandoned() {
    if (abandoned) {
      throw stopped();
    }
  }

  private static CancellationException stopped() {
    return new CancellationException("stopped");
  }

  private synchronized void abandon() {
    abandoned = true;
    // Last first: an earlier workspace may have made the folder that holds a later one.
    new ArrayDeque<>(workspaces.values()).descendingIterator().forEachRemaining(Workspace::remove);
    workspaces.clear();
  }

  @Override
  public void close() {
    abandon();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException ignored) {
      // The process is ending, and the hook has nothing left to do.
    }
  }
}

package dev.toonreel.render;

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
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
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

  private final List<Workspace> workspaces = new ArrayList<>();
  private final List<Stream<Move>> moves = new ArrayList<>();
  private final Thread onShutdown = new Thread(this::abandon, "toonreel-tidy");
  private boolean abandoned;

  /** Starts an empty delivery. */
  public Delivery() {
    try {
      Runtime.getRuntime().addShutdownHook(onShutdown);
    } catch (IllegalStateException ending) {
      throw stopped();
    }
  }

  /** Adds a file with its content. */
  public void write(Path target, WholeFile.Content content) throws IOException {
    Destination destination = reserve(target);
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(destination.file()))) {
      content.writeTo(out);
    } catch (IOException e) {
      throw destination.explain(e);
    }
  }

  /** Adds a file that the caller will write. A link is followed, and stays a link. */
  synchronized Destination reserve(Path target) throws IOException {
    Outputs.checkFile(target, Set.of());
    Workspace workspace = workspace(target);
    Destination destination = new Destination(workspace.fresh("file"), target.toString());
    moves.add(Stream.of(new Move(destination, Inputs.real(target), workspace.older("file"))));
    return destination;
  }

  /** Adds the files of a range of frames; the function takes frame numbers in that range. */
  synchronized IntFunction<Destination> reserve(Sequence sequence, int first, int end)
      throws IOException {
    Workspace workspace = workspace(sequence.pattern());
    IntFunction<Path> targets = frame -> sequence.pattern().resolveSibling(sequence.name(frame));
    IntFunction<Destination> files =
        frame -> new Destination(workspace.fresh("" + frame), targets.apply(frame).toString());
    moves.add(
        IntStream.range(first, end)
            .mapToObj(
                frame ->
                    new Move(
                        files.apply(frame), targets.apply(frame), workspace.older("" + frame))));
    return files;
  }

  private Workspace workspace(Path target) throws IOException {
    throwIfAbandoned();
    try {
      Workspace workspace = Workspace.beside(Inputs.real(target));
      workspaces.add(workspace);
      return workspace;
    } catch (IOException e) {
      throw new Destination(target, target.toString()).explain(e);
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
    Collections.reverse(workspaces);
    workspaces.forEach(Workspace::remove);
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

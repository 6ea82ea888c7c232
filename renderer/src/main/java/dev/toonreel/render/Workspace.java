package dev.toonreel.render;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A hidden folder beside an output, in which its files are made. The process holds a lock in it, so
 * a folder whose lock is free was left by a process that was killed.
 *
 * <p>The lock has a file of its own, because POSIX drops a lock when any handle on its file closes.
 */
final class Workspace {
  private static final String LOCK = "lock";
  private static final int ATTEMPTS = 100;

  /**
   * Holds the workspaces of one folder, so that finding leftovers never lists a folder of many
   * clips. Users who share a folder could not write in each other's.
   */
  private static final String HIDDEN =
      ".toonreel-" + HexFormat.of().toHexDigits(System.getProperty("user.name", "").hashCode());

  /** The names of this process's workspaces, whose lock files it must not open a second time. */
  private static final Set<String> OURS = ConcurrentHashMap.newKeySet();

  private final Path folder;
  private final FileChannel lock;
  private final Deque<Path> madeFolders;

  private Workspace(Path folder, FileChannel lock, Deque<Path> madeFolders) {
    this.folder = folder;
    this.lock = lock;
    this.madeFolders = madeFolders;
  }

  /** Makes a workspace in a real path, and any missing folders; clears the leftovers there. */
  static Workspace in(Path parent) throws IOException {
    Path hidden = parent.resolve(HIDDEN);
    Deque<Path> made = new ArrayDeque<>();
    for (int attempt = 1; ; attempt++) {
      String name = Long.toHexString(ThreadLocalRandom.current().nextLong());
      Path folder = hidden.resolve(name);
      OURS.add(name);
      try {
        makeParents(folder, made);
        if (Files.isSymbolicLink(hidden)) {
          throw new FileSystemException(hidden.toString(), null, hidden + " is a link");
        }
        clearLeftovers(hidden);
        return new Workspace(folder, lock(Files.createDirectory(folder)), made);
      } catch (IOException e) {
        OURS.remove(name);
        // Until it is locked, another process may clear the folder away, or its empty parent.
        if (!(e instanceof NoSuchFileException || e instanceof FileAlreadyExistsException)
            || attempt == ATTEMPTS) {
          deleteQuietly(folder);
          made.forEach(Workspace::deleteQuietly);
          throw e;
        }
      }
    }
  }

  private static void makeParents(Path path, Deque<Path> made) throws IOException {
    Path parent = path.getParent();
    if (parent != null && !Files.isDirectory(parent)) {
      makeParents(parent, made);
      made.push(Files.createDirectories(parent));
    }
  }

  private static FileChannel lock(Path folder) throws IOException {
    Path file = folder.resolve(LOCK);
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try {
      channel.lock();
    } catch (IOException ignored) {
      // Some cluster file systems have no locks. There nothing is ever taken for a leftover.
    }
    if (!Files.exists(file)) {
      channel.close();
      throw new NoSuchFileException(file.toString());
    }
    return channel;
  }

  private static synchronized void clearLeftovers(Path hidden) {
    for (Path folder : list(hidden, name -> !OURS.contains(name))) {
      if (Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
        try (FileChannel channel =
            FileChannel.open(folder.resolve(LOCK), StandardOpenOption.WRITE)) {
          if (channel.tryLock() != null) {
            empty(folder);
          }
        } catch (IOException ignored) {
          // Not provably abandoned, so it goes only if it is empty.
        }
        deleteQuietly(folder);
      }
    }
  }

  /** Returns the path of a new file. */
  Path fresh(String name) {
    return folder.resolve("new-" + name);
  }

  /** Returns where an older file is kept until all outputs are in place. */
  Path older(String name) {
    return folder.resolve("old-" + name);
  }

  /** Removes the workspace, and the folders made for it if they are empty. */
  void remove() {
    // While the process is ending, other threads may still be adding files.
    for (int attempt = 0; attempt < ATTEMPTS && Files.exists(folder); attempt++) {
      empty(folder);
      try {
        lock.close();
      } catch (IOException ignored) {
        // Nothing was written to it.
      }
      deleteQuietly(folder);
    }
    OURS.remove(String.valueOf(folder.getFileName()));
    deleteQuietly(folder.resolveSibling(""));
    madeFolders.forEach(Workspace::deleteQuietly);
  }

  /** Deletes the lock last, so that a folder left half emptied is still known as a leftover. */
  private static void empty(Path folder) {
    list(folder, name -> !name.equals(LOCK)).forEach(Workspace::deleteQuietly);
    deleteQuietly(folder.resolve(LOCK));
  }

  /** Returns a folder's files that have such names, in no order; none if it cannot be read. */
  static List<Path> list(Path folder, Predicate<String> names) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> names.test(String.valueOf(file.getFileName()))).toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  private static void deleteQuietly(Path path) {
    try {
      Files.deleteIfExists(path);
    } catch (IOException ignored) {
      // A folder that is not empty is meant to stay, and tidying up must not hide a real failure.
    }
  }
}

package dev.toonreel.source;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A folder of things that are slow to make, each named for all that it was made from. It can only
 * save time: an entry that is damaged counts as missing, and one that cannot be written is not
 * kept. Any number of threads and processes may share it.
 */
public final class DiskCache {
  public static final DiskCache NONE = new DiskCache(null, 0);

  private static final long MOST_BYTES = 1L << 30;

  /** Nothing else is ever deleted, since the folder may be one that the user has other files in. */
  private static final Pattern OWN_FILE = Pattern.compile("[0-9a-f]{64}\\.kept(\\.[0-9a-f-]{36})?");

  private record Entry(Path file, long size, FileTime used) {}

  private final @Nullable Path folder;
  private final long mostBytes;

  /** The bytes that may be written before the folder is looked over again. */
  private final AtomicLong allowance = new AtomicLong();

  DiskCache(@Nullable Path folder, long mostBytes) {
    this.folder = folder;
    this.mostBytes = mostBytes;
  }

  public static DiskCache in(Path folder) {
    return new DiskCache(folder, MOST_BYTES);
  }

  /**
   * Returns the one in the user's cache folder. By XDG's rules, a relative path there is ignored.
   */
  public static DiskCache ofUser() {
    String home =
        Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return Stream.of(
            new File(System.getenv().getOrDefault("XDG_CACHE_HOME", "")), new File(home, ".cache"))
        .filter(File::isAbsolute)
        .findFirst()
        .map(base -> in(base.toPath().resolve("toonreel")))
        .orElse(NONE);
  }

  /**
   * Returns what was kept under a key, or else makes and keeps it.
   *
   * @param kind names a subfolder
   * @param key everything that the value depends on
   */
  public byte[] get(String kind, List<String> key, Supplier<byte[]> maker) {
    return find(kind, key)
        .orElseGet(
            () -> {
              byte[] made = maker.get();
              keep(kind, key, made);
              return made;
            });
  }

  public Optional<byte[]> find(String kind, List<String> key) {
    return folder == null ? Optional.empty() : read(folder.resolve(kind).resolve(name(key)));
  }

  public void keep(String kind, List<String> key, byte[] value) {
    if (folder != null) {
      write(folder, folder.resolve(kind).resolve(name(key)), value);
    }
  }

  private static String name(List<String> key) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      key.forEach(
          part -> digest.update((part.length() + ":" + part).getBytes(StandardCharsets.UTF_8)));
      return HexFormat.of().formatHex(digest.digest()) + ".kept";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private Optional<byte[]> read(Path file) {
    try {
      if (!Files.isRegularFile(file)
          || Files.size(file) < Integer.BYTES
          || Files.size(file) > mostBytes) {
        return Optional.empty();
      }
      byte[] all = Files.readAllBytes(file);
      byte[] value = Arrays.copyOfRange(all, Integer.BYTES, all.length);
      // A folder that is read-only still serves.
      var unused = file.toFile().setLastModified(Instant.now().toEpochMilli());
      return ByteBuffer.wrap(all).getInt() == checksum(file, value)
          ? Optional.of(value)
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static int checksum(Path file, byte[] value) {
    CRC32C sum = new CRC32C();
    sum.update(String.valueOf(file.getFileName()).getBytes(StandardCharsets.UTF_8));
    sum.update(value);
    return (int) sum.getValue();
  }

  private void write(Path root, Path file, byte[] value) {
    Path partial = file.resolveSibling(file.getFileName() + "." + UUID.randomUUID());
    try {
      Files.createDirectories(file.resolveSibling(""));
      Files.write(
          partial,
          ByteBuffer.allocate(Integer.BYTES + value.length)
              .putInt(checksum(file, value))
              .put(value)
              .array());
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      if (allowance.addAndGet(-Integer.BYTES - value.length) < 0) {
        allowance.set(mostBytes / 10);
        dropOldest(root, mostBytes - mostBytes / 10);
      }
    } catch (IOException e) {
      var unused = partial.toFile().delete();
    }
  }

  private static void dropOldest(Path root, long bytesToKeep) throws IOException {
    List<Entry> entries = new ArrayList<>();
    Files.walkFileTree(
        root,
        Set.of(),
        2,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes facts) {
            if (OWN_FILE.matcher(String.valueOf(file.getFileName())).matches()) {
              entries.add(new Entry(file, facts.size(), facts.lastModifiedTime()));
            }
            return FileVisitResult.CONTINUE;
          }

          /** Another process has just moved or deleted it. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
          }
        });
    entries.sort(Comparator.comparing(Entry::used).reversed());
    long total = 0;
    for (Entry entry : entries) {
      total += entry.size();
      if (total > bytesToKeep) {
        Files.deleteIfExists(entry.file());
      }
    }
  }
}

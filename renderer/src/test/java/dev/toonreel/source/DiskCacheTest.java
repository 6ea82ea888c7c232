package dev.toonreel.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiskCacheTest {
  @TempDir Path folder;
  private int made;

  private byte[] get(DiskCache cache, String... key) {
    return cache.get(
        "speech",
        List.of(key),
        () -> {
          made++;
          return String.join("|", key).repeat(100).getBytes(StandardCharsets.UTF_8);
        });
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder.resolve("speech"))) {
      return files.toList();
    }
  }

  @Test
  void aValueIsMadeOnceForEachKey() {
    assertThat(get(DiskCache.in(folder), "ab", "c"))
        .isEqualTo(get(DiskCache.in(folder), "ab", "c"))
        .isNotEqualTo(get(DiskCache.in(folder), "a", "bc"));
    assertThat(made).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 3, 50, 104, 200})
  void aDamagedEntryIsMadeAgain(int length) throws IOException {
    byte[] first = get(DiskCache.in(folder), "a");
    byte[] damaged = Arrays.copyOf(Files.readAllBytes(files().get(0)), length);
    Arrays.fill(damaged, length / 2, length, (byte) 7);
    Files.write(files().get(0), damaged);
    assertThat(get(DiskCache.in(folder), "a"))
        .isEqualTo(first)
        .isEqualTo(get(DiskCache.in(folder), "a"));
    assertThat(made).isEqualTo(2);
  }

  @Test
  void aFolderThatCannotBeWrittenChangesNothing() throws IOException {
    assertThat(get(DiskCache.in(Files.writeString(folder.resolve("file"), "mine")), "a"))
        .isEqualTo(get(DiskCache.NONE, "a"));
  }

  @Test
  void itStaysWithinItsBoundAndSparesOtherFiles() throws IOException {
    Path own =
        Files.writeString(
            Files.createDirectory(folder.resolve("speech")).resolve("notes.txt"), "x".repeat(5000));
    DiskCache cache = new DiskCache(folder, 2000);
    IntStream.range(10, 60).forEach(i -> get(cache, "" + i));
    assertThat(files()).contains(own);
    assertThat(
            files().stream()
                .filter(file -> !file.equals(own))
                .mapToLong(file -> file.toFile().length())
                .sum())
        .isBetween(1000L, 2000L);
  }

  @Test
  void manyMayShareIt() {
    byte[] expected = get(DiskCache.NONE, "a");
    assertThat(
            IntStream.range(0, 200)
                .parallel()
                .mapToObj(i -> get(new DiskCache(folder, i % 2 == 0 ? 50 : 5000), "a")))
        .allMatch(value -> Arrays.equals(value, expected));
  }
}

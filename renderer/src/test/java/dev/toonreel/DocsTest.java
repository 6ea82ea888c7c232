package dev.toonreel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's examples, and follows its links. */
class DocsTest {
  private static final Path PROJECT = Path.of("..");
  private static final Pattern EXAMPLE =
      Pattern.compile("(?ms)^```\\w+ title=\"([^\"]+)\"\\n(.*?)^```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

  static Stream<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(PROJECT.resolve("docs"))) {
      return Stream.concat(
          Stream.of(PROJECT.resolve("README.md")),
          docs.filter(file -> Names.ending(file).equals("md")).sorted())
          .toList()
          .stream();
    }
  }

  /** A block with a title is a whole file. A later one of the same name is its next version. */
  @ParameterizedTest
  @MethodSource("pages")
  void examplesLoadWithoutAWarning(Path page, @TempDir Path folder) throws IOException {
    var examples = EXAMPLE.matcher(Files.readString(page)).results().toList();
    for (var example : examples) {
      Files.createDirectories(folder.resolve(example.group(1)).getParent());
      Files.writeString(folder.resolve(example.group(1)), example.group(2));
    }
    for (var example : examples) {
      Path file = Files.writeString(folder.resolve(example.group(1)), example.group(2));
      if (file.toString().matches(".*(?<!\\.about)\\.(yaml|json|txt|move|svg)")) {
        assertThat(new Toonreel().check(file)).as(example.group(1)).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(Path page) throws IOException {
    for (var link : LINK.matcher(Files.readString(page)).results().toList()) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      assertThat(target).exists();
      if (link.group(2) != null) {
        assertThat(
                Files.readAllLines(target).stream()
                    .filter(line -> line.startsWith("#"))
                    .map(DocsTest::anchor))
            .contains(link.group(2));
      }
    }
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip().replace(' ', '-');
  }

  @Test
  void picturesStayUnder5Mb() throws IOException {
    try (Stream<Path> pictures = Files.list(PROJECT.resolve("docs/pictures"))) {
      assertThat(pictures.mapToLong(file -> file.toFile().length()).sum()).isLessThan(5_000_000);
    }
  }
}

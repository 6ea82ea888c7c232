package dev.toonreel.picture.svg;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.picture.drawing.Drawing;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MangledSvgTest {
  private static final List<String> FILES =
      List.of(
          "gradients",
          "strokes",
          "clips",
          "patterns",
          "structure",
          "markers",
          "filters",
          "filter-lights",
          "filter-colours",
          "filter-shifts",
          "references",
          "typed-css-variable",
          "typed-css-not-selector");
  private static final List<String> SLIPS =
      List.of(
          "", "0", "-1", "1e30", "1e-30", "NaN", "%", "(", ")", ",", " ", "#", "url(", "[", "{",
          "}", ":", "'", "\\", "z", "none", "inherit");
  private static final Pattern VALUE = Pattern.compile("(?<==\")[^\"]*|(?<=<style>)[^<]*");
  private static final Pattern WORD = Pattern.compile("[\\w.]+|.");

  @Property(seed = "11", tries = 300)
  void aMangledValueGivesAPictureOrALocatedError(@ForAll @IntRange(max = 1_000_000) int seed)
      throws IOException {
    Random random = new Random(seed);
    String text;
    try (InputStream in = getClass().getResourceAsStream("/svg/" + any(FILES, random) + ".svg")) {
      text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
    for (int i = 0; i < 4; i++) {
      var value =
          any(
              VALUE.matcher(text).results().filter(each -> !each.group().isEmpty()).toList(),
              random);
      var word =
          any(WORD.matcher(text).region(value.start(), value.end()).results().toList(), random);
      text = text.substring(0, word.start()) + any(SLIPS, random) + text.substring(word.end());
    }
    Path file = Files.writeString(Files.createTempFile("mangled", ".svg"), text);
    try {
      Drawing drawing = ArtFiles.read(file, Location.CALL, new Inputs()).drawing();
      drawing.paint(new BufferedImage(100, 100, BufferedImage.TYPE_INT_RGB).createGraphics());
      assertThat(drawing.bounds().getWidth()).as(text).isFinite();
    } catch (InputException e) {
      assertThat(e.diagnostics()).allMatch(each -> each.line() > 0);
    } finally {
      Files.delete(file);
    }
  }

  private static <T> T any(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}

package dev.toonreel.media;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PaletteTest {
  @Property(seed = "7", tries = 40)
  void theNearestColourIsTheFirstThatTryingAllWouldFind(@ForAll long seed) {
    Random random = new Random(seed);
    // Few levels give many ties.
    int levels = random.nextBoolean() ? 0xffffff : 0xc0c0c0;
    int[] pixels = random.ints(random.nextInt(1, 250)).map(pixel -> pixel & levels).toArray();
    Histogram histogram = new Histogram();
    histogram.add(pixels, false);
    Palette palette = new Palette(histogram);
    int size = histogram.entries().size();
    for (int i = 0; i < 300; i++) {
      int[] rgb =
          random
              .ints(3, -510, 766)
              .map(level -> random.nextBoolean() ? level : level & 0xe0)
              .toArray();
      Comparator<Integer> byDistance =
          Comparator.comparingDouble(
              index -> {
                Color color = new Color(palette.color(index));
                return Math.pow(color.getRed() - rgb[0], 2)
                    + Math.pow(color.getGreen() - rgb[1], 2)
                    + Math.pow(color.getBlue() - rgb[2], 2);
              });
      assertThat(palette.nearest(rgb[0], rgb[1], rgb[2]))
          .isEqualTo(IntStream.range(0, size).boxed().sorted(byDistance).findFirst().orElseThrow());
    }
  }
}

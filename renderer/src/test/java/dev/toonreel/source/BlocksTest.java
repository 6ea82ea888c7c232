package dev.toonreel.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BlocksTest {
  @Property(seed = "16", tries = 200)
  void reportsEachPixelOfTheTouchedBlocksOnce(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 100) int width,
      @ForAll @IntRange(min = 1, max = 50) int height) {
    Random random = new Random(seed);
    Blocks blocks = new Blocks(width, height);
    int[] expected = new int[width * height];
    for (int n = random.nextInt(4); n > 0; n--) {
      Rectangle area =
          new Rectangle(
              random.nextInt(-30, 110),
              random.nextInt(-30, 60),
              random.nextInt(60),
              random.nextInt(40));
      blocks.add(area.x, area.y, area.x + area.width, area.y + area.height);
      Rectangle seen = area.intersection(new Rectangle(width, height));
      for (int i = 0; i < expected.length; i++) {
        expected[i] |=
            seen.intersects(new Rectangle((i % width) & ~15, (i / width) & ~15, 16, 16)) ? 1 : 0;
      }
    }
    int[] reported = new int[expected.length];
    blocks.forEach(
        (left, top, right, bottom) -> {
          for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
              reported[y * width + x]++;
            }
          }
        });
    assertThat(reported).isEqualTo(expected);
  }
}

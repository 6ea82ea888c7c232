package dev.toonreel.media;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.source.Size;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ChangedBlocksTest {
  @Property(seed = "16", tries = 100)
  void reportsExactlyTheBlocksThatChanged(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 100) int width,
      @ForAll @IntRange(min = 1, max = 50) int height) {
    Random random = new Random(seed);
    int[] pixels = new int[width * height];
    ChangedBlocks blocks = new ChangedBlocks(new Size(width, height));
    for (int round = 0; round < 4; round++) {
      BitSet expected = new BitSet();
      expected.set(0, pixels.length, round == 0);
      for (int n = random.nextInt(6); n > 0; n--) {
        int x = random.nextInt(width);
        int y = random.nextInt(height);
        pixels[y * width + x]++;
        mark(
            expected,
            width,
            x & ~15,
            y & ~15,
            Math.min(width, (x | 15) + 1),
            Math.min(height, (y | 15) + 1));
      }
      BitSet reported = new BitSet();
      blocks.scan(
          pixels, (left, top, right, bottom) -> mark(reported, width, left, top, right, bottom));
      assertThat(reported).isEqualTo(expected);
    }
  }

  private static void mark(BitSet pixels, int width, int left, int top, int right, int bottom) {
    IntStream.range(top, bottom).forEach(y -> pixels.set(y * width + left, y * width + right));
  }
}

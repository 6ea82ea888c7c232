package dev.toonreel.tools.sprites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GridTest {
  @Property(seed = "5", tries = 500)
  void aSheetIsRefusedOnlyIfNoGridHoldsIt(
      @ForAll @IntRange(min = 1, max = 3000) int width,
      @ForAll @IntRange(min = 1, max = 3000) int height,
      @ForAll @IntRange(min = 1, max = 400) int frames) {
    Rectangle2D reach = new Rectangle2D.Double(0, -height, width, height);
    if (frames > (8192 / (width + 4)) * (8192 / (height + 4))) {
      assertThatThrownBy(() -> Grid.of(reach, frames)).hasMessageContaining("8192");
      return;
    }
    Grid grid = Grid.of(reach, frames);
    Rectangle sheet = new Rectangle(grid.sheet().width(), grid.sheet().height());
    assertThat(Math.max(sheet.width, sheet.height)).isLessThanOrEqualTo(8192);
    assertThat(IntStream.range(0, frames).mapToObj(grid::cellOf))
        .doesNotHaveDuplicates()
        .allMatch(sheet::contains);
  }
}

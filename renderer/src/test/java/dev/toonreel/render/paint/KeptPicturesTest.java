package dev.toonreel.render.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeptPicturesTest {
  @Test
  void itKeepsCopiesOfTheLatestInTheSameMemory() {
    KeptPictures<String> kept = new KeptPictures<>(2);
    int[] canvas = {1};
    kept.keep("a", canvas);
    List<int[]> lent = new ArrayList<>();
    kept.lend("a", lent::add);
    canvas[0] = 2;
    kept.keep("b", canvas);
    canvas[0] = 3;
    kept.keep("c", canvas);
    canvas[0] = 4;

    assertThat(kept.lend("a", lent::add)).isFalse();
    assertThat(kept.lend("b", lent::add)).isTrue();
    assertThat(kept.lend("c", lent::add)).isTrue();
    assertThat(lent.get(1)).containsExactly(2);
    assertThat(lent.get(2)).containsExactly(3).isSameAs(lent.get(0));
  }
}

package dev.toonreel.tools.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.library.Kind;
import dev.toonreel.library.Library;
import dev.toonreel.library.Shelf;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.util.List;
import org.junit.jupiter.api.Test;

class PanelTest {
  @Test
  void aBodyOfEachSetStandsForAllThatAreBuiltIn() {
    Library library = new Library(new Inputs(), new Shelf());
    List<Listing> bodies = Section.BODIES.listings(library).toList();
    for (String move : List.of("wave_hello", "faint_fours")) {
      assertThat(
              bodies.stream()
                  .filter(
                      Panel.of(
                          library.find(Kind.MOVE, move).orElseThrow(),
                          library.move(move, Location.CALL).info()))
                  .map(Listing::set))
          .containsExactlyInAnyOrder("twos", "fours", "legless");
    }
  }
}

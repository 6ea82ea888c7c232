package dev.toonreel.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.library.place.Slugline;
import dev.toonreel.library.place.TimeOfDay;
import dev.toonreel.library.place.Weather;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.story.words.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaceFinderTest {
  private static final Library LIBRARY = new Library(new Inputs(), new Shelf());
  private static final PlaceFinder FINDER = new PlaceFinder(LIBRARY);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      a cramped open-plan office, Monday morning   | office       | DAY   |
      INT. DINER - NIGHT                           | diner        | NIGHT |
          INT. DENTIST'S OFFICE - DAY                  | dentist      | DAY   |
          the mouth of a cave                          | cave         |       |
      dark bedroom, 4am                            | bedroom      | NIGHT |
      The Coffee Shop                              | cafe         |       |
      High in the Sky                              | sky          |       |
      INT. FAMILY KITCHEN - NIGHT                  | kitchen      | NIGHT |
      INT. SMALL APARTMENT - MORNING               | lounge       | DAY   |
      INT. HOSPITAL - CAFETERIA - DAY              | canteen      | DAY   |
      EXT. MAYA'S HOUSE - DUSK                     | garden       | DUSK  |
      The great hall of a castle, 1340             | castle       |       |
      the school library near the park             | library      |       |
      Grandma's house, the kitchen                 | kitchen      |       |
      Dr. Ito’s doctor’s office                    | clinic       |       |
      a rainy bus stop at 6:30 pm                  | street       | DUSK  | RAIN
      the woods in a blizzard                      | forest       |       | SNOW
      the rain forest                              | jungle       |       |
      Un café, por la mañana                       | cafe         | DAY   |
            en el mercado                                | market       |       |
      en la estación de tren                       | station      |       |
      the bank of a river                          | river        |       |
      the roof of the school                       | rooftop      |       |
      a dusty road to market                       | road         |       |
            EXT. ROOFTOP BAR                             | rooftop      |       |
            a sofa in front of the TV                    | lounge       |       |
      a bar exam                                     | classroom    |       |
      INT. APARTMENT - HALLWAY                     | landing      |       |
      INT. HOTEL - ROOM 1204                       | bedroom      |       |
      a street in London, 1666                     | village      |       |
      """)
  void aNamedPlaceIsStaged(String text, String place, TimeOfDay time, Weather weather) {
    assertThat(FINDER.find(text))
        .isEqualTo(
            new PlaceFinder.Match(
                place,
                true,
                Optional.ofNullable(time),
                Optional.ofNullable(weather),
                List.of(),
                true));
  }

  @ParameterizedTest
  @CsvSource({
    "EXT. LIBRARY - DAY, street",
    "outside the library, street",
    "a casino, pub",
    "a haberdashery, boutique",
    "the music room, room",
    "Im Gemüseladen, shop",
    "inside a thundercloud, sky",
    "a frigate, ship"
  })
  void aStandInIsOnlyNear(String text, String place) {
    assertThat(FINDER.find(text))
        .extracting(PlaceFinder.Match::place, PlaceFinder.Match::exact)
        .containsExactly(place, false);
  }

  @Test
  void whereNothingIsNearAPlainPlaceIsDressed() {
    assertThat(FINDER.find("a world of robots and balloons"))
        .extracting(PlaceFinder.Match::place, PlaceFinder.Match::named)
        .containsExactly("studio", false);
    assertThat(FINDER.find("a world of robots and balloons").things()).contains("robot", "balloon");
    assertThat(FINDER.find("EXT. SOMEWHERE").place()).isEqualTo("meadow");
    assertThat(FINDER.find("LATER THAT NIGHT"))
        .extracting(PlaceFinder.Match::named, PlaceFinder.Match::things)
        .containsExactly(false, List.of());
  }

  @Test
  void aUsersPlaceBeatsABuiltInWord(@TempDir Path folder) throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("places")).resolve("diner.svg"), "<svg/>");
    assertThat(new PlaceFinder(LIBRARY.with(folder, Location.CALL)).find("EXT. DINER").place())
        .isEqualTo("diner");
  }

  @ParameterizedTest
  @CsvSource({
    "kitchen, kitchen",
    "in the office, office",
    "garden, park",
    "street, city",
    "living room, room"
  })
  void aPlainScriptsWordKeepsItsPlaceUnlessThatWasWrong(String word, String place) {
    assertThat(new Vocabulary(LIBRARY).place(word)).contains(place);
  }

  @Test
  void noTwoBuiltInPlacesShareAName() {
    assertThat(
            LIBRARY.packs(Kind.PLACE).stream()
                .flatMap(
                    pack ->
                        Stream.concat(
                                Stream.of(pack.id()),
                                LIBRARY
                                    .placePack(pack.file(), Location.CALL)
                                    .words()
                                    .keywords()
                                    .stream())
                            .map(name -> Slugline.of(name).words())
                            .distinct()))
        .doesNotHaveDuplicates();
  }

  @Test
  void anyTextGetsAPlace() {
    Random random = new Random(17);
    List<String> parts =
        List.of(
            "", " ", "-", "INT.", "ext", "'s", "of", "99 pm", "é", "🙂", "(", "room", "sea", "\n",
            "s");
    for (int i = 0; i < 200; i++) {
      String text =
          random
              .ints(i % 9, 0, parts.size())
              .mapToObj(parts::get)
              .collect(Collectors.joining(i % 2 == 0 ? " " : ""));
      assertThat(LIBRARY.find(Kind.PLACE, FINDER.find(text).place())).as(text).isPresent();
    }
  }
}

package dev.toonreel.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.RenderOptions;
import dev.toonreel.Toonreel;
import dev.toonreel.library.place.Boards;
import dev.toonreel.library.place.Conditions;
import dev.toonreel.library.place.Dressed;
import dev.toonreel.library.place.Scenery;
import dev.toonreel.library.place.Spot;
import dev.toonreel.library.place.TimeOfDay;
import dev.toonreel.library.place.Weather;
import dev.toonreel.picture.drawing.Boxes;
import dev.toonreel.picture.drawing.Fill;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every built-in place owes the cast, at each shape of picture. */
class BuiltInPlacesTest {
  private static final Library LIBRARY = new Library(new Inputs(), new Shelf());
  private static final List<Size> SHAPES =
      List.of(Size.DEFAULT, new Size(1080, 1080), new Size(1080, 1920));

  /**
   * No weather reaches these, but they are not rooms; and the first room is drawn without a door.
   */
  private static final Set<String> DOORLESS =
      Set.of(
          "bloodstream",
          "desktop",
          "inside_fridge",
          "inside_mouth",
          "lift",
          "mars",
          "room",
          "space",
          "underwater");

  static Stream<String> places() {
    return LIBRARY.packs(Kind.PLACE).stream().map(Pack::id);
  }

  @ParameterizedTest
  @MethodSource("places")
  void aPlaceServesTheCastAtEveryShape(String id) {
    for (Size shape : SHAPES) {
      Place place = LIBRARY.place(id, Location.CALL, shape);
      String name = id + " at " + shape;
      Rectangle2D stage = new Rectangle2D.Double(0, 0, shape.stageWidth(), shape.stageHeight());
      assertThat(Boxes.union(place.scenery(), layer -> layer.picture().bounds()).contains(stage))
          .as(name)
          .isTrue();
      assertThat(place.spots())
          .as(name)
          .isNotEmpty()
          .extracting(Spot::name)
          .doesNotHaveDuplicates();
      place.spots().forEach(spot -> isUsable(spot, place, stage, name + ": " + spot.name()));
      if (place.light().indoors() && !DOORLESS.contains(id)) {
        assertThat(place.spots("door")).as(name).isNotEmpty();
        assertThat(place.spots("seat")).as(name).hasSizeGreaterThanOrEqualTo(2);
        assertThat(place.spots("surface")).as(name).isNotEmpty();
      }
      place
          .ambience()
          .ifPresent(sound -> assertThat(LIBRARY.find(Kind.SOUND, sound)).as(name).isPresent());
    }
    assertThat(LIBRARY.inputs().diagnostics().list()).isEmpty();
  }

  private static void isUsable(Spot spot, Place place, Rectangle2D stage, String name) {
    assertThat(spot.x()).as(name).isBetween(40.0, stage.getWidth() - 40);
    assertThat(spot.depth()).as(name).isBetween(-1.0, 200.0);
    if (spot.kind() == Spot.Kind.SEAT) {
      assertThat(spot.height()).as(name).isBetween(80.0, 135.0);
    }
    if (spot.kind() == Spot.Kind.SCREEN) {
      assertThat(spot.box(0).getWidth() / spot.box(0).getHeight())
          .as(name)
          .isCloseTo(16 / 9.0, within(0.02));
    }
    assertThat(place.spots(spot.name())).as(name).containsExactly(spot);
    if (!spot.station().isEmpty()) {
      assertThat(place.spot(spot.station())).as(name).isPresent();
    }
  }

  @Test
  void furnitureIsAPropWithItsSpots() {
    assertThat(Dressed.spotsOf(LIBRARY.prop("sofa", Location.CALL)))
        .extracting(Spot::kind, Spot::facing, spot -> Math.round(spot.height()))
        .containsExactly(
            tuple(Spot.Kind.SEAT, Spot.Facing.RIGHT, 125L),
            tuple(Spot.Kind.SEAT, Spot.Facing.LEFT, 125L));
  }

  @Test
  void theFloorFollowsTheScenesGround() {
    Place office =
        LIBRARY.place("office", Location.CALL, new Boards(1080, 1920, 1536), Conditions.USUAL);
    assertThat(office.spots("door").get(0).depth()).isCloseTo(181, within(0.5));
  }

  @Test
  void theStudioTakesTheHueOfTheAccent() {
    Conditions green = new Conditions(TimeOfDay.DAY, Weather.CLEAR, new Color(0x00a000));
    Place studio = LIBRARY.place("studio", Location.CALL, Boards.of(Size.DEFAULT), green);
    Color wall =
        (Color) ((Fill) studio.scenery().get(0).picture().drawing().marks().get(0)).paint();
    assertThat(wall.getGreen()).isGreaterThan(wall.getRed());
    assertThat(wall.getBlue()).isEqualTo(wall.getRed());
  }

  @Test
  void whoeverLiesOnASofaLiesAlongIt(@TempDir Path folder) throws IOException {
    Path scene =
        Files.writeString(
            folder.resolve("a.yaml"),
            "place: lounge\ncast: {a: man}\nscript: [{who: a, lie: sofa}, {wait: 1}]");
    StringWriter trace = new StringWriter();
    new Toonreel().load(scene).fullTrace(trace, false, new RenderOptions());
    assertThat(trace.toString()).contains("\"on\":\"cushions\"");
  }

  @Test
  void whatIsHeardFollowsTheTimeAndWeather() {
    assertThat(heard("forest", TimeOfDay.NIGHT, Weather.CLEAR)).contains("crickets");
    assertThat(heard("forest", TimeOfDay.DAY, Weather.RAIN)).contains("rain");
    assertThat(heard("office", TimeOfDay.NIGHT, Weather.RAIN)).contains("office");
  }

  private static Optional<String> heard(String id, TimeOfDay time, Weather weather) {
    return LIBRARY
        .place(id, Location.CALL, Boards.of(Size.DEFAULT), new Conditions(time, weather, null))
        .ambience();
  }

  @Test
  void decorStandsLargeBehindTheCastAndOnTheStage() {
    for (Size shape : SHAPES) {
      Place plain = LIBRARY.place("studio", Location.CALL, shape);
      List<Scenery> added =
          new ArrayList<>(
              LIBRARY
                  .decorated(plain, List.of("lollipop", "bus"), Location.CALL, Boards.of(shape))
                  .scenery());
      added.removeAll(plain.scenery());
      assertThat(added)
          .hasSize(3)
          .allSatisfy(
              layer -> {
                Rectangle2D box = layer.picture().bounds();
                assertThat(layer.depth()).isGreaterThan(100);
                assertThat(Math.max(box.getWidth(), box.getHeight())).isGreaterThan(220);
                assertThat(box.getMinX()).isPositive();
                assertThat(box.getMaxX()).isLessThan(shape.stageWidth());
              });
    }
  }
}

package dev.toonreel.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.toonreel.RenderOptions;
import dev.toonreel.Toonreel;
import dev.toonreel.library.place.Boards;
import dev.toonreel.library.place.Conditions;
import dev.toonreel.library.place.Scenery;
import dev.toonreel.library.place.Spot;
import dev.toonreel.library.place.TimeOfDay;
import dev.toonreel.library.place.Weather;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Size;
import dev.toonreel.stage.frame.Viewpoint;
import dev.toonreel.stage.scenery.Backdrop;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's place, from the names of its layers. The ground lies at 993.6. */
class OwnPlacesTest {
  private static final String WALL = "<rect width='1920' height='1080' fill='#fff'/>";
  private static final String DESK =
      "<rect id='Surface_Desk' x='1500' y='700' width='300' height='213.6' fill='#f00'/>";
  private static final String DOOR =
      "<rect id='door' x='100' y='213.6' width='200' height='600' fill='#00f'/>";

  @TempDir Path folder;
  private final Library library = new Library(new Inputs(), new Shelf());

  private Path picture(String layers) throws IOException {
    return Files.writeString(
        folder.resolve("a.svg"),
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1920 1080'>"
            + WALL
            + layers
            + "</svg>");
  }

  private Place place(String layers, Size size) throws IOException {
    return library.place(picture(layers).toString(), Location.CALL, size);
  }

  private Color seen(String layers, String keys, double time, int x, int y) throws Exception {
    picture(layers);
    Path scene = Files.writeString(folder.resolve("a.yaml"), "place: a.svg\nduration: 9\n" + keys);
    return new Color(
        new Toonreel()
            .withSize("192x108")
            .load(scene)
            .still(time, new RenderOptions())
            .getRGB(x / 10, y / 10));
  }

  @Test
  void namedLayersAreSpots() throws IOException {
    String chair =
        "<rect id='seat chair' x='1350' y='793.6' width='120' height='120' fill='none'/>";
    assertThat(place(DOOR + chair + DESK, Size.DEFAULT).spots())
        .extracting(
            Spot::name,
            Spot::kind,
            Spot::x,
            spot -> Math.round(spot.depth()),
            spot -> Math.round(spot.height()),
            Spot::station)
        .containsExactly(
            tuple("door", Spot.Kind.DOOR, 200.0, 180L, 600L, ""),
            tuple("chair", Spot.Kind.SEAT, 1410.0, 80L, 120L, ""),
            tuple("desk", Spot.Kind.SURFACE, 1650.0, 80L, 214L, "chair"));
  }

  @Test
  void aSeatFacesItsDeskAndElseTheMiddle() throws IOException {
    String chair =
        "<rect id='seat chair' x='1350' y='793.6' width='120' height='120' fill='none'/>";
    assertThat(place(chair + DESK, Size.DEFAULT).spots().get(0).facing())
        .isEqualTo(Spot.Facing.RIGHT);
    assertThat(place(chair, Size.DEFAULT).spots().get(0).facing()).isEqualTo(Spot.Facing.LEFT);
  }

  @Test
  void spotsMoveInOnANarrowStage() throws IOException {
    assertThat(place(DOOR + DESK, new Size(1080, 1080)).spots())
        .hasSize(2)
        .allMatch(spot -> spot.x() > 100 && spot.x() < 980);
  }

  @Test
  void theDoorOfAHouseStaysOnIt() throws IOException {
    assertThat(place(DOOR, new Size(1080, 1080)).scenery())
        .allMatch(layer -> layer.picture().transform().getTranslateX() == -420);
  }

  @Test
  void aDoorOpensAboutItsOuterEdge() throws IOException {
    List<Scenery> scenery = place(DOOR, Size.DEFAULT).scenery();
    Rectangle2D open = scenery.get(scenery.size() - 1).at(0, door -> 1).bounds();
    assertThat(open.getMinX()).isEqualTo(100);
    assertThat(open.getWidth()).isLessThan(40);
  }

  @Test
  void aMugStaysOnItsDeskAndAFloorBehindIt() throws IOException {
    String later =
        "<rect y='900' width='1920' height='180'/><rect x='1600' y='670' width='40' height='40'/>";
    assertThat(place(DESK + later, Size.DEFAULT).scenery())
        .extracting(
            layer -> Math.round(layer.depth()), layer -> layer.picture().bounds().getWidth())
        .containsExactly(
            tuple(1000L, 1920.0), tuple(1000L, 1920.0), tuple(80L, 300.0), tuple(80L, 40.0));
  }

  @Test
  void theFrontLayerHidesTheCast() throws Exception {
    String bush = "<rect id='front' y='500' width='1920' height='580' fill='#0f0'/>";
    assertThat(seen(bush, "cast: {a: person}", 0, 960, 700)).isEqualTo(Color.GREEN);
  }

  @Test
  void nightDimsAllButWhatGlows() throws Exception {
    String lamp = "<rect id='glow' width='200' height='200' fill='#ff0'/>";
    assertThat(seen(lamp, "time: night", 0, 100, 100)).isEqualTo(Color.YELLOW);
    assertThat(seen(lamp, "time: night", 0, 900, 100).getRed()).isLessThan(128);
  }

  @Test
  void aStepsTimeHoldsForItsPlaceAlone() throws Exception {
    String steps = "script: [{wait: 1}, {place: a.svg, time: night}, {wait: 1}, {place: a.svg}]";
    assertThat(seen("", steps, 1.5, 900, 100)).isNotEqualTo(Color.WHITE);
    assertThat(seen("", steps, 2.5, 900, 100)).isEqualTo(Color.WHITE);
  }

  @Test
  void rainIndoorsFallsOnlyInTheWindow() throws IOException {
    Path room =
        picture("<rect id='outside' x='600' y='200' width='500' height='400' fill='#8cf'/>");
    List<Scenery> moving =
        library
            .place(
                room.toString(),
                Location.CALL,
                Boards.of(Size.DEFAULT),
                new Conditions(TimeOfDay.DAY, Weather.RAIN, null))
            .scenery()
            .stream()
            .filter(layer -> !layer.still(door -> 0))
            .toList();
    assertThat(moving).hasSize(1);
    for (double time = 0; time < 600; time += 7.3) {
      assertThat(
              new Rectangle2D.Double(600, 200, 500, 400)
                  .contains(moving.get(0).at(time, door -> 0).bounds()))
          .isTrue();
    }
  }

  @Test
  void theDistanceMovesLessThanTheStage() throws IOException {
    Place place =
        place("<rect id='distance' width='1920' height='500' fill='#8cf'/>", Size.DEFAULT);
    // The camera is 400 right of the middle; the distance shows three quarters of that.
    assertThat(Backdrop.layers(place, new Viewpoint(1360, 540, 2), Size.DEFAULT, 0, door -> 0))
        .extracting(layer -> layer.view().getTranslateX())
        .containsExactly(960.0 - 2 * 1360, 960.0 - 2 * 1260);
  }

  @Test
  void notesOnALayerThatIsNotThereGetAWarning() throws IOException {
    picture(DESK);
    Path pack =
        Files.writeString(
            folder.resolve("place.json"),
            "{\"svg\": \"a.svg\", \"layers\": {\"surface desk\": {}, \"tabel\": {}}}");
    library.place(pack.toString(), Location.CALL, Size.DEFAULT);
    assertThat(library.inputs().diagnostics().list()).singleElement().asString().contains("tabel");
  }
}

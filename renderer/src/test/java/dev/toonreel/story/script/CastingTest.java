package dev.toonreel.story.script;

import static dev.toonreel.story.script.Scripts.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.puppet.motion.Facing;
import dev.toonreel.render.studio.Scenes;
import dev.toonreel.source.Location;
import dev.toonreel.source.Node;
import dev.toonreel.source.Size;
import dev.toonreel.source.SourceText;
import dev.toonreel.stage.Performance;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.story.world.Actor;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.check.Checker;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CastingTest {
  private static final List<List<String>> CASTS =
      List.of(
          List.of("Ada", "Bob", "Cy", "Dee", "Eve", "Flo"),
          List.of("Dog", "Kid", "Mum", "Cat", "Monster", "Bird"),
          List.of("Dog 1", "Dog 2", "Dog 3", "Dog 4", "Dog 5", "Dog 6"));

  private static String talk(List<String> names) {
    return names.stream()
        .map(name -> name + ": Has anyone seen my lunch today?\n")
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource({
    "Dog,dog",
    "the CAT,cat",
    "Big Monster,monster",
    "Bird 2,bird",
    "Little girl,kid",
    "Cat Lady,person",
    "Catherine,person"
  })
  void aNamePicksABody(String name, String body) {
    assertThat(play(name + ": Hi").actors().get(0).actor().body().id()).isEqualTo(body);
  }

  @Test
  void theCastListSetsBodyAndColours() {
    Actor ada =
        role(play("Cast:\n- Ada (a girl, green, #102030 hair, silent)\n- Dog (cat)"), "Ada")
            .actor();
    assertThat(ada.body().id()).isEqualTo("kid");
    assertThat(ada.body().slots())
        .containsEntry("shirt", new Color(0x5fb56b))
        .containsEntry("hair", new Color(0x102030));
    assertThat(play("Cast: Ada (silent)\nAda: Hi").mix().silent()).isTrue();
  }

  @Test
  void actorsWithOneBodyDifferInColourAndVoice() {
    for (List<String> names : CASTS) {
      assertThat(play(talk(names)).actors())
          .extracting(
              role ->
                  Stream.of("shirt", "fur", "feathers")
                      .map(role.actor().body().slots()::get)
                      .filter(Objects::nonNull)
                      .findFirst())
          .doesNotHaveDuplicates();
      Node cast =
          Script.read(SourceText.of("a.txt", talk(names)), Overrides.NONE, Scenes.STUDIO.library())
              .scene()
              .entries()
              .get(2)
              .value();
      List<Double> pitches =
          cast.entries().stream()
              .flatMap(actor -> actor.value().entries().stream())
              .filter(key -> key.name().equals("pitch"))
              .map(key -> key.value().number())
              .sorted()
              .toList();
      assertThat(pitches).hasSize(6);
      IntStream.range(1, 6)
          .forEach(
              i -> assertThat(pitches.get(i) / pitches.get(i - 1)).isGreaterThanOrEqualTo(1.09));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1080p", "square", "vertical"})
  void upToSixFitWithTheirFacesClear(String shape) {
    Overrides sized = Overrides.NONE.withSize(Size.parse(shape, Location.CALL));
    for (List<String> cast : CASTS) {
      for (int count = 1; count <= 6; count++) {
        List<String> names = cast.subList(0, count);
        String first = names.get(0);
        String last = names.get(count - 1);
        String script =
            talk(names)
                + (count == 1
                    ? ""
                    : "["
                        + first
                        + " walks to "
                        + last
                        + "]\n["
                        + last
                        + " walks left]\n[everyone walks to the centre]");
        Performance play = load(sized, script).performance();
        assertThat(check(sized, script)).as(script).isEmpty();
        assertFacesClear(play, 0, script);
        assertFacesClear(play, play.duration(), script);
        assertThat(names.stream().map(name -> x(play, name, 0)).toList()).isSorted();
        assertThat(role(play, first).positionAt(0).facing())
            .isEqualTo(count == 1 ? Facing.FRONT : Facing.RIGHT);
        assertThat(role(play, last).positionAt(0).facing())
            .isEqualTo(count == 1 ? Facing.FRONT : Facing.LEFT);
      }
    }
  }

  private static void assertFacesClear(Performance play, double time, String script) {
    Size size = play.scene().size();
    List<Rectangle2D> faces =
        play.play().at(time).actors().stream().map(state -> state.pose().posed().face()).toList();
    for (Rectangle2D face : faces) {
      assertThat(new Rectangle2D.Double(0, 0, size.stageWidth(), size.stageHeight()).contains(face))
          .as(script)
          .isTrue();
      // The breath that everyone draws may bring two boxes a few pixels together.
      Rectangle2D inner =
          new Rectangle2D.Double(
              face.getX() + 8, face.getY(), face.getWidth() - 16, face.getHeight());
      assertThat(faces).as(script).filteredOn(inner::intersects).hasSize(1);
    }
  }

  @Test
  void aBubbleForSomeoneSmallStaysOffTheOthersBodies() {
    Performance play = play("Size: vertical\n" + talk(CASTS.get(1)));
    Rectangle2D bubble =
        play.typesetter().bubble(play.lines().get(3), play.lines().get(3).start() + 1).box();
    assertThat(bubble.getMaxY())
        .isLessThan(
            play.typesetter()
                .speakerFace(play.lines().get(3), play.lines().get(3).start() + 1)
                .getMinY());
  }

  @Test
  void aCrowdStaysOnStage() {
    Performance play =
        play(
            "Size: vertical\n" + talk(IntStream.range(0, 40).mapToObj(i -> "Guest " + i).toList()));
    assertThat(play.actors())
        .hasSize(40)
        .allSatisfy(role -> assertThat(role.positionAt(0).x()).isBetween(30.0, 1050.0));
  }

  @ParameterizedTest
  @CsvSource({
    "sandwich.txt,1080p",
    "sandwich.txt,vertical",
    "two-shots.yaml,1080p",
    "two-shots.yaml,vertical"
  })
  void theSamplesAreFaultless(String sample, String shape) {
    Studio studio = Scenes.STUDIO.with(Overrides.NONE.withSize(Size.parse(shape, Location.CALL)));
    assertThat(Checker.check(studio, Path.of("..", "samples", sample)).diagnostics()).isEmpty();
  }
}

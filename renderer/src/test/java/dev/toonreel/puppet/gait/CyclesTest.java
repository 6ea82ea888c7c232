package dev.toonreel.puppet.gait;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.library.Library;
import dev.toonreel.puppet.move.Take;
import dev.toonreel.puppet.rig.Body;
import dev.toonreel.puppet.rig.JointSet;
import dev.toonreel.source.Location;
import dev.toonreel.story.world.Repertoire;
import dev.toonreel.tools.Studio;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The built-in game cycles on the built-in bodies. */
class CyclesTest {
  private static final Library LIBRARY = new Studio().library();
  private static final List<String> LOOPS = List.of("idle", "walk", "run", "fall", "climb");
  private static final List<String> ONCE = List.of("jump", "crouch", "attack", "hurt");

  static Stream<Arguments> cycles() {
    return Stream.of("person", "kid", "bird", "dog", "cat", "monster")
        .flatMap(
            body ->
                Stream.concat(LOOPS.stream(), ONCE.stream())
                    .map(cycle -> Arguments.of(body, cycle)));
  }

  private static Take take(Body body, String cycle) {
    return new Repertoire(body, LIBRARY).take("cycle_" + cycle, Map.of());
  }

  @ParameterizedTest
  @MethodSource("cycles")
  void eachIsWrittenForItsSetAndJoinsUp(String id, String cycle) {
    Body body = LIBRARY.body(id, Location.CALL);
    Take take = take(body, cycle);
    assertThat(take.move().id())
        .isEqualTo("cycle_" + cycle + (body.set() == JointSet.TWOS ? "" : "_" + body.set().id()));
    assertThat(take.phases()).extracting(Take.Phase::name).isNotEmpty().doesNotHaveDuplicates();
    assertThat(take.endless()).isEqualTo(LOOPS.contains(cycle));
    double from = take.endless() ? take.leadIn() : 0;
    double length = take.endless() ? take.period().orElseThrow() : take.duration();
    assertThat(take.poseAt(from + length)).containsExactly(take.poseAt(from), within(1e-6));
    assertThat(LIBRARY.inputs().diagnostics().list()).isEmpty();
  }

  /** In pixels of a body 540 tall, whose outline is about 5 wide. */
  @ParameterizedTest
  @MethodSource("cycles")
  void noHeelOrToeGoesFarIntoTheGround(String id, String cycle) {
    Body body = LIBRARY.body(id, Location.CALL);
    Take take = take(body, cycle);
    double from = take.endless() ? take.leadIn() : 0;
    double length = take.period().orElse(take.duration());
    for (Leg leg : Legs.of(body)) {
      double deepest =
          IntStream.range(0, 100)
              .mapToObj(i -> take.poseAt(from + length * i / 100))
              .mapToDouble(pose -> leg.depthIn(pose, Legs.pose(body, pose)))
              .max()
              .orElseThrow();
      assertThat(deepest).isLessThan(10);
    }
  }

  @Test
  void fourLegsWalkInFourEvenBeats() {
    Body dog = LIBRARY.body("dog", Location.CALL);
    Gait gait = Gait.of(dog, take(dog, "walk"));
    List<String> landings = new ArrayList<>();
    List<Integer> hundredths = new ArrayList<>();
    for (int i = -10; i < 90; i++) {
      for (String paw : List.of("back left", "back right", "front left", "front right")) {
        if (down(dog, gait, paw, 1 + i / 100.0) && !down(dog, gait, paw, 1 + (i - 1) / 100.0)) {
          landings.add(paw);
          hundredths.add(i);
        }
      }
    }
    assertThat(landings).containsExactly("back right", "front right", "back left", "front left");
    for (int beat = 1; beat < 4; beat++) {
      assertThat(hundredths.get(beat) - hundredths.get(beat - 1)).isBetween(20, 30);
    }
  }

  private static boolean down(Body body, Gait gait, String paw, double phase) {
    Point2D standing =
        Legs.pose(body, new double[body.channels().size()]).joints().get(paw + " foot");
    return Legs.pose(body, gait.poseAt(phase)).joints().get(paw + " foot").getY()
        > standing.getY() - 0.01;
  }
}

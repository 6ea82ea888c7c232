package dev.toonreel.puppet.motion;

import static dev.toonreel.puppet.motion.Rehearsal.LINE_2;
import static dev.toonreel.puppet.motion.Rehearsal.NONE;
import static dev.toonreel.puppet.motion.Rehearsal.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class MoverPropertiesTest {
  private static Rehearsal scene(Random random) {
    Rehearsal scene = new Rehearsal();
    for (int i = random.nextInt(9); i > 0; i--) {
      scene.solid(
          random.nextInt(40) * 50,
          random.nextInt(4, 18) * 50,
          1 + random.nextInt(6) * 60,
          1 + random.nextInt(4) * 50);
    }
    scene.ground = random.nextInt(6) == 0 ? NONE : scene.ground;
    scene.idle = random.nextBoolean() ? scene.idle : null;
    scene.settings =
        new ControllerSettings(
            0.15,
            random.nextInt(3) / 2.0,
            random.nextInt(3) / 4.0,
            random.nextInt(2),
            random.nextInt(6) * 5);
    return scene;
  }

  /** Gives random commands, some over each other, and sees every errand to its end. */
  private static Motion rehearse(Random random, Mover ada) {
    List<Errand> errands = new ArrayList<>();
    for (int i = 0; i < 14; i++) {
      double x = random.nextInt(200) * 10;
      double speed = random.nextInt(-4, 10);
      switch (random.nextInt(9)) {
        case 0 -> ada.velocity(speed - 3);
        case 1 -> errands.add(ada.travel(x, random.nextBoolean(), NONE, LINE_2));
        case 2 -> errands.add(ada.travel(x, false, OptionalDouble.of(random.nextInt(3)), LINE_2));
        case 3, 4 -> errands.add(ada.jump(speed, LINE_2));
        case 5 -> errands.add(ada.wallJump(speed, 4, LINE_2));
        case 6 -> errands.add(ada.leap(x, NONE, LINE_2));
        case 7 -> ada.play("base", Rehearsal.SWAY, 0.2, ada.time() + random.nextInt(4));
        default -> ada.play(speed > 2 ? "base" : "top", Rehearsal.NOD, 0.2, Rehearsal.NEVER);
      }
      if (!errands.isEmpty() && random.nextInt(3) == 0) {
        await(ada, errands.get(errands.size() - 1));
      }
      ada.advanceTo(ada.time() + random.nextInt(5) / 5.0);
    }
    errands.forEach(errand -> await(ada, errand));
    assertThat(ada.nextStop()).isInfinite();
    return ada.finish(Math.max(20, ada.time()));
  }

  @Property(seed = "5", tries = 300)
  void everyErrandEndsAndNoFrameIsInsideASolid(@ForAll long seed) {
    Random random = new Random(seed);
    Rehearsal scene = scene(random);
    Motion motion = rehearse(random, scene.start());
    for (int frame = 0; frame < 20 * 60; frame++) {
      Position spot = motion.positionAt(frame / 60.0);
      Rectangle2D box = new Rectangle2D.Double(spot.x() - 29.99, spot.y() - 199.99, 59.98, 199.98);
      if (scene.solids.stream().anyMatch(box::intersects) || !Double.isFinite(spot.y())) {
        throw new AssertionError("at frame " + frame + ": " + spot + " in " + scene.solids);
      }
    }
  }

  @Property(seed = "6", tries = 60)
  void thePoseIsTheSameAtEveryFrameRate(@ForAll long seed) {
    Random random = new Random(seed);
    Motion motion = rehearse(random, scene(random).start());
    Motion.Playhead slow = motion.play();
    Motion.Playhead quick = motion.play();
    for (int frame = 0; frame < 20 * 60; frame++) {
      Stance stance = quick.at(frame / 60.0);
      if (frame % 50 == 0) {
        Stance skipped = slow.at(frame / 60.0);
        assertThat(skipped.pose().channels())
            .containsExactly(stance.pose().channels(), within(1e-9));
      }
    }
  }

  @Property(seed = "7", tries = 300)
  void aLeapLandsExactlyThereOrWarns(@ForAll long seed) {
    Random random = new Random(seed);
    Rehearsal scene = scene(random);
    Mover ada = scene.start();
    double x = random.nextInt(2000);
    await(ada, ada.leap(x, NONE, LINE_2));
    assertThat(ada.x()).isEqualTo(scene.warnings().isEmpty() ? x : 500);
    assertThat(ada.grounded() || !scene.warnings().isEmpty()).isTrue();
  }

  @Property(seed = "8", tries = 300)
  void absurdSpeedsNeitherHangNorLoseTheActor(@ForAll long seed) {
    Random random = new Random(seed);
    Mover ada = scene(random).start();
    double[] speeds = {1e-300, 1e-9, 3, 1e9, 1e308};
    for (int i = 0; i < 6 && ada.time() < 21_600; i++) {
      double speed = speeds[random.nextInt(speeds.length)] * (random.nextBoolean() ? 1 : -1);
      double x = random.nextInt(2000);
      switch (random.nextInt(4)) {
        case 0 -> ada.velocity(speed);
        case 1 -> await(ada, ada.jump(speed, LINE_2));
        case 2 -> await(ada, ada.leap(x, NONE, LINE_2));
        default -> await(ada, ada.travel(x, true, OptionalDouble.of(1e-12), LINE_2));
      }
      ada.advanceTo(ada.time() + 0.25);
    }
    Stance stance = ada.finish(2).play().at(1);
    assertThat(stance.position().x() + stance.position().y()).isFinite();
    assertThat(DoubleStream.of(stance.pose().channels()).sum()).isFinite();
  }
}

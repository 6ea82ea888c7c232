package dev.toonreel.puppet.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

class ControllerPropertiesTest {
  private static final double HEIGHT = 2;
  private static final double HALF = 0.3;

  /** Sizes come in tenths, so that flush faces, exact fits and corner hits are common. */
  private static List<Box> solids(Random random) {
    List<Box> solids = new ArrayList<>();
    for (int i = random.nextInt(14); i > 0; i--) {
      double left = random.nextInt(-80, 80) / 10.0;
      double bottom = random.nextInt(0, 12) / 2.0;
      solids.add(new Box(left, bottom, left + size(random), bottom + size(random)));
    }
    return solids;
  }

  private static double size(Random random) {
    return random.nextInt(4) == 0 ? 0.001 : random.nextInt(1, 30) / 10.0;
  }

  private static Controller controller(Random random, List<Box> solids) {
    Tuning tuning =
        new Tuning(
            0.15,
            random.nextInt(11) / 10.0,
            random.nextInt(3) / 10.0,
            random.nextInt(3),
            random.nextInt(6) * 5);
    Space space = new Space(Level.of(OptionalDouble.of(0), solids), HEIGHT);
    return new Controller(space, tuning, random.nextInt(-5, 5), random.nextInt(6));
  }

  private static void command(Random random, Controller controller) {
    double speed = random.nextInt(-6, 12) * (random.nextInt(12) == 0 ? 1000 : 1);
    switch (random.nextInt(4)) {
      case 0 -> controller.jump(speed).ifPresent(refused -> controller.buffer(speed));
      case 1 -> controller.wallJump(speed, 4);
      default -> controller.move(controller.x() > 0 ? -speed : speed);
    }
  }

  private static boolean inside(Box solid, double x, double y) {
    double slack = 1e-6;
    return x + HALF > solid.left() + slack
        && x - HALF < solid.right() - slack
        && y + HEIGHT > solid.bottom() + slack
        && y < solid.top() - slack;
  }

  @Property(seed = "1", tries = 300)
  void itIsNeverInsideASolidAndNeverStandsOnNothing(@ForAll long seed) {
    Random random = new Random(seed);
    List<Box> solids = solids(random);
    Controller controller = controller(random, solids);
    for (int tick = 0; tick < 4_000; tick++) {
      if (random.nextInt(150) == 0) {
        command(random, controller);
      }
      controller.advanceTo(tick * Controller.TICK);
      double x = controller.x();
      double y = controller.y();
      boolean clear = y >= -1e-6 && solids.stream().noneMatch(solid -> inside(solid, x, y));
      boolean held = y < 1e-4 || solids.stream().anyMatch(solid -> inside(solid, x, y - 1e-4));
      boolean atEdge =
          solids.stream()
              .anyMatch(s -> inside(s, x + 1e-5, y - 1e-4) || inside(s, x - 1e-5, y - 1e-4));
      if (!clear || (controller.grounded() && !held && !atEdge)) {
        throw new AssertionError("at tick " + tick + ": " + controller.arc() + " in " + solids);
      }
    }
  }

  @Property(seed = "2", tries = 300)
  void noSpeedGetsItOutOfAThinCage(@ForAll long seed, @ForAll @IntRange(max = 12) int power) {
    Random random = new Random(seed);
    double thin = 1e-4;
    List<Box> cage =
        List.of(
            new Box(-4, 10, 4, 10 + thin),
            new Box(-4, 16, 4, 16 + thin),
            new Box(-4, 10, -4 + thin, 16),
            new Box(4 - thin, 10, 4, 16));
    Space space = new Space(Level.of(OptionalDouble.empty(), cage), HEIGHT);
    Controller controller = new Controller(space, new Tuning(0.15, 0.3, 0, 99, 9.81), 0, 12);
    for (int i = 0; i < 30; i++) {
      controller.move(random.nextGaussian() * Math.pow(10, power));
      controller.jump(random.nextGaussian() * Math.pow(10, power));
      controller.advanceTo(controller.time() + random.nextDouble() * Math.pow(10, -(i % 8)));
      assertThat(controller.x()).isBetween(-3.7, 3.7);
      assertThat(controller.y()).isBetween(10.0, 14.000001);
    }
  }

  @Property(seed = "3", tries = 200)
  void thePathIsTheSameAtEveryFrameRate(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 240) int fps) {
    double[] stepped = pathAtEachCommand(seed, fps);
    assertThat(stepped).containsExactly(pathAtEachCommand(seed, 0.01), within(1e-6));
  }

  private static double[] pathAtEachCommand(long seed, double fps) {
    Random random = new Random(seed);
    Controller controller = controller(random, solids(random));
    DoubleStream.Builder path = DoubleStream.builder();
    int frame = 0;
    for (int i = 0; i < 25; i++) {
      double time = controller.time() + random.nextDouble();
      for (; frame / fps < time; frame++) {
        controller.advanceTo(frame / fps);
      }
      controller.advanceTo(time);
      command(random, controller);
      path.add(controller.x()).add(controller.y());
    }
    return path.build().toArray();
  }

  @Property(seed = "4", tries = 200)
  void anyFootholdUnderOpenSkyCanBeLeaptTo(
      @ForAll long seed, @ForAll @DoubleRange(min = -9, max = 9) double x) {
    Random random = new Random(seed);
    List<Box> towers =
        solids(random).stream().map(s -> new Box(s.left(), 0, s.right(), s.top())).toList();
    Space space = new Space(Level.of(OptionalDouble.of(0), towers), HEIGHT);
    Controller controller = new Controller(space, Tuning.DEFAULT, random.nextInt(-9, 9), 0);
    assertThat(Leap.plan(controller, x, Leap.footholds(space, x).get(0))).isPresent();
  }
}

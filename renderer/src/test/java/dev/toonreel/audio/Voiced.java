package dev.toonreel.audio;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.toonreel.Toonreel;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.story.step.Say;
import dev.toonreel.story.step.Step;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A loaded scene's lines, and the means to measure speech without the code that made it. */
record Voiced(Production film) {
  static Voiced of(Toonreel loader, Path folder, String yaml) throws IOException {
    return new Voiced(loader.studio().load(Files.writeString(folder.resolve("scene.yaml"), yaml)));
  }

  List<Utterance> lines() {
    return Step.all(film.performance().scene().script())
        .map(Step::action)
        .filter(Say.class::isInstance)
        .map(say -> ((Say) say).utterance())
        .toList();
  }

  float[] sound(int line) {
    return Audio.left(lines().get(line).clip().orElseThrow());
  }

  List<String> warnings() {
    return film.warnings().stream().map(Diagnostic::code).toList();
  }

  /** Returns the pitch of each loud, periodic 40 ms, by autocorrelation. */
  static double[] pitches(float[] sound) {
    int step = 6;
    int rate = Audio.RATE / step;
    int window = rate / 25;
    double[] low =
        IntStream.range(0, sound.length / step)
            .mapToDouble(i -> IntStream.range(0, step).mapToDouble(j -> sound[step * i + j]).sum())
            .toArray();
    return IntStream.iterate(0, at -> at + 2 * window < low.length, at -> at + window / 2)
        .mapToDouble(
            at -> {
              double power = dot(low, at, at, window);
              double[] likeness =
                  IntStream.range(0, rate / 55)
                      .mapToDouble(
                          lag ->
                              dot(low, at, at + lag, window)
                                  / Math.sqrt(power * dot(low, at + lag, at + lag, window)))
                      .toArray();
              return power / window < 0.02
                  ? 0
                  : IntStream.range(rate / 550, likeness.length - 1)
                      .filter(
                          lag ->
                              likeness[lag] > 0.8
                                  && likeness[lag] >= likeness[lag - 1]
                                  && likeness[lag] >= likeness[lag + 1])
                      .mapToDouble(
                          lag ->
                              rate
                                  / (lag
                                      + (likeness[lag + 1] - likeness[lag - 1])
                                          / (2
                                              * (2 * likeness[lag]
                                                  - likeness[lag - 1]
                                                  - likeness[lag + 1]))))
                      .findFirst()
                      .orElse(0);
            })
        .filter(hertz -> hertz > 0)
        .toArray();
  }

  private static double dot(double[] values, int from, int other, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += values[from + i] * values[other + i];
    }
    return sum;
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  static void assumeInstalled(String program) {
    assumeTrue(
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .anyMatch(bin -> Files.isExecutable(Path.of(bin, program))));
  }
}

package dev.toonreel.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.toonreel.Toonreel;
import dev.toonreel.audio.speech.Utterance;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** flite prints when each of its sounds ends, and so gives speech whose true timing is known. */
class ForcedAlignmentTest {
  private static final int RATE = 16_000;

  /** A sentence as flite said it, and when each word starts. */
  private record Truth(String text, ShortBuffer samples, List<Double> starts) {}

  @TempDir Path folder;

  private static List<String> sentences() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/everyday-sentences.txt"));
  }

  private static String flite(String... arguments) throws Exception {
    Voiced.assumeInstalled("flite");
    Process process =
        new ProcessBuilder(Stream.concat(Stream.of("flite"), Stream.of(arguments)).toList())
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).isZero();
    return printed.strip();
  }

  private Truth speak(String voice, String text, String name) throws Exception {
    Path file = folder.resolve(name);
    List<Double> soundStarts = new ArrayList<>();
    double time = 0;
    for (String sound :
        flite("-voice", voice, "-psdur", "-t", text, "-o", file.toString()).split(" ", -1)) {
      if (!sound.startsWith("pau")) {
        soundStarts.add(time);
      }
      time = Double.parseDouble(sound.substring(sound.indexOf(':') + 1));
    }
    // Said one by one, with pauses between them, the words show how many sounds each has.
    List<Double> starts = new ArrayList<>();
    int count = 0;
    for (String word :
        flite("-ps", "-t", text.replaceAll("[,.?]", "").replace(" ", ". \n"), "-o", "none")
            .split("pau", -1)) {
      if (!word.isBlank()) {
        starts.add(soundStarts.get(count));
        count += word.strip().split(" ", -1).length;
      }
    }
    assertThat(count).as(text).isEqualTo(soundStarts.size());
    byte[] bytes = Files.readAllBytes(file);
    return new Truth(
        text,
        ByteBuffer.wrap(bytes, 44, bytes.length - 44)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asShortBuffer(),
        starts);
  }

  private static DoubleStream errors(Truth truth, Utterance line, double offset) {
    assertThat(line.words()).as(truth.text()).hasSameSizeAs(truth.starts());
    return IntStream.range(0, truth.starts().size())
        .mapToDouble(i -> Math.abs(line.words().get(i).start() + offset - truth.starts().get(i)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"rms", "slt", "awb"})
  void wordsStartWithin30MsOfTheTruth(String voice) throws Exception {
    DoubleStream.Builder all = DoubleStream.builder();
    for (String text : sentences().subList(0, 6)) {
      Truth truth = speak(voice, text, "line.wav");
      Voiced film =
          Voiced.of(
              new Toonreel(),
              folder,
              "cast: {a: person}\nscript: [{who: a, audio: line.wav, say: \"" + text + "\"}]");
      errors(truth, film.lines().get(0), 0).forEach(all);
    }
    assertThat(all.build().average().orElseThrow()).isLessThan(0.03);
  }

  @Test
  void withFullActingTheLipsCloseOnMBAndP() throws Exception {
    speak("rms", "A map of a big happy farm.", "line.wav");
    String scene =
        "acting: full\ncast: {a: person}\nscript: [{who: a, audio: line.wav, say: A map of a big happy farm.}]";
    assertThat(MouthTest.frames(Voiced.of(new Toonreel(), folder, scene).lines().get(0), 24))
        .matches("([^A]+A+){5}[^A]*");
  }

  @Test
  void aRecordingOfAWholeScriptPlacesItsLinesPastNoiseAsidesAndCuts() throws Exception {
    List<String> said = sentences().subList(10, 16);
    ShortBuffer sound = ShortBuffer.allocate(60 * RATE);
    IntStream.range(0, 4 * RATE)
        .forEach(n -> sound.put((short) (4000 * Math.sin(n * (0.1 + n / 4000 % 5 * 0.03)))));
    List<Truth> truths = new ArrayList<>();
    List<Double> offsets = new ArrayList<>();
    StringBuilder script = new StringBuilder("style: story\ncast: {a: person, b: kid}\nscript:\n");
    for (String text : said) {
      int index = truths.size();
      truths.add(speak(index % 2 == 0 ? "rms" : "slt", text, "line.wav"));
      offsets.add((double) sound.position() / RATE);
      sound.put(truths.get(index).samples());
      script
          .append("- {who: ")
          .append(index % 2 == 0 ? "a" : "b")
          .append(", say: \"")
          .append(text)
          .append("\"}\n- wait: 9\n");
      if (index == 1) {
        sound.put(speak("awb", "Sorry, hold on while I fetch a pencil.", "aside.wav").samples());
      }
      script.append(
          index == 3 ? "- {who: a, say: Purple elephants juggle enormous pumpkins.}\n" : "");
    }
    Random hiss = new Random(1);
    Path recording =
        Audio.wav(
            folder.resolve("all.wav"),
            RATE,
            1,
            sound.position(),
            n -> sound.get((int) n) / 40_000.0 + hiss.nextGaussian() * 0.002);
    Voiced film = Voiced.of(new Toonreel().withAudio(recording), folder, script.toString());
    assertThat(film.film().performance().duration())
        .isCloseTo((double) sound.position() / RATE, within(1e-3));
    assertThat(film.warnings()).containsExactly("not-heard");
    assertThat(film.lines()).allMatch(line -> line.clip().isEmpty());
    for (int i = 0; i < said.size(); i++) {
      String text = said.get(i);
      double start =
          film.film().performance().lines().stream()
              .filter(line -> line.text().equals(text))
              .findFirst()
              .orElseThrow()
              .start();
      assertThat(
              errors(truths.get(i), film.lines().get(i > 3 ? i + 1 : i), start - offsets.get(i))
                  .average()
                  .orElseThrow())
          .as(text)
          .isLessThan(0.05);
    }
  }

  @Test
  void aLineThatTakesOverOtherWordsIsReported() throws Exception {
    List<String> said = sentences().subList(0, 4);
    speak("slt", String.join(" ", said), "all.wav");
    String script =
        said.stream()
            .map(text -> "- {who: a, say: \"" + text + "\"}\n")
            .collect(Collectors.joining("", "cast: {a: person}\nscript:\n", ""));
    Toonreel dubbing = new Toonreel().withAudio(folder.resolve("all.wav"));
    assertThat(Voiced.of(dubbing, folder, script).warnings()).doesNotContain("not-heard");
    assertThat(
            Voiced.of(dubbing, folder, script.replace(said.get(2), sentences().get(19))).warnings())
        .containsOnlyOnce("not-heard");
  }
}

package dev.toonreel.audio;

import static dev.toonreel.audio.Audio.AT;
import static dev.toonreel.audio.Audio.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import dev.toonreel.audio.lips.RhubarbCues;
import dev.toonreel.audio.speech.Utterance;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.SourceText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RhubarbCuesTest {
  private static final String TSV = "0.00\tX\n0.10\tD\n0.30\tG\n0.40\tH\n0.50\tF\n0.70\tX\n";
  private static final String JSON =
      """
      {"metadata": {"soundFile": "C:\\\\hi.wav", "duration": 0.7},
       "mouthCues": [
        {"start": 0.10, "end": 0.30, "value": "D"},
        {"start": 0.30, "end": 0.40, "value": "G"},
        {"start": 0.40, "end": 0.50, "value": "H"},
        {"start": 0.50, "end": 0.70, "value": "F"}]}
      """;

  @TempDir Path folder;
  private final Inputs inputs = new Inputs();

  private Utterance cued(Path file) {
    return new Sounds(inputs).cued("Hi", 1, file, AT);
  }

  @Test
  void readsFilesAsPeopleSaveThem() throws IOException {
    List<String> texts =
        List.of(
            TSV,
            JSON,
            "\uFEFF" + TSV.replace("\n", "\r\n"),
            "\uFEFF" + JSON.replace("  ", "\t"),
            "\n" + TSV.replace("\t", "   ").replace("\n", " \n\n"),
            TSV.strip().toLowerCase(Locale.ROOT),
            TSV.replace('\t', '\u00a0'));
    for (String text : texts) {
      assertThat(MouthTest.frames(cued(Files.writeString(folder.resolve("cues.txt"), text)), 10))
          .isEqualTo("XDDACFFXXX");
    }
    // PowerShell's > writes UTF-16.
    Path wide =
        Files.writeString(folder.resolve("wide.tsv"), "\uFEFF" + TSV, StandardCharsets.UTF_16LE);
    assertThat(MouthTest.frames(cued(wide), 10)).isEqualTo("XDDACFFXXX");
    assertThat(inputs.diagnostics().list()).isEmpty();
  }

  @Test
  void reportsEveryFaultWhereItStands() {
    assertThat(faults("0.00\tX\n0,10\tD\n0.3\tQ\n0.2\tA\n0.5\n"))
        .containsExactly(
            "2:1 bad-number", "3:5 unknown-mouth-shape", "4:1 bad-cues", "5:1 bad-cues");
    assertThat(faults(JSON.replace("\"G\"", "\"Z\"").replace("\"end\": 0.70", "\"end\": 0.2")))
        .containsExactly("4:41 unknown-mouth-shape", "6:26 bad-cues");
    assertThat(faults("{}")).containsExactly("1:1 missing-key");
    assertThat(faults("")).containsExactly("1:1 bad-cues");
    assertThat(faults("<?xml version=\"1.0\"?>\n<rhubarbResult/>")).containsExactly("1:1 bad-cues");
  }

  @Test
  void aMissingFileIsReportedWhereItIsNamed() {
    Diagnostic error = refusal(() -> cued(folder.resolve("none.tsv")));
    assertThat(error.file() + ":" + error.line() + " " + error.code())
        .isEqualTo("scene.yaml:2 missing-file");
  }

  @Test
  void cuesForALongerLineGiveAWarning() throws IOException {
    cued(Files.writeString(folder.resolve("cues.tsv"), TSV + "5.00\tX\n"));
    assertThat(inputs.diagnostics().list())
        .extracting(Diagnostic::code)
        .containsExactly("long-cues");
  }

  @Property(tries = 400, seed = "5")
  void aSlipGivesCuesOrALocatedError(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(random.nextBoolean() ? TSV : JSON);
    int at = random.nextInt(text.length());
    text.replace(
        at, at + random.nextInt(3), String.valueOf("{}[]\",:-9eZ\t\n".charAt(random.nextInt(13))));
    assertThat(faults(text.toString())).noneMatch(fault -> fault.startsWith("0:"));
  }

  private static List<String> faults(String text) {
    Diagnostics found = new Diagnostics();
    found.attempt(() -> RhubarbCues.read(SourceText.of("cues.txt", text)));
    return found.list().stream()
        .map(fault -> fault.line() + ":" + fault.column() + " " + fault.code())
        .toList();
  }
}

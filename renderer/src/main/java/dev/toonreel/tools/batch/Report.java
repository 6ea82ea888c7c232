package dev.toonreel.tools.batch;

import dev.toonreel.render.WholeFile;
import dev.toonreel.source.Inputs;
import dev.toonreel.tools.Fault;
import dev.toonreel.tools.JsonText;
import dev.toonreel.tools.parts.Share;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * How a batch went. Its fields are a promise to scripts.
 *
 * @param retry whether any failure is worth a retry
 * @param clips those of this shard, in the order of scenes and rows
 * @param passedOver files in the folders that end as scenes do, but were not taken for scenes
 */
public record Report(
    boolean ok,
    boolean retry,
    String shard,
    int rendered,
    int skipped,
    int failed,
    double seconds,
    List<Outcome> clips,
    List<String> passedOver,
    List<Fault> warnings) {
  private static final Pattern START =
      Pattern.compile("\\{\\s*\"ok\" ?: ?\\w+,\\s*\"retry\" ?: ?\\w+,\\s*\"shard\"");

  static Report of(Share shard, List<Outcome> clips, Plan plan, double seconds) {
    int failed = count(clips, Outcome.Status.FAILED);
    return new Report(
        failed == 0,
        clips.stream().anyMatch(Outcome::retry),
        shard.toString(),
        count(clips, Outcome.Status.RENDERED),
        count(clips, Outcome.Status.SKIPPED),
        failed,
        seconds,
        clips,
        plan.passedOver().stream().map(Path::toString).toList(),
        plan.warnings().stream().map(Fault::of).toList());
  }

  private static int count(List<Outcome> clips, Outcome.Status status) {
    return (int) clips.stream().filter(clip -> clip.status() == status).count();
  }

  /** Returns one line, such as {@code 199 rendered, 0 skipped, 1 failed}. */
  public String summary() {
    return rendered + " rendered, " + skipped + " skipped, " + failed + " failed";
  }

  /**
   * Deletes an earlier run's report, so that it cannot pass for that of a run which is refused or
   * killed. A file that is no report stays.
   */
  public static void withdraw(Path file) throws IOException {
    if (Files.isRegularFile(file)) {
      String start;
      try (InputStream in = Files.newInputStream(file)) {
        start = new String(in.readNBytes(256), StandardCharsets.UTF_8);
      }
      if (START.matcher(start).lookingAt()) {
        Files.deleteIfExists(Inputs.real(file));
      }
    }
  }

  void write(Path file) throws IOException {
    WholeFile.write(
        file, JsonText.writer().withDefaultPrettyPrinter().writeValueAsString(this) + "\n");
  }
}

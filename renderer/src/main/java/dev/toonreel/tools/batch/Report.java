package dev.toonreel.tools.batch;

import dev.toonreel.render.WholeFile;
import dev.toonreel.tools.Fault;
import dev.toonreel.tools.JsonText;
import dev.toonreel.tools.parts.Share;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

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

  void write(Path file) throws IOException {
    WholeFile.write(
        file, JsonText.writer().withDefaultPrettyPrinter().writeValueAsString(this) + "\n");
  }
}

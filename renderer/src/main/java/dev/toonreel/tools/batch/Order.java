package dev.toonreel.tools.batch;

import dev.toonreel.RenderOptions;
import dev.toonreel.media.Format;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.SourceText;
import dev.toonreel.tools.parts.Share;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a batch is asked to do.
 *
 * @param scenes files and folders; each scene gives a clip, or one for each row of {@code data}
 * @param piped the scene that {@code -} among them stands for
 * @param name a template; null for {@code ${scene}}, or {@code ${scene}-${row}} with data
 * @param endings of the formats that each clip is written in
 * @param force whether to render clips that are up to date
 */
public record Order(
    List<Path> scenes,
    @Nullable SourceText piped,
    @Nullable Path data,
    Path outDir,
    @Nullable String name,
    List<String> endings,
    Share shard,
    @Nullable Path report,
    boolean force,
    RenderOptions options) {
  /** Stands for standard input among the scenes. */
  public static final Path PIPED = Path.of("-");

  List<Format> formats() {
    return endings.stream().map(Format::named).distinct().toList();
  }

  SourceText text(Path scene, Inputs inputs) {
    return piped != null && scene.equals(PIPED) ? piped : inputs.text(scene, Location.CALL);
  }
}

package dev.toonreel.tools.batch;

import dev.toonreel.Quality;
import dev.toonreel.RenderOptions;
import dev.toonreel.media.Format;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.parts.Share;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A batch of tiny clips in one folder, whose options a test may change between runs. */
final class Trial {
  static final String GREETING =
      "size: 32x18\nfps: 2\nplace: white\nscript: [{caption: 'Hello ${name}'}]\n";

  final Path folder;
  final Path out;
  List<Path> scenes;
  Path data;
  String name;
  Path report;
  List<Format> formats = List.of(Format.VTT);
  Share shard = Share.ALL;
  Quality quality = Quality.DRAFT;
  Overrides overrides = Overrides.NONE;
  boolean force;
  RenderOptions.Progress progress = (done, frames) -> {};

  Trial(Path folder) {
    this.folder = folder;
    out = folder.resolve("out");
    scenes = List.of(folder.resolve("hi.yaml"));
    data = folder.resolve("rows.csv");
  }

  /** Runs the folder's batch as MP4s, for the test that kills a process. */
  public static void main(String[] args) throws Exception {
    Trial trial = new Trial(Path.of(args[0]));
    trial.formats = List.of(Format.MP4);
    trial.batch().run(clip -> System.out.println(clip.name()));
  }

  Path write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    return Files.writeString(folder.resolve(file), text);
  }

  Batch batch() throws IOException {
    return new Batch(
        new Studio().with(overrides),
        new dev.toonreel.tools.batch.Order(
            scenes,
            null,
            data,
            out,
            name,
            formats.stream().map(Format::ending).toList(),
            shard,
            report,
            force,
            new RenderOptions().withQuality(quality).withThreads(2).withProgress(progress)));
  }

  Report run() throws Exception {
    return batch().run(clip -> {});
  }

  /** Runs it, and returns the names of the clips that were rendered. */
  List<String> rendered() throws Exception {
    return run().clips().stream()
        .filter(clip -> clip.status() == Outcome.Status.RENDERED)
        .map(Outcome::name)
        .toList();
  }

  /** Returns every file in the output folder, hidden ones too, but for the stamps. */
  List<String> files() throws IOException {
    try (Stream<Path> all = Files.walk(out)) {
      return all.filter(Files::isRegularFile)
          .map(file -> out.relativize(file).toString())
          .filter(file -> !file.matches("\\.toonreel/\\p{XDigit}{32}"))
          .sorted()
          .toList();
    }
  }
}

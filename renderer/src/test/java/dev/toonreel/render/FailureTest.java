package dev.toonreel.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.toonreel.RenderOptions;
import dev.toonreel.media.AudioSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FailureTest {
  @TempDir Path folder;
  private Path[] outputs;

  @BeforeEach
  void writeOlderFiles() throws IOException {
    outputs =
        Stream.of("a.srt", "a.mp4", "new/deep/a.webm", "new/%d.png", "%d.png")
            .map(folder::resolve)
            .toArray(Path[]::new);
    for (String name : List.of("0.png", "a.mp4", "a.srt")) {
      Files.writeString(folder.resolve(name), "older");
    }
  }

  @AfterEach
  void nothingHasChanged() throws IOException {
    assertThat(Films.contents(folder)).containsExactly("0.png", "a.mp4", "a.srt");
    Films.contents(folder).forEach(name -> assertThat(folder.resolve(name)).hasContent("older"));
  }

  @Test
  void aPaintersFailureStopsAllAndIsTheOneThrown() {
    Error first = new OutOfMemoryError("frame 5");
    AtomicInteger painted = new AtomicInteger();
    Footage footage =
        Films.of(
            (g, frame) -> {
              painted.incrementAndGet();
              if (frame == 5) {
                throw first;
              }
            });
    assertThatThrownBy(() -> Films.render(Films.reel(footage, 100_000), outputs)).isSameAs(first);
    assertThat(painted).hasValueLessThan(10);
  }

  @Test
  void aFailureWhileEncodingSoundIsThrown() {
    RuntimeException failure = new UncheckedIOException(new IOException("voice.wav is gone"));
    AudioSource broken =
        (first, samples) -> {
          throw failure;
        };
    Reel reel = Films.reel(Films.of(Films::square), 0, 100_000, () -> broken);
    assertThatThrownBy(() -> Films.render(reel, outputs)).isSameAs(failure);
  }

  @Test
  void cancellingStopsWithinAFewFrames() {
    AtomicInteger done = new AtomicInteger();
    AtomicInteger painted = new AtomicInteger();
    Reel reel = Films.reel(Films.of((g, frame) -> painted.incrementAndGet()), 100_000);
    RenderOptions options =
        Films.settings(2)
            .withProgress((frames, all) -> done.set(frames))
            .withCancel(() -> done.get() >= 4);
    assertThatThrownBy(() -> Renderer.render(reel, List.of(outputs), options))
        .isInstanceOf(CancellationException.class);
    assertThat(painted).hasValueLessThan(10);
  }

  @Test
  void olderFilesComeBackIfTheLastCannotBePutInPlace() throws IOException {
    Path obstacle = Files.createDirectory(folder.resolve("2.png"));
    assertThatThrownBy(() -> Films.render(Films.reel(Films.of(Films::square), 3), outputs))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("cannot write " + obstacle + ": ");
    Files.delete(obstacle);
  }

  @Test
  void aFolderThatCannotBeWrittenIsFoundBeforePainting() {
    // Unlike a folder's permissions, a name that is too long stops root as well.
    Path impossible = folder.resolve("new/" + "n".repeat(300) + "/a.gif");
    AtomicInteger painted = new AtomicInteger();
    Reel reel = Films.reel(Films.of((g, frame) -> painted.incrementAndGet()), 3);
    assertThatThrownBy(() -> Films.render(reel, outputs[1], impossible))
        .isInstanceOf(IOException.class)
        .hasMessageStartingWith("cannot write " + impossible + ": ");
    assertThat(painted).hasValue(0);
  }

  @Test
  void aStreamThatFailsNamesTheOutput() {
    WholeFile.Content half =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("No space left on device");
        };
    assertThatThrownBy(() -> WholeFile.write(outputs[1], half))
        .hasMessage("cannot write " + outputs[1] + ": No space left on device");
  }
}

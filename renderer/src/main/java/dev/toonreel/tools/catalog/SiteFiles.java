package dev.toonreel.tools.catalog;

import dev.toonreel.render.Outputs;
import dev.toonreel.render.Stills;
import dev.toonreel.render.WholeFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The files of a site, first listed and then made side by side. */
final class SiteFiles {
  /** Makes one file; it may run on any thread. */
  interface Maker {
    void make(Path file) throws IOException;
  }

  private final Map<String, Maker> makers = new LinkedHashMap<>();

  /** Lists a file unless it is listed already, and returns its path in the site. */
  String add(String path, Maker maker) {
    makers.putIfAbsent(path, maker);
    return path;
  }

  String text(String path, Supplier<String> text) {
    return add(path, file -> Files.writeString(file, text.get()));
  }

  String png(String path, Supplier<BufferedImage> picture) {
    return add(path, file -> Stills.write(picture.get(), file));
  }

  /** Makes all files out of sight, so that a failure leaves an older site as it was. */
  int write(Path folder, Set<Path> inputs, int threads, Site.Progress progress) throws IOException {
    makers.keySet().forEach(path -> Outputs.checkFile(folder.resolve(path), inputs));
    Path draft = Files.createTempDirectory("toonreel-site");
    Thread onSignal = new Thread(() -> remove(draft), "toonreel-tidy");
    Runtime.getRuntime().addShutdownHook(onSignal);
    try {
      make(draft, threads, progress);
      for (String path : makers.keySet()) {
        WholeFile.write(folder.resolve(path), out -> Files.copy(draft.resolve(path), out));
      }
      return makers.size();
    } finally {
      remove(draft);
      try {
        Runtime.getRuntime().removeShutdownHook(onSignal);
      } catch (IllegalStateException ignored) {
        // The process is ending, and the hook has nothing left to do.
      }
    }
  }

  private static void remove(Path draft) {
    try (Stream<Path> files = Files.walk(draft)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        file.toFile().delete();
      }
    } catch (IOException | UncheckedIOException ignored) {
      // Tidying up must not hide a real failure.
    }
  }

  private void make(Path draft, int threads, Site.Progress progress) throws IOException {
    ExecutorService crew = Executors.newFixedThreadPool(threads);
    List<Future<Path>> jobs = new ArrayList<>();
    try {
      for (Map.Entry<String, Maker> each : makers.entrySet()) {
        Path file = draft.resolve(each.getKey());
        Files.createDirectories(file.resolveSibling(""));
        jobs.add(
            crew.submit(
                () -> {
                  each.getValue().make(file);
                  return file;
                }));
      }
      for (int done = 0; done < jobs.size(); done++) {
        jobs.get(done).get();
        progress.update(done + 1, jobs.size());
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException failure) {
        throw failure;
      }
      if (e.getCause() instanceof Error failure) {
        throw failure;
      }
      throw e.getCause() instanceof IOException failure ? failure : new IOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } finally {
      jobs.forEach(job -> job.cancel(false));
      finish(crew);
    }
  }

  /** Lets the jobs that have started end, so that none writes in a folder that is being removed. */
  private static void finish(ExecutorService crew) {
    crew.shutdown();
    try {
      crew.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

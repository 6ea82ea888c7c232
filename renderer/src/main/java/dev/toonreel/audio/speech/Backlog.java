package dev.toonreel.audio.speech;

import dev.toonreel.audio.clip.Clip;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Slow work that waits until a scene has proved sound, and is then done a few at once. */
final class Backlog {
  private static final int AT_ONCE = 3;

  private final Map<List<?>, FutureTask<Clip>> tasks = new LinkedHashMap<>();

  /**
   * Work with the same key is done once. Asking for a result early does the work there and then.
   */
  Supplier<Clip> add(List<?> key, Callable<Clip> work) {
    FutureTask<Clip> task = tasks.computeIfAbsent(key, unused -> new FutureTask<>(work));
    return () -> {
      task.run();
      return await(task);
    };
  }

  /** Throws the first failure, and stops what is still running. */
  void finish() {
    ExecutorService pool = Executors.newFixedThreadPool(AT_ONCE);
    try {
      tasks.values().forEach(pool::execute);
      tasks.values().forEach(Backlog::await);
    } finally {
      pool.shutdownNow();
      try {
        // Each run ends its program and removes its files, which must happen before an exit.
        pool.awaitTermination(10, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static Clip await(FutureTask<Clip> task) {
    try {
      return task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UncheckedIOException(new InterruptedIOException("speech was stopped"));
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
  }
}

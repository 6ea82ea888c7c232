package dev.toonreel.render;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The threads of one render. The first failure in any of them stops all, and is the one thrown. */
final class Workers implements AutoCloseable {
  /** Work for a thread. */
  interface Job {
    void run() throws IOException;
  }

  /** What a job follows if it need not wait. */
  static final CompletableFuture<?> NOW = CompletableFuture.completedFuture(true);

  private static final int POLL_MILLIS = 20;

  private final BooleanSupplier cancelled;
  private final List<ExecutorService> teams = new ArrayList<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

  Workers(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
  }

  /** Returns a pool that ends when these workers are closed. */
  ExecutorService team(String name, int threads) {
    ExecutorService team =
        Executors.newFixedThreadPool(threads, job -> new Thread(job, "toonreel-" + name));
    teams.add(team);
    return team;
  }

  /** Runs a job once another is done. The result completes even if the job fails or is skipped. */
  CompletableFuture<?> after(CompletableFuture<?> earlier, ExecutorService team, Job job) {
    return earlier.thenRunAsync(
        () -> {
          try {
            if (failure.get() == null) {
              job.run();
            }
          } catch (IOException | RuntimeException | Error e) {
            failure.compareAndSet(null, e);
          }
        },
        team);
  }

  /** Waits for a job, unless any job fails or the render is cancelled first. */
  void await(CompletableFuture<?> job) throws IOException {
    do {
      check();
    } while (!endsSoon(job));
    check();
  }

  private static boolean endsSoon(CompletableFuture<?> job) {
    try {
      job.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    } catch (ExecutionException e) {
      throw new IllegalStateException("cannot start a thread: " + e.getCause(), e);
    }
  }

  /** Throws the first failure, or {@link CancellationException}, if there is cause. */
  void check() throws IOException {
    Throwable first = failure.get();
    if (first instanceof IOException e) {
      throw e;
    } else if (first instanceof RuntimeException e) {
      throw e;
    } else if (first instanceof Error e) {
      throw e;
    }
    throwIfCancelled(cancelled);
  }

  static void throwIfCancelled(BooleanSupplier cancelled) {
    if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
      throw new CancellationException("cancelled");
    }
  }

  /** Skips the jobs still queued, and waits for the running ones: they use native memory. */
  @Override
  public void close() {
    failure.compareAndSet(null, new CancellationException("closed"));
    teams.forEach(ExecutorService::shutdownNow);
    boolean interrupted = false;
    for (ExecutorService team : teams) {
      while (!team.isTerminated()) {
        try {
          team.awaitTermination(1, TimeUnit.DAYS);
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}

package dev.toonreel.tools.watch;

import dev.toonreel.source.Edition;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Runs a job, and again after each save of a file that it read, until the thread is interrupted.
 */
public final class Watch {
  private static final long POLL_MILLIS = 100;

  /** An editor may save in several steps, so files must be left alone this long. */
  private static final long QUIET_MILLIS = 40;

  /** One load and what is made of it. */
  public interface Job {
    /**
     * Does the work.
     *
     * @param inputs to read every file through
     * @param outdated tells whether a later save has made the work useless; the job may then throw
     *     {@link CancellationException}
     */
    void run(Inputs inputs, BooleanSupplier outdated) throws IOException;
  }

  private final Studio studio;
  private final Job job;
  private final Consumer<Exception> failures;

  /** Makes a watch; a job's failures go to {@code failures}, and it carries on. */
  public Watch(Studio studio, Job job, Consumer<Exception> failures) {
    this.studio = studio;
    this.job = job;
    this.failures = failures;
  }

  /**
   * Watches for ever.
   *
   * @throws InputException if the job reads no file that could be saved
   */
  public void run() throws InterruptedException {
    while (true) {
      Snapshot snapshot = runOnce();
      while (!snapshot.outdated()) {
        Thread.sleep(POLL_MILLIS);
      }
      List<Edition> before;
      do {
        before = snapshot.present();
        Thread.sleep(QUIET_MILLIS);
      } while (!before.equals(snapshot.present()));
    }
  }

  private Snapshot runOnce() throws InterruptedException {
    Inputs inputs = studio.inputs();
    Snapshot snapshot = new Snapshot(inputs);
    try {
      job.run(inputs, new Lookout(snapshot));
      snapshot.update();
    } catch (CancellationException e) {
      if (!snapshot.isEmpty() && !snapshot.outdated()) {
        throw new InterruptedException();
      }
    } catch (IOException | RuntimeException e) {
      snapshot.update();
      snapshot.widen();
      if (snapshot.isEmpty() && e instanceof InputException wrongCall) {
        throw wrongCall;
      }
      failures.accept(e);
    }
    if (snapshot.isEmpty()) {
      throw InputException.of(
          "nothing-to-watch",
          Location.CALL,
          "only built-in packs are used, so there is nothing to watch",
          "name a file of your own, or a folder with --packs");
    }
    return snapshot;
  }

  /** Answers a job that asks very often, with a look at the disk only now and then. */
  private static final class Lookout implements BooleanSupplier {
    private final Snapshot snapshot;
    private long nextLook = System.nanoTime();
    private boolean outdated;

    Lookout(Snapshot snapshot) {
      this.snapshot = snapshot;
    }

    @Override
    public boolean getAsBoolean() {
      if (!outdated && System.nanoTime() - nextLook >= 0) {
        snapshot.update();
        // With nothing to watch the call is wrong, and should write nothing.
        outdated = snapshot.isEmpty() || snapshot.outdated();
        nextLook = System.nanoTime() + Duration.ofMillis(POLL_MILLIS).toNanos();
      }
      return outdated;
    }
  }
}

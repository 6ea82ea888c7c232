package dev.toonreel.tools.batch;

import dev.toonreel.render.Outputs;
import dev.toonreel.source.Diagnostic;
import dev.toonreel.tools.Studio;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Many clips from one studio, which reads each drawing once for all of them. */
public final class Batch {
  private final Studio studio;
  private final Order order;
  private final Plan plan;
  private final List<Job> jobs;

  /**
   * Plans a batch without writing anything.
   *
   * @throws InputException if the call, the data as a whole or the clips' names are wrong
   */
  public Batch(Studio studio, Order order) {
    // A wrong --packs or --root is one fault, not one for each clip.
    studio.library();
    this.studio = studio;
    this.order = order;
    this.plan = Plan.of(order, studio.overrides().values(), studio.inputs());
    this.jobs = plan.dealt(order.shard());
    Outputs.checkFile(order.outDir().resolve(Stamp.FOLDER).resolve("stamp"), Set.of());
    checkReport(plan.sources());
  }

  /** Returns what is doubtful about the data as a whole. */
  public List<Diagnostic> warnings() {
    return plan.warnings();
  }

  /** Returns how many clips fall to this shard. */
  public int size() {
    return jobs.size();
  }

  /**
   * Renders every clip that is not up to date, and writes the report if one is wanted.
   *
   * @param finished told each clip's outcome, in order, on the calling thread
   */
  public Report run(Consumer<Outcome> finished) throws IOException, InterruptedException {
    long start = System.nanoTime();
    int sideBySide = Math.max(1, Math.min(order.options().threads(), jobs.size()));
    ClipMaker maker = new ClipMaker(studio, order, plan.sources(), sideBySide);
    if (replacesStrangers()) {
      plan.jobs().stream().filter(job -> job.faults().isEmpty()).forEach(maker::survey);
    }
    List<Outcome> outcomes = new ArrayList<>();
    ExecutorService pool = Executors.newFixedThreadPool(sideBySide);
    try {
      for (Future<Outcome> clip :
          jobs.stream().map(job -> pool.submit(() -> maker.make(job))).toList()) {
        Outcome outcome = clip.get();
        outcomes.add(outcome);
        finished.accept(outcome);
      }
    } catch (ExecutionException e) {
      throw e.getCause() instanceof CancellationException stopped
          ? stopped
          : new IllegalStateException(e.getCause());
    } finally {
      pool.shutdownNow();
    }
    Report report = Report.of(order.shard(), outcomes, plan, secondsSince(start));
    if (order.report() != null) {
      checkReport(maker.inputs());
      report.write(order.report());
    }
    return report;
  }

  /**
   * Tells whether an output's name is taken by a file that no batch wrote. It may be a later clip's
   * input, which only loading every clip first can show.
   */
  private boolean replacesStrangers() {
    return jobs.stream()
        .flatMap(job -> job.targets(order).stream())
        .anyMatch(
            target ->
                Files.exists(order.outDir().resolve(target.entry()))
                    && !new Stamp(target).exists());
  }

  private void checkReport(Set<Path> inputs) {
    if (order.report() != null) {
      Outputs.checkFile(order.report(), inputs);
    }
  }

  static double secondsSince(long nanoTime) {
    return Math.round((System.nanoTime() - nanoTime) / 1e6) / 1e3;
  }
}

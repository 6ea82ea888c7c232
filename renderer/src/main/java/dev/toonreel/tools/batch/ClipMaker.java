package dev.toonreel.tools.batch;

import dev.toonreel.RenderOptions;
import dev.toonreel.library.Library;
import dev.toonreel.render.Outputs;
import dev.toonreel.render.studio.Production;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Digest;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.story.scene.Overrides;
import dev.toonreel.tools.Failure;
import dev.toonreel.tools.Rendering;
import dev.toonreel.tools.Studio;
import dev.toonreel.tools.batch.Outcome.Status;
import dev.toonreel.tools.parts.Fingerprints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Makes single clips, on any thread, and turns each one's failure into its outcome. */
final class ClipMaker {
  private final Studio studio;
  private final Order order;
  private final int sideBySide;
  private final Fingerprints fingerprints = new Fingerprints();
  private final Room room = new Room(Runtime.getRuntime().maxMemory());

  /** The real paths of the batch's inputs, as far as they are known. No output may replace one. */
  private final Set<Path> inputs = ConcurrentHashMap.newKeySet();

  ClipMaker(Studio studio, Order order, Set<Path> sources, int sideBySide) {
    this.studio = studio;
    this.order = order;
    this.sideBySide = sideBySide;
    sources.forEach(file -> inputs.add(Inputs.real(file)));
  }

  Set<Path> inputs() {
    return inputs;
  }

  /** Loads a clip only to learn its inputs. */
  void survey(Job job) {
    try {
      load(job);
    } catch (RuntimeException ignored) {
      // The fault is reported when the clip's turn comes.
    }
  }

  Outcome make(Job job) throws InterruptedException {
    long start = System.nanoTime();
    Diagnostics found = new Diagnostics();
    found.addAll(job.faults());
    Status status = Status.FAILED;
    boolean retry = false;
    try {
      if (job.faults().isEmpty()) {
        status = update(job, found);
      }
    } catch (InputException e) {
      found.addAll(e.diagnostics());
    } catch (CancellationException e) {
      throw e;
    } catch (IOException | RuntimeException | VirtualMachineError | LinkageError e) {
      retry = true;
      found.error("failed", Location.CALL, Failure.describe(e));
    }
    boolean hasRow = job.row() != null;
    return new Outcome(
        job.name().isEmpty() ? null : job.name(),
        job.scene().toString(),
        hasRow ? job.number() : null,
        hasRow ? job.at().line() : null,
        status,
        Batch.secondsSince(start),
        status == Status.FAILED
            ? List.of()
            : job.targets(order).stream().map(target -> target.output().toString()).toList(),
        retry,
        found.list());
  }

  private Status update(Job job, Diagnostics found) throws IOException, InterruptedException {
    Production film = load(job);
    found.addAll(film.warnings());
    int frames = film.performance().frameCount();
    RenderOptions options = order.options();
    String sources =
        new Digest()
            .add(fingerprints.of(film, overrides(job)))
            .add(options.quality() + " " + options.loops() + " " + options.matte())
            .hex();
    List<Target> stale = new ArrayList<>();
    for (Target target : job.targets(order)) {
      target.confine(job.at());
      Outputs.check(
          List.of(target.output()),
          target.files(frames).stream()
              .map(Inputs::real)
              .filter(inputs::contains)
              .collect(Collectors.toSet()));
      if (order.force() || !new Stamp(target).holds(sources, frames)) {
        stale.add(target);
      }
    }
    if (stale.isEmpty()) {
      return Status.SKIPPED;
    }
    for (Target target : stale) {
      new Stamp(target).remove();
    }
    render(film, stale.stream().map(Target::output).toList(), found);
    // A file that was saved meanwhile may have been read before or after, so no stamp would be
    // true.
    boolean steady = film.inputs().changed().isEmpty();
    for (Target target : stale) {
      for (Path frame : target.framesFrom(frames)) {
        if (!inputs.contains(Inputs.real(frame))) {
          Files.deleteIfExists(frame);
        }
      }
      if (steady) {
        new Stamp(target).write(sources, frames);
      }
    }
    return Status.RENDERED;
  }

  private Overrides overrides(Job job) {
    return studio.overrides().withRow(job.values());
  }

  private Production load(Job job) {
    Studio own = studio.with(overrides(job));
    Library library = own.library();
    try {
      return own.load(order.text(job.scene(), library.inputs()), library);
    } finally {
      library.inputs().userFiles().forEach(file -> inputs.add(Inputs.real(file)));
    }
  }

  private void render(Production film, List<Path> outputs, Diagnostics found)
      throws IOException, InterruptedException {
    int threads = order.options().threads() / Math.min(sideBySide, room.fitting(film.size()));
    room.enter(film.size());
    try {
      RenderOptions options = order.options().withThreads(threads);
      // The frames that such a warning is about are deleted next.
      Rendering.of(film, options).render(outputs, options).warnings().stream()
          .filter(warning -> !warning.code().equals("stale-frames"))
          .forEach(found::add);
    } finally {
      room.leave(film.size());
    }
  }
}

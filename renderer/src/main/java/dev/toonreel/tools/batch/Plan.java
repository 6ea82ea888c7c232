package dev.toonreel.tools.batch;

import dev.toonreel.source.Diagnostic;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.InputException;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import dev.toonreel.source.Names;
import dev.toonreel.tools.batch.SceneFiles.Found;
import dev.toonreel.tools.parts.Share;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Every clip of a batch with its name. It is the same on all shards, which then take their turns.
 *
 * @param sources the scenes and the data
 */
record Plan(List<Job> jobs, Set<Path> sources, List<Path> passedOver, List<Diagnostic> warnings) {
  /**
   * Plans a batch, or throws {@link InputException} if the call, the data or the names are wrong.
   */
  static Plan of(Order order, Map<String, String> values, Inputs root) {
    SceneFiles files = new SceneFiles(order.scenes(), order.outDir(), root);
    Set<Path> sources =
        files.scenes().stream()
            .map(Found::file)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    List<Row> rows = List.of();
    Set<String> columns = Set.of();
    Diagnostics doubts = new Diagnostics();
    if (order.data() != null) {
      Set<String> used = namesUsed(files.scenes(), order);
      rows = DataFiles.read(order.data(), used);
      columns = DataFiles.columns(rows);
      DataFiles.warnOfIdleColumns(
          rows.get(0).at().source().whole(), columns, used, values.keySet(), doubts);
      sources.add(order.data());
    }
    String typed =
        Objects.requireNonNullElse(order.name(), rows.isEmpty() ? "${scene}" : "${scene}-${row}");
    NameTemplate template = new NameTemplate(typed, order.formats());
    checkNames(typed, values, rows, columns);

    List<Job> jobs = new ArrayList<>();
    for (Found scene : files.scenes()) {
      for (int number = rows.isEmpty() ? 0 : 1; number <= rows.size(); number++) {
        Job job =
            new Job(scene.file(), number == 0 ? null : rows.get(number - 1), number, "", List.of());
        // The default name means its own ${scene} and ${row}, whatever the columns are called.
        jobs.add(
            named(
                job,
                scene,
                template,
                order.name() == null ? List.of() : List.of(values, job.values())));
      }
    }
    Clashes.refuse(jobs, order);
    return new Plan(jobs, sources, files.passedOver(), doubts.list());
  }

  /** Returns the clips that fall to one shard. */
  List<Job> dealt(Share shard) {
    return IntStream.range(0, jobs.size()).filter(shard::isDealt).mapToObj(jobs::get).toList();
  }

  private static Set<String> namesUsed(List<Found> scenes, Order order) {
    Set<String> used = new LinkedHashSet<>();
    Diagnostics unread = new Diagnostics();
    for (Found scene : scenes) {
      if (!scene.faults().isEmpty()) {
        unread.addAll(scene.faults());
        continue;
      }
      unread
          .attempt(() -> order.text(scene.file(), new Inputs()))
          .ifPresent(source -> used.addAll(NameTemplate.namesIn(source.text())));
    }
    if (used.isEmpty()) {
      // Beside a scene that can be read, one that cannot fails only its own clips.
      unread.throwIfErrors();
    }
    used.addAll(NameTemplate.namesIn(Objects.requireNonNullElse(order.name(), "")));
    return used;
  }

  /** A name that no row has is a fault of the call, not of each row. */
  private static void checkNames(
      String template, Map<String, String> values, List<Row> rows, Set<String> columns) {
    Set<String> known = new TreeSet<>(List.of("scene"));
    known.addAll(values.keySet());
    known.addAll(columns);
    if (!rows.isEmpty()) {
      known.add("row");
    }
    boolean allBroken = !rows.isEmpty() && rows.stream().noneMatch(row -> row.faults().isEmpty());
    for (String name : NameTemplate.namesIn(template)) {
      if (!allBroken && Names.find(name, known).isEmpty()) {
        throw InputException.of(
            "unfilled-name",
            Location.CALL,
            "${" + name + "} in --name has no value",
            Diagnostics.suggest(name, known));
      }
    }
  }

  private static Job named(
      Job job, Found scene, NameTemplate template, List<Map<String, String>> values) {
    Diagnostics faults = new Diagnostics();
    faults.addAll(scene.faults());
    if (job.row() != null) {
      faults.addAll(job.row().faults());
    }
    String name =
        faults.hasErrors()
            ? ""
            : faults
                .attempt(() -> template.fill(values, scene.name(), job.number(), job.at()))
                .orElse("");
    return new Job(job.scene(), job.row(), job.number(), name, faults.list());
  }
}

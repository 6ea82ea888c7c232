package dev.toonreel.tools.batch;

import dev.toonreel.media.Format;
import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Inputs;
import dev.toonreel.source.Location;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Refuses clips that would take each other's place, on this file system or one that ignores case.
 */
final class Clashes {
  private record Claim(Job job, Target target) {}

  private Clashes() {}

  static void refuse(List<Job> jobs, Order order) {
    Diagnostics faults = new Diagnostics();
    Map<String, Claim> claims = new LinkedHashMap<>();
    for (Job job : jobs) {
      for (Target target : job.targets(order)) {
        Claim claim = new Claim(job, target);
        Claim earlier = claims.putIfAbsent(key(target.entry()), claim);
        if (earlier != null) {
          report(
              claim,
              earlier,
              earlier.target.entry().equals(target.entry()) ? "" : ", in all but letter case",
              faults);
        }
      }
    }
    claims.forEach(
        (key, claim) -> {
          for (int slash = key.indexOf('/'); slash >= 0; slash = key.indexOf('/', slash + 1)) {
            Claim file = claims.get(key.substring(0, slash));
            if (file != null && file.target.format() != Format.PNG) {
              report(claim, file, ", which takes the name of its folder", faults);
            }
          }
        });
    Path report = order.report();
    Path outDir = Inputs.real(order.outDir());
    if (report != null
        && Inputs.real(report).startsWith(outDir)
        && claims.containsKey(
            key(outDir.relativize(Inputs.real(report)).toString().replace('\\', '/')))) {
      faults.error("name-clash", Location.CALL, "the report " + report + " has the name of a clip");
    }
    faults.throwIfErrors();
  }

  private static void report(Claim claim, Claim other, String how, Diagnostics faults) {
    Job job = other.job;
    String which =
        job.row() == null
            ? job.scene().toString()
            : "line "
                + job.at().line()
                + (job.scene().equals(claim.job.scene()) ? "" : " with " + job.scene());
    String cure =
        job.row() == null
            ? "rename one of the scenes, or keep ${scene} in --name"
            : "add ${" + (job.number() == claim.job.number() ? "scene" : "row") + "} to --name";
    faults.error(
        "name-clash",
        claim.job.at(),
        claim.target.entry() + " clashes with the clip of " + which + how,
        cure);
  }

  /** Through upper case, so that the two forms of sigma meet too. */
  private static String key(String entry) {
    return entry.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }
}

package dev.toonreel.story.blocking;

import dev.toonreel.source.Diagnostics;
import dev.toonreel.source.Node;
import dev.toonreel.story.direction.Deed;
import dev.toonreel.story.direction.Feature;
import java.util.List;

/**
 * Warns of what the stage, as it stands, does not allow. What a narrator tells needs no warning.
 */
final class Remarks {
  private final Diagnostics diagnostics;
  boolean quiet;

  Remarks(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  /** Returns the steps of a deed that is left out: none. */
  List<Node> refuse(Deed deed, String why, String fix) {
    warn(deed, why + ", so this is left out", fix);
    return List.of();
  }

  void lacking(Deed deed, Feature site, String instead) {
    warn(
        deed,
        "there is no " + site.name() + " here, so " + instead,
        "toonreel pack list places --json lists each place's spots");
  }

  private void warn(Deed deed, String what, String fix) {
    if (!quiet) {
      diagnostics.warning("cannot-act", deed.at(), what, fix);
    }
  }
}

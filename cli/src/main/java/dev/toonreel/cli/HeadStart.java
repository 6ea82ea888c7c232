package dev.toonreel.cli;

import dev.toonreel.tools.Studio;
import java.util.List;
import java.util.Set;

/**
 * Starts what every scene needs (the packs' jar, the XML parser, Java2D) on a spare core, while the
 * command line is read.
 */
final class HeadStart {
  private static final Set<String> DRAWING_COMMANDS =
      Set.of("render", "still", "trace", "check", "preview", "sprites", "batch", "join", "diff");

  private final Thread thread = new Thread(Studio::warmUp, "toonreel-head-start");

  /** Tells whether a call will read drawings; any other would only be kept waiting. */
  static boolean helps(List<String> args) {
    return args.size() > 1
        && DRAWING_COMMANDS.contains(args.get(0))
        && !args.contains("--help")
        && !args.contains("-h");
  }

  void begin() {
    thread.setDaemon(true);
    // The command will meet the same fault, and report it.
    thread.setUncaughtExceptionHandler((failed, fault) -> {});
    thread.start();
  }

  /** Waits for it, if it has begun: two threads that set up the same classes could lock up. */
  void await() throws InterruptedException {
    thread.join();
  }
}

package dev.toonreel.cli;

import dev.toonreel.source.Location;
import dev.toonreel.studio.Studio;

/**
 * Starts what every scene needs (the packs' jar, the XML parser, Java2D) on a spare core, while the
 * command line is read.
 */
final class HeadStart {
  /** The smallest built-in picture. */
  private static final String PICTURE = "bone";

  private final Thread thread = new Thread(HeadStart::readAPicture, "toonreel-head-start");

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

  private static void readAPicture() {
    var unused = new Studio().library().prop(PICTURE, Location.CALL);
  }
}

package dev.toonreel.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command has: a terminal, and an exit code. */
abstract class Subcommand implements Callable<Integer> {
  static final int DONE = 0;
  static final int FAILED = 1;
  static final int WRONG_INPUT = 2;

  @Spec CommandSpec spec;

  abstract int run(Terminal terminal) throws IOException, InterruptedException;

  /**
   * Takes back whatever an earlier run left that would speak for this one. It comes first, even if
   * the call is wrong.
   */
  void withdraw() throws IOException {}

  @Override
  public final Integer call() throws IOException, InterruptedException {
    Main main = (Main) spec.root().userObject();
    withdraw();
    main.headStart.await();
    return run(main.terminal);
  }
}
